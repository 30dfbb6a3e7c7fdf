import fc from "fast-check";
import { expect, test } from "vitest";
import { brief } from "../../tests/support/importing.ts";
import { importText } from "./index.ts";

const SEEDED = { seed: 18, numRuns: 60 };
const NAMES = ["Bog Hound", "Imp", "Eel, Walking", "Salt Ape", "Grey Moth", "Fen Stalker"];
const VENOM = "Anyone bitten must save vs. Poison at +2 or die in 1d6 turns.";
const HABITS =
  "It hunts at dusk. A mother has morale 11 and does 1d10 damage, and one in ten is a brute of 5 Hit Dice.";

const figures = fc.record({
  level: fc.integer({ min: 2, max: 12 }),
  flesh: fc.integer({ min: 8, max: 60 }),
  bonus: fc.integer({ min: 0, max: 9 }),
  morale: fc.integer({ min: 5, max: 12 }),
  speed: fc.constantFrom(60, 90, 120, 150),
  bite: fc.constantFrom("1d6", "2d4", "1d8+1"),
  isVenomous: fc.boolean(),
});
const bestiaries = fc
  .tuple(fc.shuffledSubarray(NAMES, { minLength: 1 }), fc.array(figures, { minLength: 6, maxLength: 6 }))
  .map(([names, all]) => names.map((name, index) => ({ name, ...all[index] })));

const prose = (c) => (c.isVenomous ? `${HABITS} ${VENOM}` : HABITS);

/** How each book prints a creature, and the figures that it leaves out or changes. */
const BOOKS = {
  "OSE lines": [
    (c) =>
      `${c.name}: AC ${9 - c.bonus} [${10 + c.bonus}], HD ${c.level} (${c.flesh}hp), Att 2 × claws (1d4), 1 × bite (${c.bite}), THAC0 17 [+2], MV ${c.speed}’ (${c.speed / 3}’), SV D12 W13 P14 B15 S16 (2), ML ${c.morale}, AL Chaotic, XP 35\n${prose(c)}`,
  ],
  "OSE in Markdown": [
    (c) =>
      `### ${c.name}\n\nShy and hungry things of the marsh.\n\n| Armour Class | ${9 - c.bonus} [${10 + c.bonus}] |\n| --- | --- |\n| Hit Dice | ${c.level}* (${c.flesh}hp) |\n| Attacks | 2 × claws (1d4), 1 × bite (${c.bite}) |\n| Movement | ${c.speed}’ (${c.speed / 3}’) |\n| Morale | ${c.morale} |\n\n${prose(c)}`,
  ],
  Lamentations: [
    (c) =>
      `${c.name}: Armor ${12 + c.bonus}, Move ${c.speed}’, ${c.level} Hit Dice, ${c.flesh}hp, 2 claws 1d4 and bite ${c.bite}, Morale ${c.morale}. ${prose(c)}`,
  ],
  "Basic Fantasy": [
    (c) =>
      `${c.name}\nArmor Class: ${11 + c.bonus}\nHit Dice: ${c.level}**\nNo. of Attacks: 2 claws, 1 bite\nDamage: 1d4 claw, ${c.bite} bite\nMovement: ${c.speed / 3}' Swim 20'\nNo. Appearing: 1d4, Wild 1d6, Lair 2d6\nSave As: Fighter: 3\nMorale: ${c.morale}\nXP: 175\n\n${prose(c)}`,
    { flesh: null },
  ],
  "Dark Dungeons": [
    (c) =>
      `${c.name}\n\nSize: Large\n\nHabitat: Hills, Mountains, Swamp, Underground (Very Rare)\n\nLair Group: 1d4 (Nil)\n\nMove: ${c.speed} ft.\n\nArmor Class: ${9 - c.bonus}\n\nHit Dice: ${c.level}* (${c.flesh} HP)\n\nAttacks: 2x claws (1d4) bite (${c.bite})\n\nSpecial: Camouflage, Spider Climb, Swallow Whole, Infravision\n\nSave: F2\n\nMorale: ${c.morale}\n\n${prose(c)}`,
  ],
  OSRIC: [
    (c) =>
      `${c.name.toUpperCase()}\nFREQUENCY Very rare\nSIZE Large\nMOVE ${c.speed}ft; 60ft swimming\nARMOUR CLASS ${10 - c.bonus} [${10 + c.bonus}]\nHIT DICE ${c.level}\nMELEE ATTACKS 2 claws (1d4 slashing) and 1 bite (${c.bite} piercing)\nSENSES Infravision 60ft\nMORALE ${Math.round(c.morale / 0.12)}\nEXPERIENCE 50 +2/hp\n${prose(c)}`,
    { flesh: null },
  ],
  Shadowdark: [
    (c) =>
      `${c.name.toUpperCase()}\nA shy and hungry thing of the marsh, which leaves no tracks.\nAC ${10 + c.bonus}, HP ${c.flesh}, ATK 2 claws +3 (1d4) and 1 bite +3 (${c.bite}), MV near (swim), S +2, D +1, C +0, I -3, W +1, Ch -2, AL N, LV ${c.level}\n${prose(c)}`,
    { morale: null, speed: 120 },
  ],
};

const wrapped = (text, width) => text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");

function read(text) {
  const { creatures, problems } = importText(text);
  expect(problems).toEqual([]);
  return creatures.map((creature) => [
    brief(creature).toLowerCase(),
    ...creature.powers.map(({ attacks, power }) => [attacks, power.saveModifier, power.lasts.dice]),
  ]);
}

test.each(Object.entries(BOOKS))(
  "%s reads the same in any order, at any width, with any line ends",
  (_book, [print, unprinted]) => {
    const expectedOf = ({ bonus, bite, isVenomous, ...rest }) => {
      const attacks = [
        { count: 2, name: "claws", damage: "1d4" },
        { count: 1, name: "bite", damage: bite },
      ];
      return [
        brief({ ...rest, armourBonus: bonus, attacks, ...unprinted }).toLowerCase(),
        ...(isVenomous ? [[[1], 2, "1d6"]] : []),
      ];
    };
    const layouts = [
      fc.integer({ min: 24, max: 130 }),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.constantFrom("\n", "\n\n"),
    ];
    fc.assert(
      fc.property(bestiaries, ...layouts, (creatures, width, lineEnd, gap) => {
        const page = wrapped(creatures.map(print).join(gap), width).replaceAll("\n", lineEnd);
        expect(read(page), page).toEqual(creatures.map(expectedOf));
      }),
      SEEDED,
    );
  },
);

test("on a page of several books, each creature reads as it does alone", () => {
  const prints = fc.array(fc.constantFrom(...Object.values(BOOKS).map(([print]) => print)), {
    minLength: 6,
    maxLength: 6,
  });
  fc.assert(
    fc.property(bestiaries, prints, (creatures, styles) => {
      const texts = creatures.map((creature, index) => styles[index](creature));
      expect(read(texts.join("\n\n")), texts.join("\n\n")).toEqual(texts.flatMap(read));
    }),
    SEEDED,
  );
});
