// Events of every type are played, and all that the player's page ever shows is searched for secrets.
import { EVENT_TYPES, EVENTS, fromStored } from "../../src/rules/events.ts";
import { describe } from "../../src/rules/state/describe.ts";
import {
  act,
  appWindow,
  closeWindows,
  combatantRow,
  control,
  itemUuid,
  lastCard,
  openFromDirectory,
  openSheet,
  powerRow,
  screenshot,
  setDice,
  setRollMode,
  setSetting,
  target,
  token,
  tracker,
  update,
  uuidOf,
  waitForCard,
} from "./support/page.ts";
import { watch } from "./support/secrets.ts";
import { createActors, feature, flesh, foe, gear, hero, startCombat, sword } from "./support/setup.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, test } from "./support/table.ts";

const secretKit = () => [
  { ...sword(), name: "ZZblade" },
  gear("ZZtorch", { light: { radius: 30 } }),
  { name: "ZZhex", type: "spell", system: { prepared: 3 } },
  feature("ZZcurse", { condition: "marked", bonus: { saves: -1 }, lasts: { dice: "1", unit: "turns" } }),
];
const cast = () => [
  hero({ ...flesh(200), override: { fast: 9 } }),
  // She is seen, under the name on her token. Her Flesh, Grit and Defense are secret.
  foe("ZZcountess", { ...flesh(3700, 4150), grit: { value: 1, max: 610 }, override: { hitDie: 999 }, morale: 7 }, [
    sword(),
  ]),
  { ...foe("ZZlurker", { ...flesh(3750), coins: { silver: 9 } }, secretKit()), hidden: true },
];

async function setUp(table) {
  const gm = await table.join("gm");
  await createActors(gm, cast());
  await setSetting(gm, "hideDefense", true);
  await setDice(gm, { initiative: [1, 6, 5], defense: [2, 530, 2] });
  const absent = await gm.evaluate(async (items) => {
    await canvas.scene.tokens.getName("ZZcountess").update({ name: "Lady" });
    const system = { flesh: { value: 3701, max: 4101 } };
    const vashti = await Actor.implementation.create({ name: "ZZvashti", type: "npc", system, items });
    const rival = await Actor.implementation.create({ name: "ZZrival", type: "character", system });
    const scene = await Scene.implementation.create({ name: "Crypt", padding: 0, tokenVision: false });
    const [ghoul] = await scene.createEmbeddedDocuments("Token", [{ name: "ZZghoul", actorId: vashti.id }]);
    const { combatants } = game.combat;
    const faces = (name) => ({ initiativeFace: name === "Hero" ? 1 : 6, defenseFace: name === "Lady" ? 530 : 2 });
    await game.combat.updateEmbeddedDocuments(
      "Combatant",
      combatants.map(({ id, token }) => ({
        _id: id,
        initiative: faces(token.name).initiativeFace,
        system: faces(token.name),
      })),
    );
    return [vashti.uuid, rival.uuid, ghoul.actor.uuid];
  }, secretKit());
  const player = await table.join("player1");
  const [who, lady, lurker] = await Promise.all(["Hero", "Lady", "ZZlurker"].map((name) => uuidOf(gm, name)));
  const play = async (commands, faces = {}) => {
    await setDice(gm, faces);
    for (const command of [commands].flat()) expect(await act(gm, command), JSON.stringify(command)).toBe(true);
  };
  return { gm, player, who, lady, lurker, absent, play, leaks: await watch(player) };
}

