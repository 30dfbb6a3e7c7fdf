// Puts what a wandering check has brought on the map.
import type { EventOf } from "../rules/events.ts";
import { canFight } from "./encounter.ts";
import { spotOf, spotsAway, tokenAt } from "./spots.ts";
import { SYSTEM } from "./system.ts";
import { t, warn } from "./text.ts";

/** Of each kind. */
const MOST_PLACED = 100;

export interface Wandering {
  /** The id of the card that tells of it. */
  card: string;
  feet: number;
  groups: EventOf<"wanderers">[];
}

export const partyTokensOn = (scene: Scene): TokenDocument[] =>
  scene.tokens.filter((token) => canFight(token) && token.actor?.system.side === "party" && !token.actor.system.away);

export const wanderersOn = (scene: Scene | null, card: string): TokenDocument[] =>
  scene?.tokens.filter((token) => token.getFlag(SYSTEM, "wanderedOn") === card) ?? [];

/** An actor from a compendium is imported the first time, and that copy serves from then on. */
async function worldActorAt(uuid: string): Promise<Actor | undefined> {
  const imported = game.actors.find(
    ({ _stats, system }) => _stats.compendiumSource === uuid && system.side !== "party",
  );
  const source: unknown = imported ?? (await fromUuid(uuid));
  if (!(source instanceof Actor.implementation)) return undefined;
  return source.pack ? Actor.implementation.create(game.actors.fromCompendium(source)) : source;
}

/** An actor for each token to be placed. A linked actor is one person, however many were rolled. */
async function crowdOf(groups: Wandering["groups"]): Promise<Actor[]> {
  const crowd: Actor[] = [];
  for (const { actor: uuid, name, count } of groups) {
    const actor = uuid ? await worldActorAt(uuid) : undefined;
    if (actor)
      crowd.push(...Array<Actor>(actor.prototypeToken.actorLink ? 1 : Math.min(count, MOST_PLACED)).fill(actor));
    else warn(t("wandering.noActor", { name }));
  }
  return crowd;
}

/** Places them, hidden, at their distance from the party, unless they are on the scene already. */
export async function placeWanderers({ card, feet, groups }: Wandering): Promise<TokenDocument[]> {
  const { scene } = canvas;
  const placed = wanderersOn(scene, card);
  if (placed.length > 0) return placed;
  const [first] = scene ? partyTokensOn(scene) : [];
  if (!scene || !first) {
    warn(t("wandering.noParty"));
    return [];
  }
  const crowd = await crowdOf(groups);
  const spots = spotsAway(scene, spotOf(first), feet, crowd.length);
  const taken = new Set(scene.tokens.map(({ name }) => name));
  const tokens: TokenDocument.CreateData[] = [];
  for (const [index, actor] of crowd.entries()) {
    const token = await tokenAt(actor, spots[index] ?? spotOf(first));
    const name = actor.prototypeToken.appendNumber ? nextNumbered(actor, taken) : token.name;
    tokens.push({ ...token, name, hidden: true, flags: { ...token.flags, [SYSTEM]: { wanderedOn: card } } });
  }
  await scene.createEmbeddedDocuments("Token", tokens);
  return wanderersOn(scene, card);
}

/** Core numbers a token by those that are on the scene, and these are all placed at once. This is the form that it uses. */
function nextNumbered({ name, prototypeToken }: Actor, taken: Set<string>): string {
  for (let number = 1; ; number++) {
    const numbered = `${prototypeToken.name || name} (${number})`;
    if (taken.has(numbered)) continue;
    taken.add(numbered);
    return numbered;
  }
}
