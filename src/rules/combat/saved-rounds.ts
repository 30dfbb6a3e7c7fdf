// A round that is left is saved. Stepping back takes its end back and restores it, and stepping forward again restores
// the round that was under way. So no round's end counts twice, and nobody gains or loses an action.
import { elapsedAtEndOf, runBack, runningOut } from "../body/running-out.ts";
import { isSame } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import { CombatantRound, SAVE_SLOTS, type SavedRound } from "../state/combat.ts";
import { withDefaults } from "../state/fields.ts";
import { fighters, fightOf, type GameState } from "../state/game.ts";
import { turnDieOver } from "./declarations.ts";
import { currentId, giveTurnTo, sortFighters } from "./turns.ts";

type Vitals = SavedRound["bled"][number]["before"];

const FRESH = withDefaults(CombatantRound);

const slotOf = (round: number): (typeof SAVE_SLOTS)[number] => SAVE_SLOTS[round % SAVE_SLOTS.length] ?? "a";

/** A round that is too long ago to be saved was played to its end: everyone has acted, and nothing is left to count down. */
export function savedRound(world: GameState, round: number): SavedRound {
  const saved = fightOf(world).saved[slotOf(round)];
  if (saved.round === round) return saved;
  const people = fighters(world).map(({ id, countdown }) => ({
    ...FRESH,
    who: id,
    acted: true,
    exerted: false,
    fellThisRound: countdown !== null,
  }));
  return { round, phase: "act", holder: "", passed: [], spent: [], offers: [], bled: [], ranOut: [], people };
}

const vitalsOf = ({ flesh, countdown }: ActorState): Vitals => ({ flesh: flesh.value, countdown });

/** Saves the round that is under way, under that number. `end` runs its end, if it is ending. */
export function saveRound(world: GameState, round: number, end?: () => void): void {
  const fight = fightOf(world);
  const { phase, passed, spent, offers } = fight;
  const holder = currentId(world) ?? "";
  const people = fighters(world).map(({ id, combatant, exerted, fellThisRound }) => ({
    ...withDefaults(CombatantRound, combatant),
    who: id,
    exerted,
    fellThisRound,
  }));
  const dying = fighters(world)
    .filter(({ countdown, exerted }) => countdown !== null || exerted)
    .map((person) => ({ person, before: vitalsOf(person) }));
  const ranOut = (end ? fighters(world) : [])
    .map((person) => ({ who: person.id, conditions: runningOut(person, elapsedAtEndOf(round)) }))
    .filter(({ conditions }) => conditions.length > 0);
  end?.();
  const bled = dying.map(({ person, before }) => ({ who: person.id, before, after: vitalsOf(person) }));
  if (fight.saved[slotOf(round)].round > round) return;
  fight.saved = {
    ...fight.saved,
    [slotOf(round)]: { round, phase, passed, spent, offers, holder, people, bled, ranOut },
  };
}

function restoreTurn(world: GameState, { phase, passed, spent, offers, holder }: SavedRound): void {
  const fight = fightOf(world);
  sortFighters(world);
  giveTurnTo(Object.assign(fight, { phase, passed, spent, offers, mob: "idle" }), holder);
}

/** If the round that has just opened was stepped back from, what had been done in it stands. */
export function resumeRound(world: GameState, round: number): void {
  if (Object.values(fightOf(world).saved).every((each) => each.round < round)) return;
  const saved = savedRound(world, round);
  // This reaches those who had acted and then been removed, and who have since been added again.
  for (const id of saved.spent) Object.assign(world.people.get(id)?.combatant ?? {}, { acted: true });
  for (const { who, exerted, fellThisRound, stunned, down, ...done } of saved.people) {
    const person = world.people.get(who);
    if (!person?.combatant) continue;
    const { combatant } = person;
    Object.assign(person, { exerted, fellThisRound });
    Object.assign(combatant, done, {
      stunned: Math.max(stunned, combatant.stunned),
      down: Math.max(down, combatant.down),
    });
  }
  restoreTurn(world, saved);
}

/** Someone who has been hurt or healed since keeps their figures, and the round's end then leaves them alone. */
function takeBackBleeding(person: ActorState, { people, bled }: SavedRound): void {
  const { before, after } = bled.find(({ who }) => who === person.id) ?? {};
  const own = people.find(({ who }) => who === person.id);
  if (before && own && isSame(after, vitalsOf(person))) {
    person.flesh.value = before.flesh;
    Object.assign(person, { countdown: before.countdown, exerted: own.exerted, fellThisRound: own.fellThisRound });
  } else Object.assign(person, { exerted: false, fellThisRound: person.countdown !== null });
}

/** Goes back into the round that ended last. Whoever has joined since has no action in it. */
export function reopenRound(world: GameState): void {
  const saved = savedRound(world, fightOf(world).lastRoundEnded);
  saveRound(world, saved.round + 1);
  for (const person of fighters(world)) {
    const own = saved.people.find(({ who }) => who === person.id);
    Object.assign(person.combatant ?? {}, own ? withDefaults(CombatantRound, own) : { ...FRESH, acted: true });
    // A die that is turned over twice is as it was.
    turnDieOver(person);
    takeBackBleeding(person, saved);
    const over = saved.ranOut.find(({ who }) => who === person.id)?.conditions ?? [];
    runBack(person, elapsedAtEndOf(saved.round), over);
  }
  fightOf(world).lastRoundEnded = saved.round - 1;
  restoreTurn(world, saved);
}
