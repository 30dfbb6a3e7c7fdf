import { describe, expect, test } from "vitest";
import { flesh, Game, playerOf, SWORD, typesOf, type Member } from "../../../tests/support/game.ts";
import { worthOf } from "./money.ts";

const hero = (items: Member["items"] = {}, rest: object = {}): Member => ({ type: "character", items, ...rest });
const layout = (game: Game, who = "hero") =>
  game
    .person(who)
    .items.map(({ name, place, slot, quantity }) => `${name} ${place} ${slot}${quantity === 1 ? "" : ` x${quantity}`}`);
const move = (item: string, to: "worn" | "pack" | "main" | "off" | "dropped", slot?: number) =>
  ({ type: "move", who: "hero", item, to, slot }) as const;
const fullSlots = (): Member["items"] =>
  Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`thing${n}`, ["gear"]]));

describe("worn slots", () => {
  test("moving onto another item swaps them, and a long item clears both its slots", async () => {
    const game = new Game({
      hero: hero({ hat: ["gear", { slot: 1 }], key: ["gear", { slot: 2 }], pole: ["gear", { slot: 7, long: true }] }),
    });
    await game.play(move("hat", "worn", 2));
    expect(layout(game)).toEqual(["hat worn 2", "key worn 1", "pole worn 7"]);
    await game.play(move("pole", "worn", 1));
    expect(layout(game)).toEqual(["hat worn 7", "key worn 8", "pole worn 1"]);
    await game.play(move("pole", "worn", 20));
    expect(layout(game)[2]).toBe("pole worn 19");
  });

  test("a full set says so and loses nothing", async () => {
    const game = new Game({ hero: hero({ ...fullSlots(), rope: ["gear", { place: "pack", slot: 1 }] }) });
    const before = game.stored;
    expect(await game.refusal(move("rope", "worn"))).toBe("slotsFull");
    expect(await game.refusal(move("rope", "worn", 4))).toBe("slotsFull");
    expect(game.stored).toEqual(before);
  });

  test("a two-handed weapon takes both hands", async () => {
    const game = new Game({
      hero: hero({
        sword: SWORD,
        shield: ["armour", { kind: "shield", hand: "off" }],
        pike: ["weapon", { twoHanded: true }],
      }),
    });
    await game.play(move("pike", "off"));
    expect(game.person("hero").items.map(({ hand }) => hand)).toEqual(["none", "none", "main"]);
  });
});

describe("the pack", () => {
  const packed = () =>
    new Game({
      hero: hero({
        torch: ["gear", { place: "pack", quantity: 4, bundle: 3 }],
        rope: ["gear", { place: "pack" }],
        saw: ["gear", { place: "pack" }],
      }),
      foe: {},
    });

  test("one torch comes out, the pack closes up, and it goes back into its bundle", async () => {
    const game = packed();
    await game.play(move("torch", "worn"));
    expect(layout(game)).toEqual(["torch pack 1 x3", "rope pack 2", "saw pack 3", "torch worn 1"]);
    await game.play(move(game.person("hero").items[3].id, "pack"));
    expect(layout(game)).toEqual(["torch pack 1 x4", "rope pack 3", "saw pack 4"]);
  });

  test("things are renumbered in either direction", async () => {
    const game = packed();
    await game.play(move("saw", "pack", 1));
    expect(layout(game)).toEqual(["torch pack 2 x4", "rope pack 4", "saw pack 1"]);
    await game.play(move("saw", "pack", 2));
    expect(layout(game)).toEqual(["torch pack 1 x4", "rope pack 4", "saw pack 3"]);
  });

  test("in a fight it has to be rummaged in", async () => {
    const game = await packed().begin();
    expect(await game.refusal(move("rope", "worn"))).toBe("mustRummage");
    expect(await game.refusal(move("saw", "pack", 1))).toBe("inAFight");
  });

  test("a million of something is one line", async () => {
    const game = new Game({
      hero: hero({ nail: ["gear", { place: "pack", quantity: 1_000_000 }], rope: ["gear", { place: "pack" }] }),
    });
    await game.play(move("nail", "worn"));
    expect(layout(game)).toEqual(["nail pack 1 x999999", "rope pack 1000000", "nail worn 1"]);
  });
});

