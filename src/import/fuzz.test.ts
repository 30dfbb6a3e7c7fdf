import fc from "fast-check";
import { expect, it } from "vitest";
import { fixture } from "../../tests/support/importing.ts";
import { withDefaults } from "../rules/state/fields.ts";
import { ITEM_DATA } from "../rules/state/item.ts";
import { ACTOR_DATA } from "../rules/state/actor.ts";
import { english, sentence } from "./english.ts";
import { actorData, importText } from "./index.ts";

const SEEDED = { seed: 7, numRuns: 120 };

function expectSound(text) {
  const { creatures, problems } = importText(text);
  expect(creatures.length + problems.length).toBeGreaterThan(0);
  for (const note of [...problems, ...creatures.flatMap(({ guesses }) => guesses)]) {
    expect(sentence(note)).not.toMatch(/undefined|NaN/);
  }
  for (const creature of creatures) {
    const { name, type, system, items } = actorData(creature, english);
    expect(name).not.toBe("");
    expect(withDefaults(ACTOR_DATA[type], system)).toEqual(system);
    expect(system.level).toBe(creature.level);
    for (const item of items) expect(withDefaults(ITEM_DATA[item.type], item.system)).toEqual(item.system);
    const replaced = creature.powers.flatMap(({ isFeature, attacks }) => (isFeature ? attacks : []));
    const blows = creature.attacks.filter((_, index) => !replaced.includes(index));
    blows.forEach(({ damage }, index) => expect(items[index].system.damage).toBe(damage));
  }
}

it("makes valid actors of damaged pages", () => {
  const page = ["lines.txt", "blocks.txt", "table.md", "prose.txt", "powers.md"].map(fixture).join("\n");
  const noise = fc.oneof(fc.string(), fc.constantFrom("0", "99999999999999999999999", "\n", "(", ")", "-", "d0"));
  const edits = fc.array(fc.tuple(fc.nat(600), fc.nat(4), noise), { maxLength: 25 });
  const damaged = (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut);
  fc.assert(
    fc.property(fc.nat(page.length), edits, (from, list) =>
      expectSound(list.reduce(damaged, page.slice(from, from + 600))),
    ),
    SEEDED,
  );
});

it("makes valid actors of exports with any values in them", () => {
  const odd = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(-5, 1e21, 0.5, "0d0", "9999d9999-9999"));
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(190), odd), { maxLength: 30 }), (edits) => {
      const values = new Map(edits);
      let place = 0;
      const actors = JSON.parse(fixture("ose.json"), (_, value) =>
        values.has(place++) ? values.get(place - 1) : value,
      );
      expectSound(JSON.stringify(actors));
    }),
    SEEDED,
  );
});

it.each([" ", "\n", "(", "1", "a", "a ", ",", "AC 1 ", "HD 1, ", "a.", "<", '\\"', "(a) ", "**a ", "[a](", "# A\n"])(
  "gets through a flood of %j",
  (unit) => {
    const flood = unit.repeat(60_000 / unit.length);
    expect(importText(`Newt: AC 7, HD 2, ML 7, ${flood}\n\nToad: AC 5, HD 3`).creatures.at(-1).level).toBe(3);
    const actor = JSON.parse(fixture("ose.json"))[0];
    actor.system.details.biography = flood;
    expect(importText(JSON.stringify(actor)).creatures[0].level).toBe(3);
  },
);
