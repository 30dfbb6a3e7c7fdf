import { readFileSync } from "node:fs";
import { bestiaryOf, nameAt } from "../support/bestiary.ts";
import {
  act,
  appWindow,
  clickGmControl,
  control,
  expectStored,
  fillField,
  lastCard,
  lastNotification,
  openFromDirectory,
  pasteInto,
  screenshot,
  setDice,
  uuidOf,
} from "./support/page.ts";
import { flesh, hero, setUpScene } from "./support/setup.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, test } from "./support/table.ts";

const fixture = (name: string) => readFileSync(`tests/fixtures/import/${name}`, "utf8");
const actors = (gm) =>
  gm.evaluate(() => Object.fromEntries(game.actors.map((actor) => [actor.name, actor.toObject().system])));

test("a pasted page is previewed with its guesses, and what cannot be read is named and kept", async ({ table }) => {
  const gm = await table.join("gm");
  const form = await openFromDirectory(gm, "import");
  const page = `${fixture("lines.txt")}\nGloom Moth: AC 5`;
  await control(form, "pasted").fill(page);
  await expect(form.locator(".nb-creature")).toHaveCount(5);
  await expect(form.locator(".nb-refusal")).toContainText('"Gloom Moth: AC 5" has too few figures');
  const hound = form.locator(".nb-creature", { hasText: "Bog Hound" });
  await expect(hound).toContainText(/armour \+3.*was read on the Lamentations scale/s);
  await screenshot(gm, "import");
  await control(hound, "scale").selectOption("ascending");
  await expect(hound).toContainText("armour +5");
  await control(form, "create").click();
  await expect(lastNotification(gm)).toContainText("7 actors are in the Actors tab.");
  await expect(control(form, "pasted")).toHaveValue(page);
  await expect(control(form, "create")).toHaveCount(0);
  expect(await actors(gm)).toMatchObject({
    "Bog Hound": { naturalArmour: 5, level: 2, rollsFlesh: true },
    "Toll Keeper": { naturalArmour: 2, flesh: { max: 12 }, rollsFlesh: false },
  });
});

test("exported actors and UTF-16 text come in as files, and too much is refused at once", async ({ table }) => {
  const gm = await table.join("gm");
  const form = await openFromDirectory(gm, "import");
  const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: "text/plain" });
  await control(form, "files").setInputFiles(file("huge.txt", Buffer.alloc(12_000_000, "a")));
  await expect(lastNotification(gm)).toContainText("Import it in parts.");
  await control(form, "files").setInputFiles([
    file("ose.json", Buffer.from(fixture("ose.json"))),
    file("rat.txt", Buffer.from("\ufeffSewer Rat: AC 9, HD 1, bite 1d3\r\n", "utf16le")),
  ]);
  await expect(form.locator(".nb-creature").last()).toContainText("Sewer Rat");
  await expect(form).toContainText("Gear has Quality 3 and no notches");
  const count = await form.locator(".nb-creature").count();
  await screenshot(gm, "import-files");
  await control(form, "create").click();
  await expect(form).toHaveCount(0);
  expect(Object.keys(await actors(gm))).toHaveLength(count);
});

const itemsOf = (gm, name: string) =>
  gm.evaluate(
    (of) => Object.fromEntries(game.actors.getName(of).items.map((item) => [item.name, item.toObject().system])),
    name,
  );

async function paste(gm, text: string) {
  const form = await openFromDirectory(gm, "import");
  await pasteInto(control(form, "pasted"), text);
  await form.locator(".nb-creature").first().waitFor();
  return form;
}

