import { describe, expect, test } from "vitest";
import { type Game, playerOf, SWORD, typesOf, type Member } from "../../../tests/support/game.ts";
import { claw, feature, hazardOn, skirmish } from "../../../tests/support/powers.ts";
import { fromStored } from "../events.ts";
import { speedOf } from "../gear/load.ts";
import { BODY_PARTS } from "../state/names.ts";
import { PRESETS } from "../state/settings.ts";

const weapon = (data: object = {}): ["weapon", object] => ["weapon", data];
const DAGGER = weapon({ damage: "d4", hand: "off" });
const PIKE = weapon({ damage: "d10", twoHanded: true });
const SHIELD = ["armour", { kind: "shield" }];
const HOOK = weapon({ damage: "d4", tiny: true, replaces: "hand" });
const PEG = ["gear", { tiny: true, replaces: "leg" }];
const BOTH_ARMS = ["leftArm", "rightArm"];
const HIT = { attack: 19, damage: 1 };

const lasting = (place: string) => ({ place, lasting: true });
const maim = (place: string, who = "anne") => ({ type: "setWound", who, wound: lasting(place) });
const attack = (more = {}) => ({ type: "attack", who: "anne", target: "thug", ...more });
const move = (item: string, to: string) => ({ type: "move", who: "anne", item, to });
const woundAt = (place: string) => ({ attack: 19, damage: 8, woundPlace: BODY_PARTS.indexOf(place) + 1 });
const thugStrikes = attack({ who: "thug", target: "anne" });

/** Anne, with lasting wounds in those places. */
const maimed = (places: string[], items: Member["items"] = { sword: SWORD }, settings = {}) =>
  skirmish({ anne: { wounds: places.map(lasting), items } }, settings);

/** Where each thing is: the hand that holds it, or else its place. */
const gearOf = (game: Game, id = "anne") =>
  Object.fromEntries(
    game.person(id).items.map(({ name, place, hand }) => [name, place === "worn" && hand !== "none" ? hand : place]),
  );

describe("taking a wound", () => {
  test.each([true, false])("with maiming %s, that is whether it lasts; and it undoes", async (maiming) => {
    const game = await maimed([], { sword: SWORD }, { maiming }).begin();
    const before = game.stored;
    await game.play(thugStrikes, woundAt("rightArm"));
    expect(game.person("anne").wounds).toMatchObject([{ place: "rightArm", lasting: maiming }]);
    expect(gearOf(game)).toEqual({ sword: maiming ? "dropped" : "main" });
    await game.undo();
    expect(game.stored).toEqual(before);
  });

  test("maiming is off in a stored world, and only Last Gasp turns it on", () => {
    expect(skirmish().world.settings.maiming).toBe(false);
    expect(Object.keys(PRESETS).filter((name) => PRESETS[name].maiming)).toEqual(["lastGasp"]);
  });

  test.each([
    ["a blow", thugStrikes, "thug"],
    ["a power", { type: "use", who: "thug", item: "blast", targets: ["anne"] }, "thug"],
    ["a hazard", hazardOn("anne", { does: "harm", dice: "10" }), ""],
  ])("from %s, it records who dealt it", async (_source, command, by) => {
    const game = skirmish({ thug: { items: { sword: SWORD, blast: feature({ does: "harm", dice: "10" }) } } });
    game.store.nameOf = (id) => id.toUpperCase();
    await game.play(command, woundAt("face"));
    await game.play({ type: "setWound", who: "anne", index: 0, wound: { lasting: true, note: "Ear to lip" } });
    expect(game.person("anne").wounds).toMatchObject([{ by, byName: by.toUpperCase() }]);
  });

  test("it does not record the name of someone hidden", async () => {
    const game = skirmish();
    game.store.isHidden = (id) => id === "thug";
    await game.play(thugStrikes, woundAt("face"));
    expect(game.person("anne").wounds).toMatchObject([{ byName: "" }]);
  });

  test.each([
    ["face", "Ear to lip."],
    ["eye", undefined],
  ])("the card for the %s gives the table's line, if it has one", async (place, line) => {
    const game = skirmish();
    const results = [{ from: 10, to: 10, name: "Face", text: "Ear to lip." }];
    game.store.tables = { seriouswounds: { name: "Wounds", formula: "1d4", results } };
    const wounded = fromStored(await game.play(thugStrikes, woundAt(place))).find(({ type }) => type === "wounded");
    expect([wounded.place, wounded.line]).toEqual([place, line]);
  });

  test("healing and sleep do not give back a limb", async () => {
    const game = maimed(["foot"]);
    await game.play([
      { type: "heal", who: "anne", amount: 5 },
      { type: "passTime", people: ["anne"], span: "night" },
    ]);
    expect(game.person("anne").wounds).toMatchObject([{ treated: true, lasting: true }]);
  });
});

