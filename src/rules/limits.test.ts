import { describe, expect, test } from "vitest";
import { EditedGame } from "../../tests/support/edited-store.ts";
import { Game, SWORD, typesOf } from "../../tests/support/game.ts";
import { Writer } from "../engine/writer.ts";
import { FISTS } from "./combat/arms.ts";
import { attackTerms } from "./combat/attack-bonus.ts";
import { intentWith } from "./combat/attack.ts";
import { COMMANDS, parseCommand } from "./commands.ts";
import { totalOf } from "./context.ts";
import { isArmoured, wornArmour } from "./gear/armour.ts";

const hero = (items = {}, system = {}) => ({ hero: { type: "character", coins: { silver: 500 }, items, ...system } });
const wizard = (spells, system = {}) => new EditedGame(hero(spells, { class: "magic-user", ...system }));
const stacks = (game, who = "hero") =>
  game.person(who).items.map(({ name, place, quantity }) => `${name} ${place} ${quantity}`);
const spells = (game) => game.person("hero").spells.map(({ name, prepared, cast }) => `${name} ${cast}/${prepared}`);
const named = (type, item, more = {}) => ({ type, who: "hero", item, ...more });

describe("a worn slot", () => {
  test.each([
    [1, ["bar worn 1", "bar pack 39"]],
    [3, ["bar worn 1", "bar pack 39"]],
    [10, ["bar worn 10", "bar pack 30"]],
    [40, ["bar worn 40"]],
  ])("keeps what fits of 40 things that go %i to a slot, and the pack has the rest", async (bundle, expected) => {
    const game = new EditedGame(hero({ bar: ["gear", { bundle }] }));
    await game.update("hero.Item.bar", { quantity: 40 });
    expect(stacks(game)).toEqual(expected);
  });

  test.each(["pickUp", "recover"])(
    "takes one of a stack that is dropped from the pack and got back by %s",
    async (type) => {
      const game = new Game(hero({ bar: ["gear", { quantity: 20, place: "pack" }] }));
      await game.play(named("move", "bar", { to: "dropped" }));
      expect(await game.play(named(type, "bar"))).toContainEqual({
        type: "overfull",
        who: "hero",
        item: "bar",
        amount: 19,
      });
      expect(stacks(game)).toEqual(["bar worn 1", "bar pack 19"]);
    },
  );

  test("is freed by nought of a thing, which cannot be given and is no armour", async () => {
    const game = new EditedGame({ ...hero({ sword: SWORD, coat: ["armour", { quantity: 0 }] }), friend: {} });
    await game.update("hero.Item.sword", { quantity: 0 });
    expect(game.stored["hero.Item.sword"].system).toMatchObject({ slot: 0, hand: "none" });
    expect(await game.refusal(named("give", "sword", { target: "friend" }))).toBe("noneLeft");
    expect(isArmoured(game.person("hero"))).toBe(false);
  });
});

test("what is put right after an edit is told, but is not an action to take back", async () => {
  const game = new EditedGame(hero({ bar: ["gear"] }));
  const { card } = await game.send({ type: "hurt", who: "hero", amount: 1 });
  expect(typesOf(await game.update("hero.Item.bar", { quantity: 3 }))).toEqual(["overfull"]);
  expect(game.store.index.newestAction.id).toBe(card);
  expect(await game.edit(() => undefined)).toEqual([]);
});

test("a split that is cut short is finished by the next writer, with nothing lost", async () => {
  for (const writes of [1, 2, 3]) {
    const game = new EditedGame(hero({ bar: ["gear", { quantity: 40 }] }));
    game.store.writesLeft = writes;
    expect(await game.writer.upkeep({ people: ["hero"], editor: "gm" })).toMatchObject({ reason: "failed" });
    game.store.clearFaults();
    await new Writer(game.store).takeOver();
    expect([stacks(game), game.store.cards()[0].status]).toEqual([["bar worn 1", "bar pack 39"], "told"]);
  }
});

describe("armour", () => {
  const wardrobe = () => ({
    leather: ["armour"],
    mail: ["armour", { kind: "medium", place: "pack" }],
    helm: ["armour", { kind: "piece" }],
  });
  const worn = (game) => wornArmour(game.person("hero")).map(({ name }) => name);

  test("that is put on takes the place of the suit that was worn, and odd pieces stay", async () => {
    const game = new Game(hero(wardrobe()));
    await game.play(named("move", "mail", { to: "worn" }));
    expect(worn(game)).toEqual(["mail", "helm"]);
    await game.play(named("move", "leather", { to: "worn" }));
    expect(worn(game)).toEqual(["leather", "helm"]);
  });

  test("that an edit makes a second suit leaves the better one on", async () => {
    const game = new EditedGame(hero(wardrobe()));
    await game.update("hero.Item.helm", { kind: "heavy" });
    expect(stacks(game)).toEqual(["leather pack 1", "mail pack 1", "helm worn 1"]);
  });
});

