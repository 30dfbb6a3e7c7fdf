// An NPC on the party's side goes from scene to scene, so what he has must be kept on an actor and not on a token.
import { combatOf } from "./lookup.ts";
import { BY_THE_RULES } from "./system.ts";

export const isHireling = (actor: Actor): boolean => actor.type === "npc" && actor.system.side === "party";

export const dispositionOf = (side: unknown): CONST.TOKEN_DISPOSITIONS =>
  CONST.TOKEN_DISPOSITIONS[side === "party" ? "FRIENDLY" : "HOSTILE"];

/** What a hireling's prototype token has in place of a foe's. */
export const hirelingToken = (): { actorLink: true; appendNumber: false; disposition: CONST.TOKEN_DISPOSITIONS } => ({
  actorLink: true,
  appendNumber: false,
  disposition: dispositionOf("party"),
});

/** Makes a base actor the same as its one token's. What is new is written before what has gone is deleted. */
async function mergeInto(base: Actor, { system, items, effects }: Actor.Source): Promise<Actor> {
  const isNew = ({ _id }: { _id: string | null }): boolean =>
    !base.items.has(_id ?? "") && !base.effects.has(_id ?? "");
  const goneFrom = (had: { id: string | null }[], has: { _id: string | null }[]): string[] =>
    had.flatMap(({ id }) => (id && !has.some(({ _id }) => _id === id) ? [id] : []));

  await base.update({ system, prototypeToken: hirelingToken() }, { ...BY_THE_RULES });
  await base.updateEmbeddedDocuments(
    "Item",
    items.filter((item) => !isNew(item)),
    { ...BY_THE_RULES },
  );
  await base.createEmbeddedDocuments("Item", items.filter(isNew), { keepId: true, ...BY_THE_RULES });
  await base.createEmbeddedDocuments("ActiveEffect", effects.filter(isNew), { keepId: true });
  await base.deleteEmbeddedDocuments("Item", goneFrom(base.items.contents, items), { ...BY_THE_RULES });
  await base.deleteEmbeddedDocuments("ActiveEffect", goneFrom(base.effects.contents, effects));
  return base;
}

/**
 * Links an unlinked hireling's token: to its base actor if that stands for him alone on his scene, and otherwise to a new one. In a
 * fight he is left as he is, since the fight knows him by his token. Resolves to the actor that he now is.
 */
export async function keepHireling(actor: Actor): Promise<Actor> {
  const { token } = actor;
  const base = token?.baseActor;
  if (!token || !base || !isHireling(actor) || combatOf([actor])?.started) return actor;
  const source = actor.toObject();
  const hasOthers = token.parent?.tokens.some((other) => other !== token && other.actorId === base.id);
  const prototypeToken = { ...source.prototypeToken, ...hirelingToken(), name: token.name };
  const kept =
    isHireling(base) && !hasOthers
      ? await mergeInto(base, source)
      : await Actor.implementation.create({ ...source, _id: null, name: token.name, prototypeToken });
  if (!kept) return actor;
  await token.update({ actorLink: true, actorId: kept.id, disposition: dispositionOf("party") });
  return kept;
}