test("every figure is corrected in the preview, and the corrections outlast an edit of the text", async ({ table }) => {
  const gm = await table.join("gm");
  const form = await paste(gm, fixture("powers.md"));
  const spider = form.locator(".nb-creature", { hasText: "Pony-sized" });
  await expect(spider.locator("pre")).toContainText("| Hit Dice | 3* (14hp) |");
  await expect(spider.locator("mark")).toHaveText([/Poison, on bite.*1d4 Turns/]);
  await expect(spider).toContainText("Not understood, and left in its notes: Webs");
  await screenshot(gm, "import-powers");

  await control(spider, "correct").click();
  await fillField(control(spider, "morale"), "40");
  await expect(lastNotification(gm)).toContainText(/Morale.*2 to 12/);
  const typed = {
    name: "Rafter Spider",
    level: "4",
    flesh: "",
    armourBonus: "-1",
    morale: "7",
    "attack-damage": "2d6",
  };
  for (const [name, text] of Object.entries(typed)) await fillField(control(spider, name), text);
  await control(spider, "speed").fill("90");
  await control(spider, "speed").press("Enter");
  await control(spider, "listed-asleep").click();
  await control(spider, "add-attack").click();
  await fillField(control(spider, "attack-name").nth(1), "leg");
  await control(spider, "attack-power").nth(1).selectOption({ label: "Poison" });
  await control(spider, "edit-power").click();
  const power = appWindow(gm, "creature-power");
  await fillField(control(power, "power-saveModifier"), "-3");
  await screenshot(gm, "import-correcting");

  // The text is edited while the power's window is still open.
  await control(form, "pasted").fill(`Rat: AC 9, HD 1\n\n${fixture("powers.md").replace("Spider, Giant", "Spider")}`);
  await expect(form.locator(".nb-creature")).toHaveCount(4);
  await control(power, "apply").click();
  await expect(spider).toContainText(
    /Rafter Spider.*Level 4.*Flesh rolled.*armour −1.*morale 7.*speed 90.*on bite and leg.*−3/s,
  );
  await expect(spider.locator("mark")).toHaveCount(0);
  expect(await actors(gm)).toEqual({});

  const ghoul = form.locator(".nb-creature", { hasText: "Lean, grey" });
  await control(ghoul, "correct").click();
  await control(ghoul, "remove-attack").first().click();
  await expect(ghoul.locator("> .nb-stack")).not.toContainText("Paralysis, on");
  await control(ghoul, "revert").click();
  await expect(ghoul).toContainText("Paralysis, on claw");
  await control(form.locator(".nb-creature").first(), "chosen").uncheck();
  await expect(control(form, "create")).toHaveText("Create 3 creatures");
  await control(form, "create").click();
  await expect(form).toHaveCount(0);

  const made = await actors(gm);
  expect(Object.keys(made).sort()).toEqual(["Cinder Dragon", "Ghoul", "Rafter Spider"]);
  const figures = {
    level: 4,
    rollsFlesh: true,
    naturalArmour: -1,
    morale: 7,
    override: { speed: 90 },
    immune: ["asleep"],
  };
  expect(made["Rafter Spider"]).toMatchObject(figures);
  const venom = { save: "poison", saveModifier: -3, condition: "poisoned" };
  expect(await itemsOf(gm, "Rafter Spider")).toMatchObject({
    bite: { damage: "2d6", power: venom },
    leg: { power: venom },
  });
});

test(
  "a bestiary goes into a folder with a bar, and pasting it again offers to skip it",
  { tag: "@v13" },
  async ({ table }) => {
    test.slow();
    const gm = await table.join("gm");
    const form = await paste(gm, bestiaryOf(300));
    await expect(form).toContainText("1–50 of 300");
    await control(form, "next-page").click();
    await expect(form.locator(".nb-creature h2").first()).toHaveText(nameAt(50));
    await control(form, "only-doubtful").check();
    await expect(form).toContainText("51–100 of 120");
    await fillField(control(form, "folder"), "The Fens");
    await screenshot(gm, "import-bestiary");
    await control(form, "create").dblclick();
    await expect(gm.locator("#notifications")).toContainText(/Creating actors: \d+ of 300/);
    await expect(form).toHaveCount(0, { timeout: 60_000 });
    const folders = () => gm.evaluate(() => game.folders.map(({ name, contents }) => [name, contents.length]));
    expect(await folders()).toEqual([["The Fens", 300]]);

    await gm.evaluate((name) => game.actors.getName(name).update({ name: "Old Snapper" }).then(Boolean), nameAt(0));
    await paste(gm, bestiaryOf(302));
    await expect(form).toContainText("Skip the 300 that are already in the world");
    await screenshot(gm, "import-again");
    await control(form, "skip-existing").uncheck();
    await expect(control(form, "create")).toHaveText("Create 302 creatures");
    await control(form, "skip-existing").check();
    await expect(control(form, "create")).toHaveText("Create 2 creatures");
    await control(form, "create").click();
    await expect.poll(folders).toEqual([["The Fens", 302]]);

    const options = { folder: "The Fens", skipExisting: true };
    await gm.evaluate(
      ([text, given]) => game.system.api.importCreatures(text, given).then(Boolean),
      [bestiaryOf(303), options],
    );
    expect(await folders()).toEqual([["The Fens", 303]]);
  },
);