describe("the GM's click", () => {
  test.each([
    [["leftArm"], { sword: "main", dagger: "dropped" }],
    [["hand"], { sword: "main", dagger: "dropped" }],
    [["shoulder"], { sword: "main", dagger: "dropped" }],
    [["rightArm"], { sword: "dropped", dagger: "main" }],
    [["rightArm", "rightArm"], { sword: "dropped", dagger: "main" }],
    [["leftArm", "leftArm"], { sword: "main", dagger: "dropped" }],
    [BOTH_ARMS, { sword: "dropped", dagger: "dropped" }],
    [["rightArm", "hand"], { sword: "dropped", dagger: "dropped" }],
    [["belly", "chest", "face", "head", "eye", "foot"], { sword: "main", dagger: "off" }],
  ])("on %j leaves %j, and undoes", async (places, gear) => {
    const game = maimed([], { sword: SWORD, dagger: DAGGER });
    const before = game.stored;
    await game.play(places.map((place) => maim(place)));
    expect(gearOf(game)).toEqual(gear);
    await game.undo();
    expect(game.stored).toEqual(before);
  });

  test("on either arm drops a two-handed weapon", async () => {
    for (const place of BOTH_ARMS) {
      const game = maimed([], { pike: weapon({ twoHanded: true, hand: "main" }) });
      await game.play(maim(place));
      expect(gearOf(game)).toEqual({ pike: "dropped" });
    }
  });

  test("can be taken back, which gives back the hand", async () => {
    const game = maimed(["hand"], { pike: PIKE });
    await game.play([{ type: "setWound", who: "anne", index: 0, wound: { lasting: false } }, move("pike", "main")]);
    expect(gearOf(game)).toEqual({ pike: "main" });
  });

  const edit = (index: number, wound: object | null) => ({ type: "setWound", who: "anne", index, wound });

  test.each([
    ["cannot add a lasting wound", maim("eye"), "gmOnly"],
    ["cannot make a wound last", edit(0, { lasting: true }), "gmOnly"],
    ["cannot make one stop lasting", edit(1, { lasting: false }), "gmOnly"],
    ["cannot move one", edit(1, { place: "face" }), "gmOnly"],
    ["cannot remove one", edit(1, null), "gmOnly"],
    ["cannot remove one along with the wound above it", [edit(0, null), edit(0, null)], "gmOnly"],
    ["can describe one", edit(1, { note: "A shark" }), "done"],
    ["can remove a wound that does not last", edit(0, null), "done"],
  ])("a player %s", async (_what, commands, reply) => {
    const game = skirmish({ anne: { wounds: [{ place: "face" }, lasting("hand")] } });
    expect(await game.refusal(commands, {}, playerOf("anne"))).toBe(reply);
  });
});