describe("giving", () => {
  test("an item moves with its notches, and undo brings it back", async () => {
    const game = new Game({ hero: hero({ sword: ["weapon", { notches: 2, slot: 1 }] }), chest: { type: "container" } });
    const before = game.stored;
    await game.play({ type: "give", who: "hero", item: "sword", target: "chest" });
    expect(layout(game)).toEqual([]);
    expect(game.person("chest").items).toMatchObject([{ name: "sword", notches: 2, place: "pack" }]);
    await game.undo();
    expect(game.stored).toEqual(before);
  });

  test("only the GM gives back what is lost", async () => {
    const game = new Game({ hero: hero({ hat: ["gear", { place: "lost" }] }) });
    expect(await game.refusal(move("hat", "worn"))).toBe("itemLost");
    expect(await game.refusal({ type: "recover", who: "hero", item: "hat" }, {}, playerOf("hero"))).toBe("gmOnly");
    await game.play({ type: "recover", who: "hero", item: "hat" });
    expect(layout(game)).toEqual(["hat worn 1"]);
  });
});

describe("money", () => {
  test("buying makes change, and prices follow Quality", async () => {
    const game = new Game({ hero: hero({}, { coins: { gold: 1, copper: 3 } }) });
    game.store.addItem(null, "rapier", "weapon", { price: 15 });
    await game.play({ type: "buy", who: "hero", wares: "rapier", quality: 4 });
    expect(game.person("hero").coins).toEqual({ gold: 0, silver: 39, copper: 0 });
    expect(game.item("hero", "rapier")).toMatchObject({ quality: 4, hand: "main" });
    expect(await game.send({ type: "buy", who: "hero", wares: "rapier", quality: 1, quantity: 2 })).toMatchObject({
      reason: "cannotAfford",
      amount: 210,
    });
  });

  test("repair is paid from the purse and then the bank, at the GM's price if one is named", async () => {
    const broken = ["weapon", { damage: "d8", notches: 3, broken: true, price: 20 }] as const;
    const game = new Game({
      hero: hero({ sword: [...broken], axe: [...broken] }, { coins: { silver: 2 }, bank: { gold: 1 } }),
    });
    await game.play({ type: "repair", who: "hero", item: "sword" });
    expect(game.item("hero", "sword")).toMatchObject({ notches: 0, broken: false });
    expect([worthOf(game.person("hero").coins), worthOf(game.person("hero").bank)]).toEqual([0, 460]);
    expect(await game.refusal({ type: "repair", who: "hero", item: "axe", price: 0 }, {}, playerOf("hero"))).toBe(
      "gmOnly",
    );
    await game.play({ type: "repair", who: "hero", item: "axe", price: 455 });
    expect(game.person("hero").bank).toEqual({ gold: 0, silver: 0, copper: 5 });
  });
});

describe("missiles and light", () => {
  test("a bow uses worn arrows, and one thrown knife leaves its bundle", async () => {
    const bow = ["weapon", { kind: "bow", ammunition: "Arrows" }] as const;
    const knives = ["weapon", { quantity: 3, bundle: 10, range: { short: 10 } }] as const;
    const game = new Game({
      hero: hero({ bow: [...bow], arrows: ["gear", { supply: "arrows", bundle: 20 }], knife: [...knives] }),
      foe: flesh(99),
    });
    const shoot = { type: "attack", who: "hero", target: "foe", weapon: "bow" } as const;
    await game.play(shoot, { attack: 10 });
    expect(await game.refusal(shoot)).toBe("noAmmunition");
    await game.play({ ...shoot, weapon: "knife", grip: "thrown" }, { attack: 2 });
    expect(layout(game).slice(2)).toEqual(["knife worn 3 x2", "knife dropped 0"]);
    expect(game.person("hero").items.slice(2)).toMatchObject([{ notches: 0 }, { notches: 3 }]);
  });

  test("a torch burns away, and a lantern takes another flask", async () => {
    const game = new Game({
      hero: hero({
        torch: ["gear", { place: "pack", quantity: 2, bundle: 3, light: { radius: 30, turns: 1 } }],
        lantern: ["gear", { light: { radius: 30, turns: 1, fuel: "oil" } }],
        oil: ["gear", { supply: "oil" }],
      }),
    });
    const light = (item: string) => ({ type: "light", who: "hero", item, lit: true }) as const;
    const travel = { type: "passTime", people: ["hero"], span: "travel" } as const;
    await game.play([light("torch"), light("lantern")]);
    expect(typesOf(await game.play({ ...travel, people: ["hero"] }))).toEqual(["timePassed", "burntOut", "burntOut"]);
    await game.play([light("lantern"), { ...travel, people: ["hero"] }]);
    expect(layout(game)).toEqual(["torch pack 1", "lantern worn 1", "oil worn 0 x0"]);
    expect(await game.refusal(light("lantern"))).toBe("noFuel");
    expect(game.world.time).toBe(1200);
  });
});
