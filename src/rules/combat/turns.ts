import type { ActorState } from "../state/actor.ts";
import type { CombatState } from "../state/combat.ts";
import { liveFight, personOf, type GameState } from "../state/game.ts";
import { waitingAttack } from "./parry.ts";
import { isDefeated, whyNoAction } from "./readiness.ts";

export interface Rank {
  id: string;
  initiative: number | null;
  dex: number;
}

/** Highest initiative first; ties go to the higher Dexterity score, then to an order that every client shares. */
export function byInitiative(a: Rank, b: Rank): number {
  const [first, second] = [a.initiative ?? -Infinity, b.initiative ?? -Infinity];
  if (first !== second) return first > second ? -1 : 1;
  return b.dex - a.dex || (a.id < b.id ? -1 : 1);
}

/** Sorts the fight's order. While they are acting, whoever's turn it was keeps it. */
export function sortFighters(world: GameState): void {
  const { fight } = world;
  if (!fight) return;
  const current = fight.phase === "act" ? currentId(world) : undefined;
  const ranks: (Rank & { who: string })[] = [];
  for (const { id: who, combatant, abilities } of world.people.values()) {
    if (combatant) ranks.push({ who, id: combatant.id, initiative: combatant.initiative, dex: abilities.dex });
  }
  fight.order = ranks.sort(byInitiative).map(({ who }) => who);
  if (current) fight.turn = fight.order.indexOf(current);
}

export function currentId(world: GameState): string | undefined {
  const fight = liveFight(world);
  return fight?.order[fight.turn ?? -1];
}

/**
 * A placeholder stands for something that the GM runs by hand, so the turn stops there too. So it does at someone who is
 * only marked as defeated, unless the tracker skips those.
 */
export function hasTurnToTake(world: GameState, person: ActorState): boolean {
  if (isDefeated(world, person) && world.fight?.skipsDefeated) return false;
  const why = whyNoAction(world, person);
  return person.type === "placeholder" || why === null || why === "defeated";
}

/** They can take a turn, and nobody has ended it. */
export const isDue = (world: GameState, person: ActorState): boolean =>
  hasTurnToTake(world, person) && !world.fight?.passed.includes(person.id);

/** The first turn from `from` on that is still due. After the last, it looks above for anyone who came in late. */
export function nextTurn(world: GameState, from: number): number | undefined {
  const order = world.fight?.order ?? [];
  for (let step = 0; step < order.length; step++) {
    const turn = (from + step) % order.length;
    if (isDue(world, personOf(world, order[turn] ?? ""))) return turn;
  }
  return undefined;
}

/** Gives the turn to someone by name, if they are still in the fight. */
export function giveTurnTo(fight: CombatState, holder: string): void {
  const place = fight.order.indexOf(holder);
  fight.turn = fight.phase === "declare" ? null : place < 0 ? (fight.turn ?? 0) : place;
}

/** Moves the turn past those who cannot act. It never ends the round, since there may be ripostes to make. */
export function skipFinishedTurns(world: GameState): void {
  const fight = liveFight(world);
  if (fight?.phase !== "act" || waitingAttack(world)) return;
  fight.turn = nextTurn(world, fight.turn ?? 0) ?? fight.turn;
}