test("no secret shows to a player in play", { tag: ["@table", "@v13"] }, async ({ table }) => {
  const { gm, player, who, lady, lurker, absent, leaks, play } = await setUp(table);
  const gmsView = await watch(gm);
  const party = await openFromDirectory(player, "party");
  await showTab(player, "chat");
  for (const each of absent) {
    await play([
      { type: "heal", who: each, amount: 9 },
      { type: "setFlesh", who: each, value: 3700 },
      { type: "save", who: each, save: "poison" },
    ]);
  }
  await expect(party.locator("tbody tr")).toHaveCount(1);
  await closeWindows(player);
  await play({ type: "begin" });
  await play([
    { type: "declare", who: lady, action: "improveDefense" },
    { type: "declare", who: lurker, action: "gambit", target: who, words: "ZZnoose" },
    { type: "closeDeclarations" },
    { type: "gambit", who: lurker, target: who, words: "ZZnoose" },
    { type: "setFlesh", who: lady, value: 3700 + 414 },
  ]);
  await play({ type: "heal", who: lady, amount: 1 });
  await play([
    { type: "hurt", who: lady, amount: 48 },
    { type: "heal", who: lady, amount: 99 },
  ]);
  await target(player, "Lady");
  await control(combatantRow(player, "Hero"), "attack").click();
  await setDice(gm, { attack: 20, damage: 8 });
  await waitForCard(gm, () => control(appWindow(player, "attack"), "strike").click());
  await play({ type: "endRound", round: 1 });

  await setRollMode(gm, "gm");
  await play({ type: "declare", who: lady, action: "gambit", target: who, stance: 7, words: "ZZplot" });
  await expect(combatantRow(player, "Lady")).toContainText("Declared in private");
  await expect(combatantRow(player, "Lady")).not.toContainText(/Hero|Aggressive/);
  await control(combatantRow(player, "Hero"), "declare").click();
  await setRollMode(gm, "blind");
  await setSetting(gm, "defense", "contested");
  await play({ type: "closeDeclarations" });
  await closeWindows(player);
  await update(gm, who, { "system.bonus.defense": 35 });
  await play({ type: "attack", who: lady, target: who, situational: 30 }, { attack: 10, defense: 1 });
  await expect(combatantRow(player, "Hero")).toContainText("A blow from Lady will hit.");
  await expect(control(combatantRow(player, "Hero"), "parry")).toHaveText("Parry");
  await screenshot(player, "secret-blow");
  await setDice(gm, { parry: 20 });
  await waitForCard(gm, () => control(combatantRow(player, "Hero"), "parry").click());

  await setRollMode(gm, "public");
  await play({ type: "attack", who: lurker, target: who }, { attack: 20, damage: 8 });
  const item = (await itemUuid(gm, "ZZlurker", "ZZtorch")).split(".").pop();
  await play([
    { type: "light", who: lurker, item, lit: true },
    { type: "giveCoins", who: lurker, target: who, coins: { silver: 2 } },
  ]);
  await token(player, "Hero").click({ button: "right" });
  await player.locator(".nb-hud button").first().waitFor();
  await play([
    { type: "endFight", people: [who, lady, lurker] },
    { type: "heal", who: lady, amount: 1 },
  ]);
  await play({ type: "passTime", people: [who, lady, lurker, ...absent], span: "rest" }, { grit: 975 });
  await control(await openSheet(player, "Hero", "gear"), "coins").click();
  await appWindow(player, "coins").waitFor();

  expect(await leaks()).toEqual([]);
  // The search can find them: the GM's page had every kind.
  const found = (await gmsView()).join();
  for (const marker of ["ZZvashti", "ZZghoul", "ZZrival", "ZZblade", "ZZnoose", "ZZplot", "4150", "530", "47", "975"])
    expect(found).toContain(marker);
});

