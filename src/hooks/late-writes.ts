// Shows the writer what is written just after it has taken over, so that it can undo a late write from the last one.

import { gmCards } from "../commands/card-log.ts";
import { isFromFormerWriter, isGmWriter } from "../commands/election.ts";
import { store, writer } from "../commands/relay.ts";
import type { Written } from "../engine/late-writes.ts";
import { isPlain, jsonCopy } from "../rules/plain.ts";

/** The parts of a document that the rules write to. */
const OURS = ["system", "flags", "initiative", "round", "turn"];

function leavesOf(value: unknown, path: string): { path: string; after: unknown }[] {
  if (!isPlain(value)) return value === undefined ? [] : [{ path, after: structuredClone(value) }];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`));
}

const valuesIn = (kind: Written["kind"], doc: string, changes: unknown): Written[] =>
  OURS.flatMap((key) => (isPlain(changes) ? leavesOf(changes[key], key) : [])).map((leaf) => ({ kind, doc, ...leaf }));

function valuesInCombat({ uuid }: Combat, changes: unknown): Written[] {
  const rows: unknown[] = isPlain(changes) && Array.isArray(changes["combatants"]) ? changes["combatants"] : [];
  return [
    ...valuesIn("combat", uuid, changes),
    ...rows.filter(isPlain).flatMap((row) => valuesIn("combatant", `${uuid}.Combatant.${String(row["_id"])}`, row)),
  ];
}

const whole = (kind: "actor" | "item", { uuid }: Actor | Item): Written => ({
  kind,
  doc: uuid,
  path: "",
  after: jsonCopy(store.stored(uuid)) ?? null,
});

function note(options: object, values: () => Written[]): void {
  if (isGmWriter()) writer.noteWrite(values, isFromFormerWriter(options));
}

export function registerLateWrites(): void {
  Hooks.on("updateActor", ({ uuid }, changes, options) => note(options, () => valuesIn("actor", uuid, changes)));
  Hooks.on("updateCombat", (combat, changes, options) => note(options, () => valuesInCombat(combat, changes)));
  Hooks.on("updateCombatant", ({ uuid }, changes, options) =>
    note(options, () => valuesIn("combatant", uuid, changes)),
  );
  Hooks.on("updateItem", ({ uuid }, changes, options) => note(options, () => valuesIn("item", uuid, changes)));
  // Version 14 lets a second creation overwrite the first, which is an update of every value.
  Hooks.on("createItem", (item, options) =>
    note(options, () => [whole("item", item), ...valuesIn("item", item.uuid, item._source)]),
  );
  Hooks.on("deleteItem", (item, options) => note(options, () => [whole("item", item)]));
  // Packs that are left behind are the only actors that the rules create and delete.
  for (const hook of ["createActor", "deleteActor"] as const) {
    Hooks.on(hook, (actor: Actor, options: object) => {
      if (actor.system.packOf) note(options, () => [whole("actor", actor)]);
    });
  }
  Hooks.on("createChatMessage", ({ id }) => {
    if (isGmWriter() && gmCards().voided.has(id ?? "")) writer.noteWrite(() => [], true);
  });
  Hooks.on("updateChatMessage", (_message, _changes, options) => note(options, () => []));
}
