import { cloneData, type Data, dataOf, listOf, merge } from "./objects.ts";

/** A delta's entry replaces the base entry of the same id whole; a tombstone removes it. */
function overlay(base: Data[], delta: Data[]): Data[] {
  const byId = new Map([...base, ...delta].map((entry) => [entry._id, entry]));
  return [...byId.values()].filter((entry) => !entry._tombstone).map(cloneData);
}

/** The actor that a token stands for: its base actor, with an unlinked token's own changes laid over it. */
export function tokenActor(actors: Data[], token: Data): Data | undefined {
  const base = actors.find((actor) => actor._id === token.actorId);
  if (!base || token.actorLink) return base;
  const { items, effects, ...own } = dataOf(token.delta);
  return {
    ...merge(cloneData(base), own),
    _id: base._id,
    items: overlay(listOf(base.items), listOf(items)),
    effects: overlay(listOf(base.effects), listOf(effects)),
  };
}

/** Keeps in the token's delta the items or effects that differ from the base actor's. */
export function recordEmbedded(token: Data, field: string, base: Data[], current: Data[]): void {
  const inherited = new Set(base.map((entry) => JSON.stringify(entry)));
  const delta = dataOf(token.delta);
  const adopted = new Set(listOf(delta[field]).map((entry) => entry._id));
  const own = current.filter((entry) => adopted.has(entry._id) || !inherited.has(JSON.stringify(entry)));
  const removed = base.filter((entry) => !current.some(({ _id }) => _id === entry._id));
  token.delta = { ...delta, [field]: [...own, ...removed.map(({ _id }) => ({ _id, _tombstone: true }))] };
}
