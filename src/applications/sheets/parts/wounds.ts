import { nameAt } from "../../../helpers/names.ts";
import { t } from "../../../helpers/text.ts";
import { canCharge, isFitted, LOSS_AT, lostOf } from "../../../rules/body/scars.ts";
import { isHeld } from "../../../rules/gear/hands.ts";
import { compact } from "../../../rules/plain.ts";
import type { ActorState } from "../../../rules/state/actor.ts";

type Wound = ActorState["wounds"][number];

/** One row of `partials/wounds.hbs`. */
export interface WoundContext extends Wound {
  /** Who dealt it, and if it is lasting, what it costs. */
  story: string;
  /** Only a GM moves or removes a lasting wound. */
  isFixed: boolean;
}

function costOf(person: ActorState, { place }: Wound): string {
  const loss = LOSS_AT[place];
  if (loss === "leg") return t(canCharge(person) ? "scar.legAndPeg" : "scar.leg");
  if (loss !== "hand") return t(`scar.${loss}`);
  const hasHook = person.items.some((item) => isHeld(item) && isFitted(person, item));
  return t(lostOf(person, loss) > 1 ? "scar.bothHands" : hasHook ? "scar.handAndHook" : "scar.hand");
}

/** A GM can see who dealt a wound from hiding, for as long as they exist. */
function dealerOf({ by, byName }: Wound): string | undefined {
  const who = byName || (game.user.isGM && nameAt(by)) || (by && t("someone"));
  return who && t("scar.by", { who });
}

export const woundsContext = (person: ActorState): WoundContext[] =>
  person.wounds.map((wound) => ({
    ...wound,
    story: compact([dealerOf(wound), wound.lasting && costOf(person, wound)]).join(" "),
    isFixed: wound.lasting && !game.user.isGM,
  }));
