// Every power in the compendia is played through the rules.

import { expect, test } from "vitest";
import { forecast } from "../../src/rules/forecast.ts";
import { usePowerIfWorthIt } from "../../src/rules/powers/tactics.ts";
import { seededDice } from "../../src/rules/seeded.ts";
import { Game, typesOf } from "../../tests/support/game.ts";
import { contentsOf } from "./compile.ts";

const [spells, equipment, traps, foes, characters] = ["spells", "equipment", "traps", "foes", "characters"].map(
  (name) => contentsOf(name).documents,
);

const member = ({ type, system, items }) => ({
  ...system,
  type,
  items: Object.fromEntries(items.map((item) => [item.name, [item.type, item.system]])),
});
const hasPower = ({ system: { power } }) =>
  power !== undefined && (power.does !== "nothing" || power.condition !== "none" || power.cures.length > 0);
const named = (documents, name) => documents.find((each) => each.name === name);

/** Aims a power at someone who fails every save, is wounded, and has each lasting condition that it cures. */
async function expectAnEffect(item, userType = "npc") {
  const system = item.type === "spell" ? { ...item.system, prepared: 1 } : item.system;
  const conditions = system.power.cures.filter((each) => each !== "stunned").map((condition) => ({ condition }));
  const game = new Game({
    user: { type: userType, items: { it: [item.type, system] } },
    target: { level: 1, flesh: { value: 30, max: 60 }, conditions },
  });
  await game.begin();
  const stateOf = ({ flesh, conditions, combatant }) => [flesh.value, conditions, combatant.stunned, combatant.down];
  const before = stateOf(game.person("target"));
  const type = item.type === "spell" ? "cast" : "use";
  await game.play({ type, who: "user", item: "it", targets: ["target"] }, { save: 1 });
  expect(stateOf(game.person("target"))).not.toEqual(before);
}

test.each(spells)("$name does something when it is cast", (spell) => expectAnEffect(spell));

const usable = contentsOf("equipment").folders.filter(({ name }) => ["Potions", "Grenades"].includes(name));
test.each([
  ...equipment.filter(({ folder }) => usable.some(({ _id }) => _id === folder)),
  named(equipment, "Holy water"),
])("$name does something when it is used", (item) => expectAnEffect(item));

test.each(traps)("$name does something when it is sprung", ({ items }) => expectAnEffect(items[0], "container"));

const againstTheParty = (foe) =>
  new Game({ foe: member(foe), ...Object.fromEntries(characters.map((each) => [each.name, member(each)])) });

const foesPowers = foes.flatMap((foe) =>
  foe.items
    .filter((item) => item.type === "spell" || item.type === "feature" || hasPower(item))
    .map((item) => [foe.name, item.name, foe, item]),
);

test.each(foesPowers)("in a forecast, the %s uses its %s", (_foe, _item, foe, item) => {
  const plain = foe.items
    .filter(({ type }) => type !== "spell" && type !== "feature")
    .map((each) => ({ ...each, system: { ...each.system, power: {} } }));
  // With the same dice, the fights can only differ if the power is used.
  const outcomeWith = (items) => {
    const { won, rounds, party } = forecast(againstTheParty({ ...foe, items }).world, 100, seededDice(1));
    return { won, rounds, party };
  };
  const armed = item.type === "weapon" ? plain.map((each) => (each._id === item._id ? item : each)) : [...plain, item];
  expect(outcomeWith(armed)).not.toEqual(outcomeWith(plain));
});

test("the Dragon's first automatic turn is its breath, on three of the party", async () => {
  const { world } = await againstTheParty(named(foes, "Dragon")).begin();
  const [dragon, ...party] = world.people.values();
  const context = { world, dice: seededDice(1), newId: () => "", events: [], pendingRolls: [] };
  usePowerIfWorthIt(context, dragon, party);
  expect(context.events[0]).toMatchObject({ type: "used", item: "Breath" });
  expect(context.events.filter(({ type }) => type === "damaged")).toHaveLength(3);
});

test("Turn Undead routs a ghoul, which Sleep passes over", async () => {
  const known = ["Sleep", "Turn Undead"].map((name) => [
    name,
    ["spell", { ...named(spells, name).system, prepared: 1 }],
  ]);
  const game = new Game({ priest: { items: Object.fromEntries(known) }, ghoul: member(named(foes, "Ghoul")) });
  const cast = (item) => game.play({ type: "cast", who: "priest", item, targets: ["ghoul"] });
  expect(typesOf(await cast("Sleep"))).toContain("unaffected");
  await cast("Turn Undead");
  expect(game.person("ghoul").conditions).toMatchObject([{ condition: "frightened" }]);
});