test("no secret shows to a player when powers are used", { tag: "@table" }, async ({ table }) => {
  const { gm, player, who, lady, lurker, leaks, play } = await setUp(table);
  const gmsView = await watch(gm);
  const curse = (await itemUuid(gm, "ZZlurker", "ZZcurse")).split(".").pop();
  const venom = { save: "poison", condition: "poisoned", lasts: { dice: "1d100", unit: "turns" } };
  await update(gm, lady, { "system.override.poison": 47, "system.bonus.saves": 30, "system.immune": ["asleep"] });
  await gm.evaluate(
    ([id, items]) => fromUuidSync(id).createEmbeddedDocuments("Item", items).then(Boolean),
    [who, [feature("Sting", venom), feature("Lullaby", { condition: "asleep" })]],
  );
  await play({ type: "use", who: lurker, item: curse, targets: [who, lady, lurker] });
  await play({ type: "use", who: lurker, item: curse });
  await play([{ type: "begin" }, { type: "closeDeclarations" }, { type: "save", who, save: "magic" }]);
  await play({ type: "hazard", people: [lady, lurker], power: { does: "heal", dice: "1d999" } });
  await play({ type: "hazard", people: [lady], power: { bonus: { defense: 47 } }, words: "Ward" });
  await target(player, "Lady");
  const sheet = await openSheet(player, "Hero");
  await expect(powerRow(sheet, "Sting").locator(".nb-aim")).toHaveText("On Lady");
  await expect(powerRow(sheet, "Lullaby").locator(".nb-aim")).toHaveText("On Lady");
  await setDice(gm, { save: 1, onset: 47 });
  await waitForCard(gm, () => control(powerRow(sheet, "Sting"), "use").click());
  await play({ type: "hazard", people: [lady], power: { condition: "asleep" } });
  await expect(lastCard(player)).toContainText("Lady is unaffected.");
  await expect(lastCard(gm)).toContainText("Lady is immune.");
  await setRollMode(gm, "blind");
  await play({ type: "hazard", people: [who], power: { condition: "marked", bonus: { attack: 1 } }, words: "ZZpox" });
  await setRollMode(gm, "public");
  await play({ type: "endFight", people: [who, lady, lurker] });
  await play([
    { type: "attack", who },
    { type: "passTime", people: [who, lady, lurker], span: "rest" },
  ]);
  await play({ type: "liftCondition", who, condition: "marked", name: "ZZpox" });

  expect(await leaks()).toEqual([]);
  const found = (await gmsView()).join();
  for (const marker of ["ZZcurse", "ZZpox", "needing 47", "47 Turns to live", "+47 to defence"])
    expect(found).toContain(marker);
});

test("no secret shows to a player in a duel, its scars or its closing card", { tag: "@table" }, async ({ table }) => {
  const { gm, player, who, lady, lurker, leaks, play } = await setUp(table);
  const gmsView = await watch(gm);
  await setSetting(gm, "maiming", true);
  for (const each of [lady, lurker]) await update(gm, each, { "system.style": "reckless" });
  await play([
    { type: "begin", terms: "quarter" },
    { type: "declareByStyle", who: lady },
    { type: "declareByStyle", who: lurker },
    { type: "closeDeclarations" },
  ]);
  const charge = { type: "attack", target: who, manoeuvre: "charge" };
  await play({ ...charge, who: lurker }, { attack: 20, damage: 8, woundPlace: 10, save: 20 });
  await play([{ type: "endRound", round: 1 }, { type: "closeDeclarations" }]);
  await play({ type: "gambit", who: lurker, target: who, words: "ZZnoose" }, { attack: [1, 1] });
  await setDice(gm, { table: 9 });
  await waitForCard(gm, () => control(lastCard(gm), "gambit-fumble").click());
  await setRollMode(gm, "blind");
  await play({ type: "attack", who: lady, target: who }, { attack: 20, damage: 8, woundPlace: 9 });
  await setRollMode(player, "blind");
  await setDice(gm, { attack: [20, 20] });
  await act(player, { type: "gambit", who, target: lady });
  await expect(control(combatantRow(gm, "Hero"), "gambit-stun")).toBeVisible();
  await setRollMode(gm, "public");

  // The lurker still stands, and the fight ends for the players as if he were not there.
  await play({ type: "yield", who: lady });
  await expect(lastCard(player).locator(".nb-line").last()).toHaveText(
    "After 2 rounds, the day belongs to Hero. Lady has yielded, and lives to tell it.",
  );
  await expect(control(tracker(gm), "endRound")).toBeVisible();
  await expect(control(player, "gambit-stun")).toHaveCount(0);
  await expect(control(await openSheet(player, "Hero"), "wound-story").first()).toContainText("Dealt by Someone.");
  await expect(control(await openSheet(gm, "Hero"), "wound-story").first()).toContainText("Dealt by ZZlurker.");

  expect(await leaks()).toEqual([]);
  expect((await gmsView()).join()).toContain("ZZnoose");
  const reasonsSeenBy = (page) => page.evaluate(() => [...seen].filter((text) => /Straight in|Reckless/.test(text)));
  expect(await reasonsSeenBy(player)).toEqual([]);
  expect(await reasonsSeenBy(gm)).not.toEqual([]);
});

