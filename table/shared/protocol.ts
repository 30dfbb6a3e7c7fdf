import * as v from "valibot";

export const SYSTEM_ID = "notched-blades";

const data = v.record(v.string(), v.unknown());
const documents = v.optional(v.array(data), () => []);

export const World = v.object({
  help: v.optional(v.array(v.string()), () => []),
  settings: v.optional(data, () => ({})),
  users: documents,
  actors: documents,
  items: documents,
  scenes: documents,
  combats: documents,
  messages: documents,
  macros: documents,
  tables: documents,
  folders: documents,
});
export type World = v.InferOutput<typeof World>;

/** One write. Every entry of `data` has an `_id`; `parent` is the UUID of the document that embeds them. */
const Operation = v.object({
  action: v.picklist(["create", "update", "delete"]),
  documentName: v.string(),
  parent: v.nullable(v.string()),
  data: v.array(data),
  options: data,
});
export type Operation = v.InferOutput<typeof Operation>;

const Write = v.variant("kind", [
  v.object({ kind: v.literal("documents"), operation: Operation }),
  v.object({ kind: v.literal("setting"), key: v.string(), value: v.unknown() }),
]);
export type Write = v.InferOutput<typeof Write>;

export const FromPage = v.variant("type", [
  v.object({ type: v.literal("write"), id: v.string(), write: Write }),
  v.object({ type: v.literal("socket"), data: v.optional(v.unknown()) }),
  v.object({ type: v.literal("time"), id: v.string() }),
  v.object({ type: v.literal("reset") }),
]);
export type FromPage = v.InferOutput<typeof FromPage>;

export const FromServer = v.variant("type", [
  v.object({ type: v.literal("welcome"), world: World, online: v.array(v.string()), time: v.number() }),
  v.object({ type: v.literal("time"), id: v.string(), time: v.number() }),
  v.object({ type: v.literal("written"), id: v.string(), write: Write, userId: v.string() }),
  v.object({ type: v.literal("refused"), id: v.string(), reason: v.string() }),
  v.object({ type: v.literal("socket"), data: v.optional(v.unknown()), userId: v.string() }),
  v.object({ type: v.literal("presence"), userId: v.string(), active: v.boolean() }),
  v.object({ type: v.literal("reset") }),
]);
export type FromServer = v.InferOutput<typeof FromServer>;