describe("a lost hand", () => {
  const ITEMS = {
    sword: weapon({ damage: "d8" }),
    knife: weapon({ range: { short: 10 } }),
    pike: PIKE,
    shield: SHIELD,
    bow: weapon({ kind: "bow", twoHanded: true }),
    pistol: weapon({ kind: "firearm", loaded: false }),
    musket: weapon({ kind: "firearm", loaded: false, twoHanded: true }),
    fangs: claw({}),
  };

  test.each([
    [move("sword", "main"), "done", "noHands"],
    [move("sword", "off"), "oneHand", "noHands"],
    [move("shield", "off"), "oneHand", "noHands"],
    [move("pike", "main"), "oneHand", "noHands"],
    [attack({ weapon: "sword" }), "done", "noHands"],
    [attack({ weapon: "sword", target: "" }), "done", "noHands"],
    [attack({ weapon: "knife", grip: "thrown" }), "done", "noHands"],
    [attack({ weapon: "pike" }), "oneHand", "noHands"],
    [attack({ weapon: "bow" }), "oneHand", "noHands"],
    [attack({ weapon: "musket", grip: "club" }), "oneHand", "noHands"],
    [attack({ weapon: "pike", type: "gambit" }), "oneHand", "noHands"],
    [attack({ weapon: "fangs" }), "done", "done"],
    [{ type: "reload", who: "anne", item: "pistol" }, "done", "noHands"],
    [{ type: "reload", who: "anne", item: "musket" }, "oneHand", "noHands"],
  ])("%j is %s with one hand and %s with none, even with wounds off", async (command, withOne, withNone) => {
    const games = [["hand"], BOTH_ARMS].map((places) => maimed(places, ITEMS, { wounds: false }));
    expect(await Promise.all(games.map((game) => game.refusal(command)))).toEqual([withOne, withNone]);
  });

  test("does not riposte with a two-handed weapon", async () => {
    const game = await maimed(["hand"], ITEMS).begin();
    await game.play(thugStrikes, { attack: 5 });
    expect(await game.refusal({ type: "riposte", who: "anne", weapon: "pike" })).toBe("oneHand");
    const [blow] = fromStored(await game.play({ type: "riposteTogether", people: ["anne"] }, HIT));
    expect(blow.weapon).toBe("sword");
  });

  test.each([
    [["hand"], { shield: "worn", pike: "worn", sword: "main" }],
    [BOTH_ARMS, { shield: "worn", pike: "worn", sword: "worn" }],
  ])("without %j, what is given, bought or picked up and cannot be held is worn", async (places, gear) => {
    const wares = { shield: ["armour", { kind: "shield" }], pike: PIKE, sword: weapon() };
    const commands = (make) => Object.keys(wares).map(make);
    const wounds = places.map(lasting);

    const given = skirmish({ anne: { wounds, items: {} }, bart: { items: wares } });
    await given.play(commands((item) => ({ type: "give", who: "bart", target: "anne", item })));

    const bought = maimed(places, {});
    for (const [id, [type, data]] of Object.entries(wares)) bought.store.addItem(null, id, type, data);
    await bought.play(commands((id) => ({ type: "buy", who: "anne", wares: id, free: true })));

    const fallen = Object.entries(wares).map(([id, [type, data]]) => [
      id,
      [type, { ...data, place: "dropped", hand: id === "shield" ? "off" : "main" }],
    ]);
    const found = maimed(places, Object.fromEntries(fallen));
    await found.play(commands((item) => ({ type: "pickUp", who: "anne", item })));

    expect([gearOf(given), gearOf(bought), gearOf(found)]).toEqual([gear, gear, gear]);
  });

  test("drops what an edit on the sheet has put in it", async () => {
    const game = maimed(["hand"], { sword: SWORD, shield: SHIELD });
    game.store.docs.get("anne.Item.shield").system.hand = "off";
    await game.writer.upkeep({ people: ["anne"], editor: "player" });
    expect(gearOf(game)).toEqual({ sword: "main", shield: "dropped" });
  });

  test("does not stop a torch from being lit", async () => {
    const game = maimed(["hand"], { sword: SWORD, torch: ["gear", { light: { radius: 30 } }] });
    await game.play({ type: "light", who: "anne", item: "torch", lit: true });
    expect(game.item("anne", "torch")).toMatchObject({ place: "worn", light: { lit: true } });
  });

  test.each([
    [
      "a routine",
      { pike: weapon({ twoHanded: true, routine: 1 }), fangs: claw({}, { routine: 2 }) },
      ["fangs", "fangs"],
    ],
    ["a choice of weapon", { pike: PIKE, knife: weapon() }, ["knife"]],
    ["picking up", { pike: weapon({ twoHanded: true, place: "dropped" }) }, [undefined]],
  ])("on an automatic turn, %s leaves out what cannot be held", async (_what, items, used) => {
    const game = await skirmish({ thug: { wounds: [lasting("hand")], items } }).begin();
    const turn = { type: "attackTogether", members: [{ who: "thug" }] };
    const events = fromStored(await game.play(turn, { attack: [19, 19], damage: [1, 1] }));
    expect(events.filter(({ type }) => type === "hit").map(({ weapon }) => weapon)).toEqual(used);
  });

  test("cannot make the split that was declared before it was lost", async () => {
    const game = await maimed([], { sword: SWORD, dagger: DAGGER }).begin({ declaring: true });
    await game.play([{ type: "declare", who: "anne", action: "split" }, { type: "closeDeclarations" }, maim("hand")]);
    const blows = [{ target: "thug" }, { target: "thug" }];
    expect(await game.refusal({ type: "series", form: "split", who: "anne", blows })).toBe("needsTwoWeapons");
    expect(await game.refusal(attack())).toBe("done");
  });
});

