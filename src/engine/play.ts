// The steps that every change goes through: load the world, run the rules on dice, and record what they did.
import { isBlow } from "../rules/combat/amendments.ts";
import { waitingAttack } from "../rules/combat/parry.ts";
import { currentId } from "../rules/combat/turns.ts";
import { peopleIn, recordOf, type Command } from "../rules/commands.ts";
import type { Dice, DiceRequest } from "../rules/dice.ts";
import { toStored, type GameEvent } from "../rules/events.ts";
import { compact, isSame } from "../rules/plain.ts";
import { normalize, resolve, type Resolution } from "../rules/resolve.ts";
import type { ActorState } from "../rules/state/actor.ts";
import { copyState } from "../rules/state/copy.ts";
import { withDefaults } from "../rules/state/fields.ts";
import { fighting, liveFight, personOf, type GameState } from "../rules/state/game.ts";
import { CardData, undoable, type Play } from "./card.ts";
import { commit, writeAll } from "./commit.ts";
import { diff, type Patch } from "./patches.ts";
import { replay } from "./replay.ts";
import { refusal, type Reply } from "./request.ts";
import type { NewCard, Rolled, Scope, Store } from "./store.ts";

export interface Loaded {
  /** As the rules see it. */
  world: GameState;
  patchesTo: (after: GameState) => Patch[];
}

export const scopeOf = ({ fight, commands, amendments }: Pick<Play, "fight" | "commands" | "amendments">): Scope => ({
  fight,
  people: [...new Set([...commands.flatMap(peopleIn), ...compact(amendments.map(({ target }) => target))])],
  wares: commands.flatMap((command) => recordOf(command).wares?.(command) ?? []),
});

/** A card that follows a count which was moved from outside counts that move as its own, so that an undo takes it back too. */
function withCount(patches: Patch[], from: GameState, to: GameState): Patch[] {
  const [was, now] = [liveFight(from), liveFight(to)];
  if (!was || !now || was.lastRoundEnded === now.lastRoundEnded) return patches;
  const count: Patch = { kind: "combat", doc: was.id, path: "round", before: was.lastRoundEnded + 1, after: now.round };
  return [...patches.filter(({ path }) => path !== "round"), count];
}

/** Those in `tidied` are stored as the rules see them. Anyone else is written to only if the rules change them. */
export async function load(store: Store, scope: Scope, tidied = scope.people): Promise<Loaded> {
  const stored = await store.load(scope);
  const world = normalize(copyState(stored));
  const counts = (person: ActorState): boolean =>
    tidied.includes(person.id) || !isSame(person, world.people.get(person.id));
  const patchesTo = (after: GameState): Patch[] => {
    const patches = withCount(diff(stored, after, store.stored, counts), world, after);
    const source = world.fight && store.deleted(world.fight.id);
    if (!world.fight || !source) return patches;
    // The fight has been deleted. Its card keeps the whole of it, so that an undo can bring it back.
    const others = patches.filter(({ kind }) => kind !== "combat" && kind !== "combatant");
    return [...others, { kind: "combat", doc: world.fight.id, path: "", before: source, after: null }];
  };
  return { world, patchesTo };
}

/** Runs rules, adding each die that they want to `diceSoFar`. It stops at a die for which `roll` gives no faces. */
export async function rollThrough(
  diceSoFar: Rolled[],
  run: (dice: Dice) => Resolution,
  roll: (wanted: DiceRequest) => Promise<number[]> | undefined,
): Promise<Resolution | { wanted: DiceRequest }> {
  for (;;) {
    const step = replay(diceSoFar, run);
    if ("result" in step) return step.result;
    const faces = await roll(step.wanted);
    if (!faces) return step;
    const { who, purpose, count, sides } = step.wanted;
    diceSoFar.push({ who, purpose, count, sides, faces });
  }
}

export const rulesOf =
  (store: Store, world: GameState, { commands, anyway, mode, amendments }: Play) =>
  (dice: Dice): Resolution =>
    resolve(world, commands, {
      dice,
      anyway,
      amendments,
      newId: () => store.newId(),
      secretly: mode !== "public",
      settles: store.hasGmRights(),
    });

/** A card that tells of nothing and changes nothing. */
export function blankCard(store: Store, request: string, [first]: readonly Command[]): NewCard["data"] {
  const cards = store.cards();
  const serial = cards.reduce((last, card) => Math.max(last, card.serial), 0) + 1;
  const answered =
    first && recordOf(first).answersWaitingAttack ? undoable(cards).find(({ waits }) => waits) : undefined;
  return withDefaults(CardData, { request, serial, began: answered?.began ?? serial });
}

/** Passing the turn or shuffling one's own gear is a single write, and needs no card. Dropping a thing in a fight is news. */
function isQuiet(world: GameState, events: readonly GameEvent[], patches: readonly Patch[]): boolean {
  const isShuffling = (event: GameEvent): boolean =>
    event.type === "moved" && (event.to !== "dropped" || !fighting(world, personOf(world, event.who)));
  return events.every(isShuffling) && patches.every(({ path }) => path !== "");
}

function turnsBefore(world: GameState, patches: readonly Patch[]): CardData["turns"] {
  const fight = liveFight(world);
  if (!fight || !patches.some(({ kind }) => kind === "combat")) return [];
  return [{ fight: fight.id, holder: currentId(world) ?? "", passed: [...fight.passed] }];
}

/** Writes what the rules have done, on a card if it needs one. */
export async function record(
  store: Store,
  { world, patchesTo }: Loaded,
  { world: after, events }: { world: GameState; events: GameEvent[] },
  { id, upkeep = false, ...play }: Play & { id: string; upkeep?: boolean },
): Promise<Reply> {
  const patches = patchesTo(after);
  if (isQuiet(world, events, patches)) return (await writeAll(store, patches)) ? { kind: "done" } : refusal("vetoed");
  const mayBeAmended = !upkeep && events.some(isBlow) && !events.some(({ type }) => type === "fightEnded");
  const data: NewCard["data"] = {
    ...blankCard(store, id, play.commands),
    status: patches.length > 0 ? "applying" : "told",
    upkeep,
    waits: waitingAttack(after) !== undefined && patches.some(({ path }) => path === "system.waiting"),
    events: events.map(toStored),
    patches,
    plays: mayBeAmended ? [play] : [],
    turns: turnsBefore(world, patches),
  };
  // A private blow stays so when the end of a round or of the fight lands it.
  const landsInPrivate = play.mode === "public" && waitingAttack(world)?.secret && !waitingAttack(after);
  return commit(store, { data, world, dice: play.dice, mode: landsInPrivate ? "gm" : play.mode, sender: play.sender });
}