test("a player who may create actors imports with no folder, and learns of no hidden actor", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async (name) => {
    await game.users.getName("Player 1").update({ permissions: { ACTOR_CREATE: true } });
    await Actor.implementation.create({ name, type: "npc" });
  }, nameAt(0));
  const player = await table.join("player1");
  const owned = () => player.evaluate(() => game.actors.filter(({ isOwner }) => isOwner).map(({ folder }) => !!folder));
  const form = await paste(player, bestiaryOf(3));
  await expect.soft(control(form, "create")).toHaveText("Create 3 creatures");
  await expect.soft(control(form, "skip-existing")).toHaveCount(0);
  await expect.soft(control(form, "folder")).toHaveCount(0);
  await screenshot(player, "import-player");
  await control(form, "create").click();
  await expect.poll(owned).toEqual([false, false, false]);

  await player.evaluate(
    (text) => game.system.api.importCreatures(text, { folder: "Mine", skipExisting: true }).then(Boolean),
    bestiaryOf(4),
  );
  expect(await owned()).toEqual([false, false, false, false]);
});

test("speeds that a book gives by the round are marked, and tripled with one click", async ({ table }) => {
  const gm = await table.join("gm");
  const form = await paste(
    gm,
    "Fen Ape\nLair Group: 2d4\nMove: 40 ft.\nArmor Class: 6\nHit Dice: 4 (18 HP)\nAttacks: Bite (1d4)",
  );
  await expect(form.locator("mark")).toHaveText("speed 40′");
  await control(form, "triple-speeds").click();
  await expect(form.locator(".nb-creature")).toContainText("speed 120′");
  await expect(control(form, "triple-speeds")).toHaveCount(0);
  await control(form, "files").setInputFiles({
    name: "book.pdf",
    mimeType: "application/pdf",
    buffer: Buffer.from("%PDF-1.7\n"),
  });
  await expect(lastNotification(gm)).toContainText("That is not plain text.");
  await expect(form.locator(".nb-creature")).toHaveCount(1);
});

test("a pasted spider, ghoul and dragon poison, paralyse and breathe, in the forecast and in a fight", async ({
  table,
}) => {
  test.slow();
  const { gm, player } = await setUpScene(
    table,
    [hero({ ...flesh(200), policy: { parry: "never", riposte: "never" } })],
    true,
  );
  await control(await paste(gm, fixture("powers.md")), "create").click();
  await expect(lastNotification(gm)).toContainText("3 actors are in the Actors tab.");
  await gm.evaluate(async () => {
    for (const [index, name] of ["Spider, Giant", "Ghoul", "Cinder Dragon"].entries()) {
      const made = await game.actors.getName(name).getTokenDocument({ x: 300 + 100 * index, y: 400 });
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [made.toObject()]);
      await game.combat.createEmbeddedDocuments("Combatant", [
        { tokenId: token.id, sceneId: canvas.scene.id, actorId: token.actorId },
      ]);
    }
  });
  await showTab(gm, "combat");
  const forecast = await gm.evaluate(() => game.system.api.forecast({ fights: 50, seed: 1 }));
  expect(forecast).toMatchObject({ fights: 50, leftOut: [] });

  const [victim, spider, ghoul, dragon] = await Promise.all(
    ["Hero", "Spider, Giant (1)", "Ghoul (1)", "Cinder Dragon (1)"].map((name) => uuidOf(gm, name)),
  );
  await gm.evaluate(
    (order) => {
      const faces = (rank) => ({ initiative: 6 - rank, system: { initiativeFace: 6 - rank, defenseFace: 1 } });
      const updates = game.combat.combatants.map(({ id, actor }) => ({ _id: id, ...faces(order.indexOf(actor.uuid)) }));
      return game.combat.updateEmbeddedDocuments("Combatant", updates).then(Boolean);
    },
    [dragon, spider, ghoul, victim],
  );
  expect(await act(gm, [{ type: "begin" }, { type: "closeDeclarations" }])).toBe(true);
  const each = (face: number) => Array(8).fill(face);
  await setDice(gm, { attack: each(18), damage: each(2), harm: each(2), save: each(1) });
  await clickGmControl(gm, "mob");
  await expect(lastCard(player)).toContainText(/Cinder Dragon \(1\) uses Breath.*takes 8 damage/s);
  await expectStored(gm, "Hero", { statuses: expect.arrayContaining(["poisoned", "paralysed"]) });
  await screenshot(player, "import-fight");
});
