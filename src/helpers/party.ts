import { isDead } from "../rules/body/health.ts";
import { hasUsesToRegain } from "../rules/powers/uses.ts";
import type { ActorState } from "../rules/state/actor.ts";
import { personOf, type GameState } from "../rules/state/game.ts";
import { combatOf, selectedActors, unlinkedActors, unlinkedOn } from "./lookup.ts";
import { nameOf } from "./names.ts";
import { isKnown, visibleName } from "./privacy.ts";
import { actorStateOf, gameStateFor } from "./snapshot.ts";
import { livingTargetsOf } from "./targets.ts";
import type { Option } from "./text.ts";

const isFriend = (actor: Actor): boolean => actor.system.side === "party";

/** Everyone on the party's side: linked actors, and the hirelings whose unlinked tokens are on this scene. */
export function partyActors(): Actor[] {
  const unlinked = unlinkedOn(canvas.scene).filter(isFriend);
  const stoodFor = new Set(unlinked.map(({ id }) => id));
  const listed = game.actors.filter(
    (actor) => isFriend(actor) && (actor.prototypeToken.actorLink || !stoodFor.has(actor.id)),
  );
  return [...listed, ...unlinked]
    .filter(({ uuid }) => isKnown(uuid))
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
}

/** Chests and mules that this user knows about. */
export const partyStores = (): Actor[] =>
  game.actors.filter((actor) => actor.type === "container" && (game.user.isGM ? actor.hasPlayerOwner : actor.visible));

/** Those to whom someone might hand a thing: their target first, and never the dead. */
export function recipientsFor(who: string): Option[] {
  const living = partyActors().filter((actor) => !isDead(actorStateOf(actor)));
  const ids = [...livingTargetsOf(who), ...[...living, ...partyStores()].map(({ uuid }) => uuid)];
  return [...new Set(ids)].filter((id) => id !== who).map((value) => ({ value, label: visibleName(value) }));
}

/** Containers that this user knows of but cannot take things out of. */
export function othersStores(): Actor[] {
  return [...game.actors.contents, ...unlinkedOn(canvas.scene)].filter(
    ({ type, isOwner, uuid }) => type === "container" && !isOwner && isKnown(uuid),
  );
}

export interface Travellers {
  world: GameState;
  people: ActorState[];
  stores: ActorState[];
}

/** The world, those of the party who are travelling with it, and the containers that the players own. */
export function travellers(): Travellers {
  const [actors, stores] = [partyActors(), partyStores().filter(({ hasPlayerOwner }) => hasPlayerOwner)];
  const world = gameStateFor([...actors, ...stores]);
  const stateOf = ({ uuid }: Actor): ActorState => personOf(world, uuid);
  return { world, people: actors.map(stateOf).filter(({ away }) => !away), stores: stores.map(stateOf) };
}

/** The living of the party whom this user owns, and their mules: whoever is selected first, then their own character. */
export function ownPeople(): Actor[] {
  const rank = (actor: Actor): number =>
    selectedActors().includes(actor) ? 0 : actor === game.user.character ? 1 : actor.type === "character" ? 2 : 3;
  return [...partyActors().filter((actor) => !isDead(actorStateOf(actor))), ...partyStores()]
    .filter(({ isOwner }) => isOwner)
    .sort((a, b) => rank(a) - rank(b));
}

/** Whether time could change an actor that is not with the party. Most are passed over without being read. */
const mayFeelTime = ({ system, items }: Actor): boolean =>
  Boolean(system.conditions?.some(({ left }) => left !== null)) ||
  items.some((item) => Boolean(item.system.power?.uses.spent));

/** Everyone else for whom a condition is running out, or a power is to come back. Those in a fight keep its time. */
export function othersInTime(party: readonly ActorState[]): ActorState[] {
  return [...game.actors.contents, ...unlinkedActors()]
    .filter((actor) => mayFeelTime(actor) && party.every(({ id }) => id !== actor.uuid) && !combatOf([actor])?.started)
    .map(actorStateOf)
    .filter((person) => !isDead(person) && (person.conditions.length > 0 || hasUsesToRegain(person)));
}