describe("spell slots", () => {
  test("limit what an edit or a lost level leaves prepared, and spent castings stay spent", async () => {
    const game = wizard({ charm: ["spell"], sleep: ["spell", { prepared: 1, cast: 1 }] }, { level: 2 });
    await game.update("hero.Item.charm", { prepared: 5 });
    expect(spells(game)).toEqual(["charm 0/1", "sleep 1/1"]);
    await game.update("hero", { level: 1 });
    expect(spells(game)).toEqual(["charm 0/0", "sleep 1/1"]);
  });

  test("do not take back what the GM has allowed, or limit an NPC who has none typed", async () => {
    const game = new EditedGame({ ...hero({ sleep: ["spell"] }), hag: { items: { hex: ["spell", { prepared: 3 }] } } });
    await game.send(named("prepare", "sleep", { count: 2 }), { anyway: true });
    expect(await game.edit(() => undefined)).toEqual([]);
    expect([spells(game), game.person("hag").spells[0].prepared]).toEqual([["sleep 0/2"], 3]);
  });

  test("are left alone while the class's module is off", async () => {
    const game = wizard({ sleep: ["spell", { prepared: 1 }] }, { class: "witch" });
    await game.edit(() => undefined);
    expect(spells(game)).toEqual(["sleep 0/1"]);
  });

  test("stay spent when the spell is removed, until the caster has slept", async () => {
    const game = wizard({ sleep: ["spell", { prepared: 1 }], charm: ["spell"] });
    await game.play([named("cast", "sleep"), named("forget", "sleep")]);
    expect(await game.refusal(named("prepare", "charm", { count: 1 }))).toBe("noSpellSlot");
    await game.play({ type: "passTime", people: ["hero"], span: "night" });
    expect(await game.refusal(named("prepare", "charm", { count: 1 }))).toBe("done");
  });
});

test("a Defense die shows no face that the hit die lacks", async () => {
  const game = await new EditedGame(hero()).begin();
  await game.edit((store) => (store.rowOf("hero").system.defenseFace = 8));
  expect(await game.update("hero", { class: "magic-user" })).toMatchObject([{ type: "noSuchFace", amount: 4 }]);
  expect(game.person("hero").combatant.defenseFace).toBe(4);
});

test.each([
  named("repair", "sword"),
  { type: "buy", who: "hero", wares: "shield" },
  { type: "buy", who: "hero", wares: "shield", free: true },
  { type: "buy", who: "mule", wares: "shield", payer: "hero" },
  { type: "bank", who: "hero", coins: { silver: 1 } },
  { type: "exchange", who: "hero" },
])("%j is refused in a fight, unless the GM overrules", async (command) => {
  const game = new Game({ ...hero({ sword: ["weapon", { broken: true }] }), mule: { type: "container" } });
  game.store.addItem(null, "shield", "armour", { kind: "shield", price: 10 });
  await game.begin();
  expect([await game.refusal(command), await game.refusal(command, { anyway: true })]).toEqual(["inAFight", "done"]);
});

test.each([
  [{ broken: true }, 20],
  [{ notches: 3, quantity: 2, place: "pack" }, 120],
])("mending %j costs %i copper", async (system, amount) => {
  const game = new Game(hero({ blade: ["weapon", { price: 20, ...system }] }));
  expect(await game.play(named("repair", "blade"))).toMatchObject([{ type: "repaired", amount }]);
});

test("an effect stops counting the moment that its item is lost", () => {
  const person = new Game(hero({ ring: ["gear"] }, { bonus: { attack: 2 } })).person("hero");
  person.effects = [{ name: "Ring", bonus: "attack", value: 2, item: "ring" }];
  const total = () => totalOf(attackTerms(new Game({}).world, person, FISTS, intentWith(FISTS, {})));
  const worn = total();
  person.items[0].place = "lost";
  expect(worn - total()).toBe(2);
});

test("every object in a command, at any depth, refuses a field that it does not know", () => {
  const objectsIn = (node, path) =>
    node && typeof node === "object"
      ? [
          ...(/object$/.test(node.type) && node.kind === "schema" ? [`${path} ${node.type}`] : []),
          ...Object.entries(node.entries ?? {}).flatMap(([key, entry]) => objectsIn(entry, `${path}.${key}`)),
          ...[node.wrapped, node.item, ...(node.pipe ?? [])].flatMap((inner) => objectsIn(inner, path)),
        ]
      : [];
  const objects = Object.entries(COMMANDS).flatMap(([type, { schema }]) => objectsIn(schema, type));
  expect(objects).toEqual(
    expect.arrayContaining(["giveCoins.coins strict_object", "mobTurn.members.foes strict_object"]),
  );
  expect(objects.filter((each) => !each.endsWith(" strict_object"))).toEqual([]);
  expect(() => parseCommand({ type: "giveCoins", who: "a", target: "b", coins: { silvr: 1 } })).toThrow("coins.silvr");
});
