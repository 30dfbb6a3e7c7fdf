import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { preparedAt, slotsAt } from "../../src/rules/career/spells.ts";
import { wanderersIn } from "../../src/rules/crawl/wanderers.ts";
import { arrange, mostInASlot } from "../../src/rules/gear/slots.ts";
import { modifier } from "../../src/rules/numbers/abilities.ts";
import { buildActor } from "../../src/rules/state/build.ts";
import { ITEM_DATA, WeaponData } from "../../src/rules/state/item.ts";
import { ACTOR_DATA, BODY_PARTS } from "../../src/rules/state/actor.ts";
import { repaired } from "../../src/rules/state/repair.ts";
import { iconsNamedIn } from "../assets/icons.ts";
import { idOf, manifest, systemOf } from "./source.ts";
import { buildPacks, contentsOf } from "./compile.ts";

const packs = Object.fromEntries(manifest.packs.map(({ name }) => [name, contentsOf(name)]));
const equipment = packs.equipment.documents;
const actors = [...packs.foes.documents, ...packs.characters.documents];
const [spells, traps] = [packs.spells.documents, packs.traps.documents];
const children = (source) => source.items ?? source.results ?? source.pages ?? [];
const personOf = ({ _id, type, system, items }) =>
  buildActor(
    _id,
    type,
    system,
    items.map((item) => ({ ...item, id: item._id })),
  );

test.each(Object.entries(packs))("%s has sound ids, stamps and pictures", (_name, { documents, folders = [] }) => {
  for (const siblings of [documents, folders, ...documents.map(children)]) {
    expect(new Set(siblings.map(({ _id }) => _id)).size).toBe(siblings.length);
    for (const { _id, _stats, img, folder } of siblings) {
      expect(_id).toMatch(/^[a-z0-9]{16}$/);
      expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
      if (img) expect(iconsNamedIn(img)).toEqual([img.replace("systems/notched-blades/", "")]);
      if (folder) expect(folders.map(({ _id }) => _id)).toContain(folder);
    }
  }
});

test("every item and actor is complete and needs no repair", () => {
  for (const { name, type, system } of [
    ...equipment,
    ...spells,
    ...actors,
    ...traps,
    ...[...actors, ...traps].flatMap(children),
  ]) {
    const repairs = [];
    expect(repaired({ ...ITEM_DATA, ...ACTOR_DATA }[type], system, repairs), name).toEqual(system);
    expect(repairs, name).toEqual([]);
  }
});

test("a misspelt key or an impossible value stops the build", () => {
  expect(() => systemOf("bow", WeaponData, { range: { shrot: 50 } })).toThrow("bow has no field called range.shrot");
  expect(() => systemOf("bow", WeaponData, { quality: 6 })).toThrow(/bow[^]*quality/);
});

test.each(actors)("$name's gear is all worn, fits, and has its supplies", (actor) => {
  const person = personOf(actor);
  arrange(person);
  expect(person).toEqual(personOf(actor));
  for (const item of person.items) {
    expect(item.place).toBe("worn");
    expect(item.quantity).toBeLessThanOrEqual(mostInASlot(item));
    if (item.ammunition) expect(person.items.map(({ supply }) => supply)).toContain(item.ammunition);
  }
});

test("every weapon's ammunition, every lamp's fuel and food are for sale", () => {
  const needed = equipment.flatMap(({ system }) => system.ammunition || system.light?.fuel || []);
  expect(new Set(equipment.flatMap(({ system }) => system.supply || []))).toEqual(new Set([...needed, "rations"]));
});

test.each(packs.characters.documents)("$name's Flesh and Grit follow from the hit dice", (actor) => {
  const person = personOf(actor);
  const firstDie = person.class === "fighter" ? 8 : 6;
  const total = person.hitDieRolls.reduce((sum, roll) => sum + roll);
  expect(person.hitDieRolls).toHaveLength(person.level);
  expect(person.flesh.max).toBe(Math.min(total, firstDie) + modifier(person, "con") * person.level);
  expect(person.grit.max).toBe(Math.max(0, total - firstDie));
});

test.each(packs.characters.documents)("$name has a spell in every slot, and no more", (actor) => {
  expect(preparedAt(personOf(actor), 1)).toBe(slotsAt(personOf(actor), 1));
});

test.each(traps)("$name is a neutral, unlinked container with one feature of its name", (trap) => {
  expect(trap).toMatchObject({
    type: "container",
    items: [{ type: "feature", name: trap.name }],
    prototypeToken: { actorLink: false, disposition: 0 },
  });
});

test.each([
  ["equipment", "rapier sword dagger parryingdagger shortsword mace handaxe cudgel staff spear shortbow sling pistol"],
  ["equipment", "arrows bullets shot leather mail buffcoat morion shield torch lantern oil rope rations waterskin"],
  ["equipment", "tinderbox surgeonstools specialisttools holysymbol spellbook cloak hat"],
  ["foes", "footpad bravo tavernbrawler musketeer fencingmaster mastiff watchman captain"],
  ["characters", "duellist barbersurgeon chaplain alchemist challenger"],
  ["rules", "rules"],
])("%s holds what the code asks for: %s", (name, slugs) => {
  expect(packs[name].documents.map(({ _id }) => _id)).toEqual(expect.arrayContaining(slugs.split(" ").map(idOf)));
});

test("the wound table is the rules' own d12", () => {
  const { formula, results } = packs.tables.documents.find(({ _id }) => _id === idOf("seriouswounds"));
  expect(formula).toBe("1d12");
  expect(results.map(({ name }) => name.replace(" ", "").toLowerCase())).toEqual(
    BODY_PARTS.map((part) => part.toLowerCase()),
  );
});

test("the compiled packs extract back whole", { timeout: 30_000 }, async () => {
  const root = mkdtempSync(join(tmpdir(), "notched-packs-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const read = (...path) =>
    JSON.parse(readFileSync(join(root, ...path), "utf8"), (key, value) => (key === "_key" ? undefined : value));
  const byId = (sources) => Object.fromEntries(sources.map((source) => [source._id, source]));
  await buildPacks(join(root, "dist"), join(root, "json"));
  for (const { name, path } of manifest.packs) {
    const { documents, folders = [] } = packs[name];
    await extractPack(join(root, "dist", path), join(root, name));
    const extracted = readdirSync(join(root, name)).map((file) => read(name, file));
    expect(byId(extracted)).toEqual(byId([...documents, ...folders]));
    expect(read("json", `${name}.json`)).toEqual(documents);
  }
});

test("each result of the wandering table brings foes that the compendium has, under their own names", () => {
  const { results } = packs.tables.documents.find(({ _id }) => _id === idOf("wandering"));
  const foes = packs.foes.documents.map(({ _id, name }) => `Compendium.notched-blades.foes.Actor.${_id} ${name}`);
  for (const { name, description } of results) {
    const linked = wanderersIn({ from: 1, to: 1, name, text: description }).map((each) => `${each.actor} ${each.name}`);
    expect(linked, name).not.toEqual([]);
    expect(foes, name).toEqual(expect.arrayContaining(linked));
  }
});
