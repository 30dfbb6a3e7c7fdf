import { remembered } from "./read-once.ts";
import { SYSTEM } from "./system.ts";

/** A document in this world. A token's actor is gone once the token is deleted or linked, and asking may then throw. */
export const documentAt = remembered((uuid: string): foundry.abstract.Document.Any | undefined => {
  if (uuid === "" || uuid.startsWith("Compendium.")) return undefined;
  try {
    const found: unknown = fromUuidSync(uuid);
    const isDocument =
      found instanceof Actor || found instanceof Item || found instanceof Combat || found instanceof Combatant;
    return isDocument && found.uuid === uuid ? found : undefined;
  } catch {
    return undefined;
  }
});

export function actorAt(uuid: string): Actor | undefined {
  const found = documentAt(uuid);
  return found instanceof Actor ? found : undefined;
}

export function combatAt(uuid: string | undefined): Combat.Implementation | undefined {
  return game.combats.find((combat) => combat.uuid === uuid);
}

/** A fight's combatants by their actors' UUIDs. An actor who is in it twice has the first. */
const combatantsIn = remembered(
  (combat: Combat) =>
    new Map(combat.combatants.contents.toReversed().map((combatant) => [combatant.actor?.uuid, combatant])),
);

export const combatantOf = (combat: Combat | undefined, actor: Actor): Combatant | undefined =>
  combat && combatantsIn(combat).get(actor.uuid);

/** The fight of the first of these actors who is in one that has begun, else of the first who is in any. */
export function combatOf(actors: readonly Actor[]): Combat | undefined {
  // Core lists combats by id after a reload, so two clients may hold them in different orders.
  const createdTime = (combat: Combat): number => combat._stats.createdTime ?? 0;
  const newestFirst = game.combats.contents.toSorted((a, b) => createdTime(b) - createdTime(a));
  const theirs = actors.flatMap((actor) => newestFirst.filter((combat) => combatantOf(combat, actor)));
  return theirs.find((combat) => combat.started) ?? theirs[0];
}

/** Every token that stands for an actor, on any scene. Core's list may also have previews, and tokens since deleted. */
export const tokensOf = (actor: Actor): TokenDocument[] =>
  actor.token ? [actor.token] : actor.getDependentTokens({ linked: true }).filter(isPlaced);

const isPlaced = (token: TokenDocument): boolean =>
  game.scenes.get(token.parent?.id ?? "")?.tokens.get(token.id ?? "") === token;

/** The active scene, or one that a player is looking at. */
export const isInPlay = (scene: Scene | null): boolean =>
  scene !== null && (scene.active || game.users.some(({ isGM, viewedScene }) => !isGM && viewedScene === scene.id));

/** The token by which the players know an actor: the one in their fight, else one on the scene in view, or in play. */
export const tokenOf = remembered((actor: Actor): TokenDocument | undefined => {
  const own = actor.token ?? combatantOf(combatOf([actor]), actor)?.token;
  if (own) return own;
  const tokens = tokensOf(actor).sort((a, b) => Number(a.hidden) - Number(b.hidden));
  return tokens.find(({ parent }) => parent === canvas.scene) ?? tokens.find(({ parent }) => isInPlay(parent));
});

/** The actors of a scene's unlinked tokens. */
export const unlinkedOn = (scene: Scene | null): Actor[] =>
  scene?.tokens.contents.flatMap(({ actor }) => (actor?.isToken ? [actor] : [])) ?? [];

export const unlinkedActors = (): Actor[] => game.scenes.contents.flatMap(unlinkedOn);

const actorsOf = (tokens: Iterable<foundry.canvas.placeables.Token>): Actor[] => [
  ...new Set([...tokens].flatMap((token) => token.actor ?? [])),
];

export const targetedActors = (): Actor[] => actorsOf(game.user.targets);
export const selectedActors = (): Actor[] => actorsOf(canvas.tokens?.controlled ?? []);

/** Matches "m", "metres" and "Meter". */
const METRES = /^m(et(er|re)s?)?\.?$/i;
/** Matches "yd." and "yards". */
const YARDS = /^(yds?|yards?)\.?$/i;

const FEET_IN_A_UNIT: [RegExp, number][] = [
  [METRES, 1 / 0.3048],
  [YARDS, 3],
];

/** Units that we do not know are taken for feet. */
export const feetInAUnit = ({ units }: { units: string }): number =>
  FEET_IN_A_UNIT.find(([unit]) => unit.test(units.trim()))?.[1] ?? 1;

/** The distance between two actors' tokens, if they share a scene. */
export function feetBetween(from: Actor, to: Actor): number | undefined {
  const [a, b] = [tokenOf(from), tokenOf(to)];
  const grid = a?.parent?.grid;
  if (!a || !b || !grid || a.parent !== b.parent) return undefined;
  // While a token glides, its own x and y are somewhere along the way.
  const centreOf = (token: TokenDocument): ReturnType<TokenDocument["getCenterPoint"]> =>
    token.getCenterPoint({ x: token._source.x, y: token._source.y });
  const { distance } = grid.measurePath([centreOf(a), centreOf(b)], {});
  return distance * feetInAUnit(grid);
}

export async function allInPack(pack: string): Promise<{ id: string | null }[]> {
  return (await game.packs.get(`${SYSTEM}.${pack}`)?.getDocuments()) ?? [];
}

/** Documents from one of our compendia, by the slugs that they have in `packs/`. */
export async function fromPack(pack: string, slugs: readonly string[]): Promise<Map<string, unknown>> {
  const documents = await allInPack(pack);
  return new Map(slugs.map((slug) => [slug, documents.find(({ id }) => id === slug.padEnd(16, "0"))]));
}

export const gmIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);

/** The connected player whose own character this is, or else every connected player who owns it. */
export function playersOf(actor: Actor | null | undefined): User[] {
  const owners = game.users.filter((user) => user.active && !user.isGM && !!actor?.testUserPermission(user, "OWNER"));
  const chosen = owners.filter(({ character }) => character?.id === actor?.id);
  return chosen.length > 0 ? chosen : owners;
}
