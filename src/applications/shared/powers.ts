// The buttons that use a power, on the sheet, the tracker row and the Token HUD.

import { act, type ActOptions } from "../../commands/act.ts";
import { aimOfPower, sleeperNear } from "../../helpers/aim.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { stateAround } from "../../helpers/targets.ts";
import { t } from "../../helpers/text.ts";
import { whyFleeing, whyNoAction } from "../../rules/combat/readiness.ts";
import { effectiveLevel } from "../../rules/numbers/prowess.ts";
import { compact, idsOf } from "../../rules/plain.ts";
import { hasEffect, isHelpful, usesLeft } from "../../rules/powers/traits.ts";
import { usablesOf, whyNotReady, type Usable } from "../../rules/powers/uses.ts";
import type { ActorState } from "../../rules/state/actor.ts";
import { isCreature, type GameState } from "../../rules/state/game.ts";
import { actorUuidOf, disabledBecause, itemIdOf, shownOn, type Actions } from "../ui/actions.ts";
import { aimText, powerText, prospectsOf } from "./power-text.ts";

/** More than this many chances do not fit on a button, and are left to its tooltip. */
const MOST_CHANCES = 5;

export interface PowerContext {
  id: string;
  name: string;
  img: string;
  verb: string;
  sentence: string;
  /** How many more times it can be used, if that is counted. */
  left?: number;
  /** Whom it would be used on now, with their chances: in full, and short enough for a button. */
  aim: string;
  brief: string;
  refusal?: string;
  tip: string;
}

/** For `partials/power-buttons.hbs` and `partials/powers.hbs`. */
export interface PowersContext {
  who: string;
  round?: number;
  powers: PowerContext[];
  wake?: { target: string; label: string };
}

function leftOf(item: Usable): number | undefined {
  if (item.type === "spell") return Math.max(0, item.prepared - item.cast);
  return usesLeft(item.power) ?? (item.type === "gear" && item.quantity > 1 ? item.quantity : undefined);
}

/** A friend may still be targeted from the last potion, so a button says if it would reach any. */
function friendsText(targets: readonly ActorState[], user: ActorState): string {
  const friends = targets.filter(({ side }) => side === user.side);
  return friends.length > 0 ? t("aim.friends", { who: visibleName(friends[0]?.id), amount: friends.length }) : "";
}

export function powerContext(world: GameState, person: ActorState, item: Usable): PowerContext {
  const { id, name, img, power } = item;
  const creature = isCreature(person);
  const aimed = aimOfPower(person, power);
  const helps = creature && isHelpful(power);
  const unready = whyNotReady(world, person, item);
  const aim = unready || !hasEffect(power) ? "" : aimText(aimed, power) || t(helps ? "aim.self" : "aim.nobody");
  const chances = unready ? [] : prospectsOf(aimed, power);
  const friends = creature && !unready && friendsText(aimed.targets, person);
  const sentence = powerText(power, { level: effectiveLevel(person) });
  const reason = unready ?? (creature ? whyNoAction(world, person) : null);
  const refusal = disabledBecause(reason, person.id, name);
  return {
    id,
    name,
    img,
    verb: t(item.type === "spell" ? "word.cast" : creature ? "button.use" : "button.spring"),
    sentence,
    left: leftOf(item),
    aim,
    brief: compact([friends, ...(chances.length > MOST_CHANCES ? [] : chances)]).join(" "),
    refusal,
    tip: refusal ?? compact([sentence, aim && `${aim}.`, helps && t("hint.helpFoe")]).join(" "),
  };
}

/** With `readyOnly`, whatever is spent or out of reach is left out. Nothing if there is no button to show. */
export function powersContext(
  world: GameState,
  person: ActorState,
  { readyOnly = false } = {},
): PowersContext | undefined {
  const isListed = (item: Usable): boolean =>
    readyOnly
      ? !whyNotReady(world, person, item)
      : item.type !== "spell" || (item.prepared > 0 && hasEffect(item.power));
  const powers = usablesOf(person)
    .filter(isListed)
    .map((item) => powerContext(world, person, item));
  const mayWake = isCreature(person) && !whyNoAction(world, person) && !whyFleeing(person);
  const sleeper = mayWake ? sleeperNear(world, person) : undefined;
  const wake = sleeper && { target: sleeper.id, label: t("button.wake", { who: visibleName(sleeper.id) }) };
  const round = person.combatant ? world.fight?.round : undefined;
  return powers.length > 0 || wake ? { who: person.id, round, powers, wake } : undefined;
}

/** Uses a power on this user's targets. If the item is gone, the rules say so. */
export function usePower(who: string, id: string, options: ActOptions, anySide = false): Promise<boolean> {
  const person = stateAround(who)?.person;
  const item = person && usablesOf(person).find((each) => each.id === id);
  const targets = item ? idsOf(aimOfPower(person, item.power, anySide).targets) : [];
  return act({ type: item?.type === "spell" ? "cast" : "use", who, item: id, targets }, options);
}

export const POWER_ACTIONS = {
  async usePower(event, target) {
    await usePower(actorUuidOf(target), itemIdOf(target), shownOn(target), event.shiftKey);
  },

  async wake(_event, button) {
    await act({ type: "wake", who: actorUuidOf(button), target: button.dataset["sleeper"] ?? "" }, shownOn(button));
  },
} satisfies Actions;
