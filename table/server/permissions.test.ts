import { parse } from "valibot";
import { expect, test } from "vitest";
import type { Data } from "../shared/objects.ts";
import { type Operation, World } from "../shared/protocol.ts";
import { SEATS } from "../shared/seats.ts";
import { checkPermission } from "./permissions.ts";

const { gm, player1, player2 } = SEATS;
const world = parse(World, {
  users: [player1, { ...player2, permissions: { ACTOR_CREATE: true } }],
  macros: [{ _id: "theirs", ownership: { [player2._id]: 3 } }],
  tables: [{ _id: "lent", ownership: { [player1._id]: 3 } }, { _id: "kept" }],
  actors: [{ _id: "mine", ownership: { [player1._id]: 3 } }, { _id: "foe" }],
  combats: [
    {
      _id: "c",
      combatants: [
        { _id: "me", actorId: "mine" },
        { _id: "them", actorId: "foe" },
      ],
    },
  ],
  messages: [{ _id: "card", author: gm._id }],
});

type Case = [Operation["action"], string, string | null, Data];
const write = (...[action, documentName, parent, entry]: Case) =>
  ({ kind: "documents", operation: { action, documentName, parent, data: [entry], options: {} } }) satisfies Parameters<
    typeof checkPermission
  >[2];

test.each<Case>([
  ["update", "Actor", null, { _id: "mine", name: "Renamed" }],
  ["create", "Item", "Actor.mine", { _id: "new" }],
  ["update", "Combat", null, { _id: "c", round: 2, turn: 0 }],
  ["update", "Combatant", "Combat.c", { _id: "me", initiative: 3 }],
  ["create", "ChatMessage", null, { _id: "new", author: player1._id }],
  ["create", "Macro", null, { _id: "new", author: player1._id, ownership: { [player1._id]: 3 } }],
  ["create", "TableResult", "RollTable.lent", { _id: "new" }],
  ["update", "User", null, { _id: player1._id, hotbar: { 1: "theirs" } }],
])("a player may %s %s in %s: %j", (...args) => {
  expect(() => checkPermission(world, player1, write(...args))).not.toThrow();
});

test.each<Case>([
  ["update", "Actor", null, { _id: "foe", name: "Renamed" }],
  ["create", "Actor", null, { _id: "new", ownership: { default: 3 } }],
  ["create", "Item", "Actor.foe", { _id: "new" }],
  ["update", "Combat", null, { _id: "c", turn: 1, system: {} }],
  ["update", "Combatant", "Combat.c", { _id: "me", hidden: true }],
  ["update", "Combatant", "Combat.c", { _id: "them", initiative: 3 }],
  ["create", "ChatMessage", null, { _id: "new", author: gm._id }],
  ["update", "ChatMessage", null, { _id: "card", content: "" }],
  ["create", "RollTable", null, { _id: "new", ownership: { default: 3 } }],
  ["update", "RollTable", null, { _id: "kept", formula: "1d2" }],
  ["create", "TableResult", "RollTable.kept", { _id: "new" }],
  ["update", "Macro", null, { _id: "theirs", command: "" }],
  ["update", "User", null, { _id: player2._id, hotbar: {} }],
  ["update", "User", null, { _id: player1._id, permissions: { ACTOR_CREATE: true } }],
])("only a GM may %s %s in %s: %j", (...args) => {
  expect(() => checkPermission(world, player1, write(...args))).toThrow("lacks permission");
  expect(() => checkPermission(world, gm, write(...args))).not.toThrow();
});

test("a player who is allowed to create actors creates their own", () => {
  const create = (ownership: Data) =>
    checkPermission(world, player2, write("create", "Actor", null, { _id: "new", ownership }));
  expect(() => create({ [player2._id]: 3 })).not.toThrow();
  expect(() => create({})).toThrow("lacks permission");
});

test("a player may not change a world setting", () => {
  expect(() => checkPermission(world, player1, { kind: "setting", key: "core.time", value: 1 })).toThrow(
    "lacks permission",
  );
});
