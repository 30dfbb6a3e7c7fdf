// Figures that screens show, and that no roll needs in this form.

import { isHelpless } from "./body/conditions.ts";
import { isConscious } from "./body/health.ts";
import type { Term } from "./events.ts";
import { burning, turnsLeft } from "./gear/light.ts";
import { speedOf } from "./gear/load.ts";
import { modifier } from "./numbers/abilities.ts";
import { baseAttack } from "./numbers/prowess.ts";
import type { ActorState } from "./state/actor.ts";
import type { GameState } from "./state/game.ts";

/** What a Hard or Fast bonus is made of. A figure typed over it stands alone. */
export function styleTerms(person: ActorState, style: "hard" | "fast"): Term[] {
  const typed = person.override[style];
  if (typed !== null) return [{ label: "bonus", value: typed }];
  const ability = style === "hard" ? "str" : "dex";
  return [
    { label: "base", value: baseAttack(person) },
    { label: ability, value: modifier(person, ability) },
  ];
}

/** In feet: a third of the speed for a Turn. */
export const roundSpeedOf = (world: GameState, person: ActorState): number => Math.floor(speedOf(world, person) / 3);

/** The speed of the slowest who can walk, if any can. */
export function paceOf(world: GameState, people: readonly ActorState[]): number | undefined {
  const speeds = people
    .filter((person) => isConscious(person) && !isHelpless(world, person))
    .map((person) => speedOf(world, person));
  return speeds.length > 0 ? Math.min(...speeds) : undefined;
}

/** Turns left in the longest-burning light that someone carries. */
export const turnsOfLight = (person: ActorState): number => Math.max(0, ...burning(person).map(turnsLeft));

/** The beaten foes among these whose XP the party has yet to be given. */
export const unpaidFallen = (people: readonly ActorState[]): ActorState[] =>
  people.filter((person) => {
    const isBeaten = !isConscious(person) || person.bested || (person.combatant?.beaten ?? "none") !== "none";
    return person.type === "npc" && person.side === "foes" && isBeaten && !person.xpPaid;
  });
