import { visibleName } from "../../foundry/commands/act.ts";
import { isKnown, targetsOf } from "../../foundry/foes.ts";
import { nameOf } from "../../foundry/lookup.ts";
import { worldAround } from "../../foundry/snapshot.ts";
import { valueAt } from "../../rules/plain.ts";
import type { Person } from "../../rules/state/person.ts";
import { personOf, type World } from "../../rules/state/world.ts";
import type { Option } from "../kit/fields.ts";

const isFriend = (actor: Actor): boolean => valueAt(actor, "system.side") === "party";

/** Everyone on the party's side: linked actors, and the hirelings whose unlinked tokens are on this scene. */
export function partyActors(): Actor[] {
  const unlinked =
    canvas.scene?.tokens.contents.flatMap(({ actor, actorLink }) =>
      actor && !actorLink && isFriend(actor) ? [actor] : [],
    ) ?? [];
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

/** Those to whom someone might hand a thing: their target first. */
export function recipientsFor(who: string): Option[] {
  const ids = [...targetsOf(who), ...[...partyActors(), ...partyStores()].map(({ uuid }) => uuid)];
  return [...new Set(ids)].filter((id) => id !== who).map((value) => ({ value, label: visibleName(value) }));
}

/** The world, and those of the party who are travelling with it. */
export function travellers(): { world: World; people: Person[] } {
  const actors = partyActors();
  const world = worldAround(actors);
  return { world, people: actors.map(({ uuid }) => personOf(world, uuid)).filter(({ away }) => !away) };
}
