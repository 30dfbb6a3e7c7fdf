import { t, word } from "../../helpers/text.ts";
import { isBroken, notchLimit } from "../../rules/gear/wear.ts";
import { upTo } from "../../rules/plain.ts";
import type { Weapon } from "../../rules/state/item.ts";
import type { Settings } from "../../rules/state/settings.ts";

const LONGEST_BLADE = 12;

/** For `partials/blade.hbs`. */
export interface BladeContext {
  /** The outline that the notches are cut in. */
  shape: "blade" | "gun" | "stave";
  broken: boolean;
  nicks: boolean[];
  text: string;
  tip: string;
}

/** Notches as nicks along a blade, with as many places as it takes to break the weapon. */
export function bladeContext(settings: Settings, weapon: Weapon): BladeContext | undefined {
  const limit = notchLimit(weapon);
  const broken = isBroken(weapon);
  if (!broken && (!settings.wear || limit === 0)) return undefined;
  const places = Math.min(LONGEST_BLADE, Math.max(1, limit));
  const nicks = Math.ceil((weapon.notches * places) / Math.max(1, limit));
  const state = weapon.exploded ? "exploded" : broken ? "broken" : weapon.notches > 0 ? "notched" : "sound";
  const fills = { quality: weapon.quality, amount: weapon.notches, limit };
  return {
    shape: weapon.kind === "melee" ? "blade" : weapon.kind === "firearm" ? "gun" : "stave",
    broken,
    nicks: upTo(places).map((place) => place <= nicks),
    text: broken ? word(state) : t("sheet.quality", fills),
    tip: t(`blade.${state}`, fills),
  };
}
