import { friend, openParty, pass, search, thing, tokensNamed } from "./support/crawl.ts";
import {
  act,
  appWindow,
  cards,
  closeWindows,
  control,
  lastCard,
  setDice,
  setSetting,
  uuidOf,
  waitForCard,
} from "./support/page.ts";
import { watch } from "./support/secrets.ts";
import { createActors, feature, flesh, foe, gear, hero } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

test("no secret shows to a player who loots, or while something wanders", { tag: "@table" }, async ({ table }) => {
  const ring = gear("Ring", { description: "<p>ZZcursed</p>", price: 3750, treasure: true });
  const chest = (name, locked, items, coins) => ({
    name,
    type: "container",
    system: { locked, coins, notes: "ZZnote" },
    items,
  });
  const gm = await table.join("gm");
  await createActors(
    gm,
    [
      hero(),
      friend({ coins: { silver: 3702 }, xp: 4102, abilities: { cha: 13 } }),
      foe("ZZspy", { ...flesh(0, 4150), notes: "ZZplot", bank: { silver: 3703 }, xp: 531 }, [
        ring,
        gear("ZZhat", { place: "lost" }),
        { name: "ZZhex", type: "spell" },
      ]),
      foe("Thug", { coins: { silver: 3704 } }, [gear("Club", { place: "dropped" }), gear("ZZkey")]),
      chest("Strongbox", true, [gear("ZZcrown")], { silver: 3705 }),
      chest("Crate", false, [gear("Nails"), feature("ZZneedle", { does: "harm", dice: "1" })], {}),
      { ...chest("ZZcache", false, [gear("ZZgem")], { silver: 3706 }), hidden: true },
      { name: "ZZshadow", system: { side: "party", wage: 971 }, hidden: true },
    ],
    { encounter: false },
  );
  await gm.evaluate(async () => {
    await canvas.scene.tokens.getName("ZZspy").update({ name: "Beggar" });
    const { uuid } = await Actor.implementation.create({ name: "ZZgrue", type: "npc" });
    const result = { type: "text", name: "ZZdark", description: `1d99 @UUID[${uuid}] ZZslavering`, range: [1, 1] };
    const picked = await RollTable.create({ name: "ZZtable", formula: "1d1", results: [result] });
    await game.settings.set("notched-blades", "wanderingTable", picked.uuid);
  });
  await setSetting(gm, "wandering", 1);
  const player = await table.join("player1");
  const [leaks, gmsView] = [await watch(player), await watch(gm)];

  for (const [name, shown] of [
    ["Thug", "Club"],
    ["Crate", "Nails"],
    ["Strongbox", "It is locked."],
  ])
    await expect(await search(player, name)).toContainText(shown);
  await control(await openParty(gm), "spoils").click();
  await expect(thing(appWindow(gm, "spoils"), "Ring")).toBeVisible();
  await expect(appWindow(gm, "spoils").locator(".nb-hoard", { hasText: "ZZcache" })).toHaveCount(0);
  await waitForCard(gm, async () => control(thing(await search(player, "Beggar"), "Ring"), "take").click());
  const [who, target] = [await uuidOf(gm, "ZZcache"), await uuidOf(gm, "Hero")];
  expect(await act(player, { type: "giveCoins", who, target, coins: { silver: 1 } })).toBe(false);

  await openParty(player);
  const party = await openParty(gm);
  await setDice(gm, { wandering: [6, 1, 6], number: 47 });
  await pass(party, "travel", 2);
  await pass(party, "travel", 2);
  // To a player, the Turn in which something came is as quiet as any other.
  await expect(cards(player).last()).toHaveText("4 Turns of travel pass.");
  expect(await player.evaluate(() => game.messages.contents.flatMap(({ rolls }) => rolls))).toEqual([]);
  await waitForCard(gm, () => control(party, "wander").click());
  await closeWindows(gm);
  await control(cards(gm).filter({ hasText: "47 ×" }), "place").click();
  await expect(control(cards(gm).filter({ hasText: "47 ×" }), "place")).toHaveCount(0);
  await pass(await openParty(gm), "day");
  await expect(lastCard(gm)).toContainText("Friend pays ZZshadow 971 sp");

  await gm.evaluate(async () => {
    const { actor } = canvas.scene.tokens.getName("ZZshadow");
    await actor.update({ system: { packOn: false, coins: { silver: 100, gold: 0 } } });
    await game.system.api.act({ type: "passTime", people: [actor.uuid], span: "travel", leavesPacks: true });
  });
  await expect
    .poll(async () => (await tokensNamed(player, "Pack")).map(({ name }) => name))
    .toEqual(["Pack of Someone"]);

  expect(await leaks()).toEqual([]);
  const found = (await gmsView()).join();
  for (const marker of ["ZZdark", "ZZgrue", "ZZslavering", "ZZtable", "ZZshadow", "47", "971", "3702", "4102", "531"])
    expect(found).toContain(marker);
});
