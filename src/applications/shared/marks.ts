import { maySeeCountdown, maySeeSaves, subjectOf } from "../../helpers/privacy.ts";
import { statusIcon } from "../../helpers/statuses.ts";
import { shortened, t, type Fills } from "../../helpers/text.ts";
import { timeToTell } from "../../rules/body/afflictions.ts";
import { roundsAfterThis, roundsLeftOf, statusesOf, type Status } from "../../rules/body/conditions.ts";
import { isConscious, isDead } from "../../rules/body/health.ts";
import type { TimeLeft } from "../../rules/body/lasting.ts";
import { isBeaten } from "../../rules/combat/readiness.ts";
import { hitDie } from "../../rules/numbers/prowess.ts";
import { upTo } from "../../rules/plain.ts";
import type { ActorState } from "../../rules/state/actor.ts";
import type { GameState } from "../../rules/state/game.ts";
import type { Lasting } from "../../rules/state/power.ts";
import { TABLES } from "../../rules/tables.ts";
import { bonusesText } from "./power-text.ts";
import { timeText } from "./time-text.ts";

const MOST_PIPS = 20;

/** A badge, for `partials/marks.hbs`. */
export interface Mark {
  name: string;
  text: string;
  tip: string;
  img?: string;
  /** Shown in red. */
  grave?: boolean;
  /** One for each round of the dying countdown: true for those that are left. */
  pips?: boolean[];
  /** For the GM, the condition that a click on it edits. */
  edit?: { who: string; condition: string; name: string };
}

/** A badge worded by `NB.mark.NAME` and `NB.mark.NAMEHint`. */
export const mark = (name: string, fills: Fills = {}): Mark => ({
  name,
  text: t(`mark.${name}`, fills),
  tip: t(`mark.${name}Hint`, fills),
});

export const graveMark = (name: string, fills?: Fills): Mark => ({ ...mark(name, fills), grave: true });

function plainMark(status: Status): Mark {
  const text = game.i18n.localize(TABLES.conditions[status].label);
  return { name: status, text, tip: t(`hint.${status}`), img: statusIcon(status), grave: true };
}

function timed(plain: Mark, { left, unit }: TimeLeft, edit: NonNullable<Mark["edit"]>): Mark {
  const text = left === null ? plain.text : t("mark.timed", { name: plain.text, time: timeText(left, unit) });
  return game.user.isGM ? { ...plain, text, edit, tip: `${plain.tip} ${t("hint.editCondition")}` } : { ...plain, text };
}

function lastingMark(world: GameState, person: ActorState, entry: Lasting): Mark {
  const { condition, name, secret } = entry;
  const subject = subjectOf(person);
  const bonusTip = maySeeSaves(subject) ? `${bonusesText(entry.bonus)}.` : "";
  const plain =
    condition === "bonus" ? { name: condition, text: t("mark.bonus"), tip: bonusTip } : plainMark(condition);
  const text = ((game.user.isGM || !secret) && shortened(name)) || plain.text;
  const time = condition === "poisoned" && !maySeeCountdown(subject) ? { ...entry, left: null } : entry;
  return timed({ ...plain, text }, timeToTell(world, person, time), { who: person.id, condition, name });
}

function statusMark(person: ActorState, status: Status): Mark {
  const plain = plainMark(status);
  const amount = roundsLeftOf(person, status);
  if (amount === undefined) return plain;
  if (status !== "dying") {
    const left = roundsAfterThis(amount);
    return timed(plain, { left, unit: "rounds" }, { who: person.id, condition: status, name: "" });
  }
  if (!maySeeCountdown(subjectOf(person))) return plain;
  const pips = upTo(Math.min(MOST_PIPS, hitDie(person))).map((pip) => pip <= amount);
  return { ...plain, text: t("mark.dying", { amount }), pips };
}

function beatenMarks(world: GameState, person: ActorState): Mark[] {
  const name = person.combatant?.beaten === "yielded" ? "yielded" : "beaten";
  return isBeaten(world, person) && isConscious(person) ? [graveMark(name)] : [];
}

/** Whether someone is beaten, then their conditions and their bonuses from powers, each with its time left. */
export function statusMarks(world: GameState, person: ActorState): Mark[] {
  const stored = isDead(person) ? [] : person.conditions;
  const others = statusesOf(world, person).filter((status) => stored.every(({ condition }) => condition !== status));
  return [
    ...beatenMarks(world, person),
    ...others.map((status) => statusMark(person, status)),
    ...stored.map((entry) => lastingMark(world, person, entry)),
  ];
}