describe("a hook", () => {
  async function hooked(places = ["hand"], items: Member["items"] = { sword: SWORD, pike: PIKE }) {
    const game = maimed(places, items);
    game.store.addItem(null, "hook", ...HOOK);
    await game.play({ type: "buy", who: "anne", wares: "hook", free: true });
    return { game, hook: game.item("anne", "hook").id };
  }

  test("takes the place of the off hand, and holds nothing", async () => {
    const { game, hook } = await hooked();
    expect(gearOf(game)).toEqual({ sword: "main", pike: "worn", hook: "off" });
    expect(await game.refusal(move("pike", "main"))).toBe("oneHand");
    expect(await game.refusal(move("sword", "off"))).toBe("oneHand");
    expect(await game.refusal(move(hook, "main"))).toBe("partOfTheBody");
  });

  test("guards, and strikes as the second of two weapons", async () => {
    const { game } = await hooked();
    await game.begin();
    expect(fromStored(await game.play(thugStrikes, { attack: 5 }))[0].defense).toBe(13);
    await game.play([
      { type: "endRound", round: 1 },
      { type: "declare", who: "anne", action: "split" },
      { type: "closeDeclarations" },
    ]);
    const split = { type: "series", form: "split", who: "anne", blows: [{ target: "thug" }, { target: "thug" }] };
    const hits = fromStored(await game.play(split, { attack: [19, 19] })).filter(({ type }) => type === "hit");
    expect(hits).toMatchObject([{ weapon: "sword" }, { weapon: "hook" }]);
  });

  test("serves someone with no hands, and cannot be knocked away", async () => {
    const { game, hook } = await hooked(BOTH_ARMS, {});
    expect(await game.refusal({ ...thugStrikes, manoeuvre: "disarm" })).toBe("nothingToDisarm");
    expect(typesOf(await game.play(attack({ weapon: hook }), HIT))).toContain("hit");
    expect(gearOf(game)).toEqual({ hook: "off" });
  });

  test("is what someone with no hands attacks with, unless they name another", async () => {
    const { game } = await hooked(BOTH_ARMS, {});
    expect(fromStored(await game.play(attack(), HIT))[0].weapon).toBe("hook");
  });
});

describe("a lost leg", () => {
  const charge = attack({ manoeuvre: "charge" });
  const pegs = (data: object) => ({ peg: ["gear", { ...PEG[1], ...data }] });

  test.each([
    [["leftLeg"], {}, 60, "lame"],
    [["rightLeg"], {}, 60, "lame"],
    [["foot"], {}, 60, "lame"],
    [["foot"], pegs({}), 60, "done"],
    [["foot"], pegs({ place: "pack" }), 60, "lame"],
    [["leftLeg", "leftLeg"], pegs({}), 60, "done"],
    [["leftLeg", "rightLeg"], pegs({}), 60, "lame"],
    [["leftLeg", "rightLeg"], pegs({ quantity: 2 }), 60, "done"],
    [["foot"], { anvil: ["gear", { place: "pack" }] }, 45, "lame"],
    [["belly", "hand", "eye"], {}, 120, "done"],
  ])("%j with %j moves at %i', and a charge is: %s", async (places, items, speed, reply) => {
    const game = maimed(places, items, { wounds: false });
    expect([speedOf(game.world, game.person("anne")), await game.refusal(charge)]).toEqual([speed, reply]);
  });

  test("cannot declare a charge, and is not bound by one declared before", async () => {
    const game = await maimed([]).begin({ declaring: true });
    const declare = { type: "declare", who: "anne", action: "charge" };
    await game.play([declare, maim("foot")]);
    expect(await game.refusal(declare)).toBe("lame");
    await game.play({ type: "closeDeclarations" });
    expect([await game.refusal(charge), await game.refusal(attack())]).toEqual(["lame", "done"]);
  });

  test.each([{ type: "mobTurn" }, { type: "attackTogether", manoeuvre: "charge" }])(
    "attacks in place of its declared charge on $type",
    async (command) => {
      const game = await skirmish().begin({ declaring: true });
      const waits = ["anne", "bart"].map((who) => ({ type: "other", who, action: "move" }));
      const declare = { type: "declare", who: "thug", action: "charge", target: "anne" };
      await game.play([declare, { type: "closeDeclarations" }, ...waits, maim("foot", "thug")]);
      const [blow] = fromStored(await game.play({ ...command, members: [{ who: "thug" }] }, HIT));
      expect(blow).toMatchObject({ type: "hit", manoeuvre: "attack" });
    },
  );
});

test.each([
  [{ kind: "bow" }, "plain", -2],
  [{ kind: "firearm" }, "plain", -2],
  [{ range: { short: 10 } }, "thrown", -2],
  [{ kind: "firearm" }, "club", 0],
  [{}, "plain", 0],
])("a lost eye changes an attack with %j, held %s, by %i", async (data, grip, change) => {
  async function totalWith(wound: object) {
    const game = skirmish({ anne: { wounds: [wound], items: { arm: weapon(data) } } });
    return fromStored(await game.play(attack({ weapon: "arm", grip }), HIT))[0].total;
  }
  expect((await totalWith(lasting("eye"))) - (await totalWith({ place: "eye" }))).toBe(change);
});
