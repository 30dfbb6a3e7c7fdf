// The steps that every change goes through: load the world, run the rules on dice, and plan the writes.
import { isBlow } from "../rules/combat/amendments.ts";
import { waitingAttack } from "../rules/combat/parry.ts";
import { currentId } from "../rules/combat/turns.ts";
import { peopleIn, recordOf, type Command } from "../rules/commands.ts";
import type { Dice } from "../rules/dice.ts";
import { toStored, type GameEvent } from "../rules/events.ts";
import { compact, isSame } from "../rules/plain.ts";
import { normalize, resolve, type Options, type Resolution } from "../rules/resolve.ts";
import type { ActorState } from "../rules/state/actor.ts";
import { copyState } from "../rules/state/copy.ts";
import { withDefaults } from "../rules/state/fields.ts";
import { fighting, liveFight, personOf, type GameState } from "../rules/state/game.ts";
import { CardData, type Play } from "./card.ts";
import { diff, type Patch } from "./patches.ts";
import type { Delivery } from "./request.ts";
import type { NewCard, Scope, Source, Store } from "./store.ts";

export interface Loaded {
  /** As the rules see it. */
  world: GameState;
  patchesTo: (after: GameState) => Patch[];
}

/** The writes that one request comes to. */
export interface Change {
  request: string;
  patches: Patch[];
  /** A quiet change has none. */
  card?: NewCard;
  /** Its ticket is from `ticketOf`. */
  delivery?: Delivery;
}

export const scopeOf = ({ fight, commands, amendments }: Pick<Play, "fight" | "commands" | "amendments">): Scope => ({
  fight,
  people: [...new Set([...commands.flatMap(peopleIn), ...compact(amendments.map(({ target }) => target))])],
  wares: commands.flatMap((command) => recordOf(command).wares?.(command) ?? []),
  party: commands.some((command) => recordOf(command).needsParty),
});

/** A card that follows a count which was moved from outside counts that move as its own, so that an undo takes it back too. */
function withCount(patches: Patch[], from: GameState, to: GameState): Patch[] {
  const [was, now] = [liveFight(from), liveFight(to)];
  if (!was || !now || was.lastRoundEnded === now.lastRoundEnded) return patches;
  const count: Patch = { kind: "combat", doc: was.id, path: "round", before: was.lastRoundEnded + 1, after: now.round };
  return [...patches.filter(({ path }) => path !== "round"), count];
}

/** Those in `tidied` are stored as the rules see them. Anyone else is written to only if the rules change them. */
export async function load(store: Source, scope: Scope, tidied = scope.people): Promise<Loaded> {
  const stored = await store.load(scope);
  const world = normalize(copyState(stored));
  const toTidy = new Set(tidied);
  const counts = (person: ActorState): boolean => toTidy.has(person.id) || !isSame(person, world.people.get(person.id));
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

/** What the rules ask of their host, besides dice. */
export const hostOf = (store: Store): Pick<Options, "newId" | "isHidden" | "publicNameOf"> => ({
  newId: () => store.newId(),
  isHidden: (id) => store.isHidden(id),
  publicNameOf: (id) => (store.isHidden(id) ? undefined : store.nameOf(id)),
});

export const rulesOf =
  (store: Store, world: GameState, { commands, anyway, mode, amendments }: Play) =>
  (dice: Dice): Resolution =>
    resolve(world, commands, {
      dice,
      anyway,
      amendments,
      ...hostOf(store),
      secretly: mode !== "public",
      settles: store.hasGmRights(),
    });

/** A card that tells of nothing and changes nothing. `ahead` others are about to be written before it. */
export function blankCard(
  { index }: Store,
  request: string,
  [first]: readonly Command[],
  ahead: number,
): NewCard["data"] {
  const serial = (index.newest()?.serial ?? 0) + ahead + 1;
  const isAnswer = first && recordOf(first).answersWaitingAttack;
  const answered = isAnswer ? index.newest(({ waits, status }) => waits && status === "applied") : undefined;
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

/** What the rules have done, on a card if it needs one. */
export function changeFrom(
  store: Store,
  { world, patchesTo }: Loaded,
  { world: after, events }: { world: GameState; events: GameEvent[] },
  { id, upkeep = false, ahead = 0, ...play }: Play & { id: string; upkeep?: boolean; ahead?: number },
): Change {
  const patches = patchesTo(after);
  if (isQuiet(world, events, patches)) return { request: id, patches };
  const mayBeAmended = !upkeep && events.some(isBlow) && !events.some(({ type }) => type === "fightEnded");
  const mayBeApplied = events.some((event) => event.type === "powerRolled" && !event.who);
  const mayBeRedrawn = events.some(({ type }) => type === "drew");
  const data: NewCard["data"] = {
    ...blankCard(store, id, play.commands, ahead),
    status: patches.length > 0 ? "applying" : "told",
    upkeep,
    waits: waitingAttack(after) !== undefined && patches.some(({ path }) => path === "system.waiting"),
    events: events.map(toStored),
    patches,
    plays: mayBeAmended || mayBeApplied || mayBeRedrawn ? [play] : [],
    turns: turnsBefore(world, patches),
  };
  // A private blow stays so when the end of a round or of the fight lands it.
  const landsInPrivate = play.mode === "public" && waitingAttack(world)?.secret && !waitingAttack(after);
  const mode = landsInPrivate ? "gm" : play.mode;
  return { request: id, patches, card: { id: store.newId(), data, world, dice: play.dice, mode, sender: play.sender } };
}
