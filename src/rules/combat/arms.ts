import { isFitted, whyCannotWield } from "../body/scars.ts";
import { dice, formulaOf, sizeOf, type Formula } from "../dice.ts";
import { heldWeapon } from "../gear/hands.ts";
import { isBroken } from "../gear/wear.ts";
import { fast, hard } from "../numbers/prowess.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import type { Grip, RangeBand } from "../state/attack.ts";
import { itemOf } from "../state/game.ts";
import type { Weapon } from "../state/item.ts";

/** A weapon as it is being used, or bare fists. */
export interface Arms {
  weapon: Weapon | null;
  grip: Grip;
  damage: Formula;
  melee: boolean;
  blunt: boolean;
}

export const FISTS: Arms = { weapon: null, grip: "plain", damage: dice(1, 2), melee: true, blunt: false };

export const canThrow = (weapon: Weapon): boolean =>
  weapon.kind === "melee" && !weapon.natural && weapon.range.short > 0;

export const wield = (weapon: Weapon, grip: Grip = "plain"): Arms => ({
  weapon,
  grip,
  damage: formulaOf(grip === "club" ? weapon.clubDamage : weapon.damage),
  melee: grip === "club" || (weapon.kind === "melee" && grip !== "thrown"),
  blunt: grip === "club" || weapon.blunt,
});

/** The arms that a command names: a weapon's id, blank for fists, or nothing for the usual one. */
export function armsOf(person: ActorState, id: string | undefined, grip: Grip): Arms {
  const item = id === undefined ? usualWeapon(person) : id === "" ? undefined : itemOf(person, id);
  if (item && item.type !== "weapon") throw new Refusal("notAWeapon", { item: item.name });
  if (grip === "club" && item?.kind !== "firearm") throw new Refusal("notAGun");
  if (grip === "thrown" && !(item && canThrow(item))) throw new Refusal("notThrowable");
  return item ? wield(item, grip) : FISTS;
}

export const weaponsAtHand = (person: ActorState): Weapon[] =>
  person.items.filter((item): item is Weapon => item.type === "weapon" && item.place === "worn" && item.quantity > 0);

/** What is in the main hand, else claws or teeth, else a hook. */
const usualWeapon = (person: ActorState): Weapon | undefined =>
  heldWeapon(person, "main") ??
  weaponsAtHand(person).find((weapon) => weapon.natural) ??
  weaponsAtHand(person).find((weapon) => isFitted(person, weapon) && !isBroken(weapon));

/** What someone would fight with at close quarters if nobody asked them: the blade in hand, else the best they wear. */
export function readyArms(person: ActorState): Arms {
  const held = heldWeapon(person, "main");
  if (held?.kind === "melee" && !isBroken(held)) return wield(held);
  let best = FISTS;
  for (const weapon of weaponsAtHand(person)) {
    const arms = wield(weapon, weapon.kind === "firearm" ? "club" : "plain");
    const isUsable = arms.melee && !isBroken(weapon) && !whyCannotWield(person, weapon);
    if (isUsable && (!best.weapon || sizeOf(arms.damage) > sizeOf(best.damage))) best = arms;
  }
  return best;
}

/** Hard for melee weapons of d8 or more and for bows; a thrown weapon of d6 or more takes the better. */
export function styleOf(person: ActorState, { weapon, grip, damage, melee }: Arms): "hard" | "fast" {
  if (!weapon) return "fast";
  if (weapon.style !== "auto") return weapon.style;
  if (grip === "thrown") return sizeOf(damage) >= 6 && hard(person) > fast(person) ? "hard" : "fast";
  return (melee ? sizeOf(damage) >= 8 : weapon.kind === "bow") ? "hard" : "fast";
}

/** A weapon with no ranges given is always at short range. */
export function rangeBand({ range }: Weapon, feet: number): RangeBand {
  if (range.short === 0 || feet <= range.short) return "short";
  return feet <= range.medium ? "medium" : feet <= range.long ? "long" : "beyond";
}