test("no type of event gives away someone hidden, or a secret figure", { tag: "@table" }, async ({ table }) => {
  const { gm, who, lady, lurker, leaks } = await setUp(table);
  const person = (id, name, more) => ({ id, name, hidden: false, party: false, ...more });
  const people = [
    person(who, "Hero", { party: true }),
    person(lady, "Lady"),
    person(lurker, "ZZlurker", { hidden: true }),
  ];
  const roll = (by, purpose, total) => ({
    who: by,
    purpose,
    sides: 999,
    faces: [total],
    terms: [{ label: "named", name: "ZZring", value: 0 }],
    natural: total,
    total,
  });
  /** The events whose figures are a foe's Flesh, Grit, countdown, Defense or saves. */
  const TELLING = [
    "pools",
    "healed",
    "rested",
    "stirred",
    "gained",
    "countdown",
    "dying",
    "armourDented",
    "inverted",
    "poisoned",
    "saveMade",
    "saveFailed",
    "bonus",
  ];
  const cardsFor = (type) => {
    const { entries } = EVENTS[type].schema;
    const sample = (values) => {
      const fields = EVENTS[type].names.map(([name, flat]) => {
        const how = describe(entries[name]).options?.[0] ?? "flesh";
        return [
          flat,
          {
            swing: "",
            unit: "rounds",
            how: type === "inverted" ? "improveDefense" : how,
            amount: 1,
            against: 1,
            ...values,
          }[flat],
        ];
      });
      return { type, ...Object.fromEntries(fields), sums: values.sums };
    };
    const hasWho = "who" in entries;
    const figures = TELLING.includes(type) && { amount: 3701, against: 4101 };
    const secretRolls = ["defense", "parry", "flesh", "grit", "hitDie", "healing", "save", "onset"].map((purpose) =>
      roll(lady, purpose, 531),
    );
    return [
      hasWho &&
        sample({ who: lurker, target: who, item: "ZZblade", words: "ZZwords", sums: [roll(lurker, "attack", 971)] }),
      sample({ who: lady, target: lurker, item: "Sword", words: "", sums: secretRolls, ...figures }),
    ].filter(Boolean);
  };
  const events = EVENT_TYPES.flatMap(cardsFor);
  expect(fromStored(events)).toHaveLength(events.length);
  const gmsView = await watch(gm);
  await gm.evaluate(
    async ([all, cast]) => {
      for (let at = 0; at < all.length; at += 12) {
        await ChatMessage.implementation.create({
          type: "card",
          system: { status: "told", cast, events: all.slice(at, at + 12) },
        });
      }
    },
    [events, people],
  );
  expect(await leaks()).toEqual([]);
  expect((await gmsView()).length).toBeGreaterThan(EVENT_TYPES.length);
});

test("a row and the cards after it follow a token that is hidden or revealed", { tag: "@v13" }, async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Thug"), { ...foe("Lurker"), hidden: true }]);
  await gm.evaluate(() =>
    canvas.scene
      .updateEmbeddedDocuments(
        "Token",
        canvas.scene.tokens
          .filter(({ name }) => name !== "Hero")
          .map(({ id, hidden }) => ({ _id: id, hidden: !hidden })),
      )
      .then(Boolean),
  );
  await expect(tracker(player).locator(".combatant .name")).toHaveText(["Hero", "Lurker"]);
  await setDice(gm, { attack: [5, 5] });
  for (const [name, told] of [
    ["Thug", "Someone"],
    ["Lurker", "Lurker"],
  ]) {
    await act(gm, { type: "attack", who: await uuidOf(gm, name), target: await uuidOf(gm, "Hero") });
    await expect(lastCard(player)).toContainText(`${told} misses Hero`);
  }
});

test("an automatic riposte is on the card of the blow that it answers, whatever the GM's roll mode", async ({
  table,
}) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Thug", { policy: { riposte: "auto" } })]);
  await setRollMode(gm, "blind");
  await setDice(gm, { attack: [5, 5] });
  await act(player, { type: "attack", who: await uuidOf(gm, "Hero"), target: await uuidOf(gm, "Thug") });
  await expect(lastCard(player)).toContainText(/Hero misses Thug.*Thug ripostes/s);
});
