import { expect, test, vi } from "vitest";
import { flesh, Game, SWORD, type Member } from "../../tests/support/game.ts";
import { COMMANDS, parseCommand, type CommandInput } from "./commands.ts";
import { oddsOf } from "./odds.ts";
import { resolve } from "./resolve.ts";
import type { GameState } from "./state/game.ts";

/** Plays every face of every die, one die at a time, with no shortcut but the place of a wound. */
function byEveryFace(world: GameState, input: CommandInput) {
  const command = parseCommand(input);
  const odds = { hit: 0, partial: 0, wound: 0, breaks: 0 };
  const explore = (faces: number[], chance: number) => {
    let used = 0;
    let wanted = 0;
    const dice = ({ count, sides, purpose }) =>
      Array.from({ length: count }, () => {
        if (purpose === "woundPlace") return 1;
        if (used === faces.length) wanted = sides;
        return faces[used++] ?? 1;
      });
    const outcome = resolve(world, [command], { dice, newId: () => "x" });
    if (outcome.refused) throw new Error(outcome.refused.reason);
    for (let face = 1; face <= wanted; face++) explore([...faces, face], chance / wanted);
    if (wanted) return;
    const types = outcome.events.map(({ type }) => type);
    const after = (id: string) => outcome.world.people.get(id);
    if (types.includes("hit") || types.includes("success")) odds.hit += chance;
    if (types.includes("partial")) odds.partial += chance;
    if (after("foe")?.wounds.length) odds.wound += chance;
    if (
      after("hero")?.items.some(
        (item) =>
          item.type === "weapon" &&
          (item.broken || item.notches >= Number(item.damage.slice(-1)) * (item.damage[0] === "2" ? 2 : 1)),
      )
    )
      odds.breaks += chance;
  };
  explore([], 1);
  return odds;
}

const notched = (data: object = {}): ["weapon", object] => ["weapon", { ...SWORD[1], notches: 3, ...data }];
const MAIL: Member["items"] = { mail: ["armour", { kind: "medium" }], cap: ["armour", { kind: "piece", quality: 5 }] };
const attack = { type: "attack", who: "hero", target: "foe" } as const;

test.each<[string, Member["items"], Member, object, CommandInput, CommandInput[]?]>([
  ["a notched sword against Grit", { sword: notched() }, { grit: { value: 3, max: 3 } }, {}, attack],
  ["armour that can be dented", { sword: notched() }, { items: MAIL }, {}, attack],
  ["contested defence in pieces", { sword: notched() }, { items: MAIL }, { defense: "contested" }, attack],
  ["several damage dice", { sword: notched({ damage: "2d4" }) }, flesh(12), {}, attack],
  [
    "two weapons of several dice, against armour and Grit",
    { sword: notched({ damage: "2d4" }), dagger: notched({ damage: "2d3", hand: "off", notches: 1 }) },
    { ...flesh(5), grit: { value: 1, max: 1 }, naturalArmour: 3 },
    {},
    attack,
    [{ type: "declare", who: "hero", offHand: "press" }],
  ],
  [
    "a weapon's own bonuses",
    { sword: notched({ damage: "2d4", attackBonus: 2, damageBonus: -2 }) },
    { items: MAIL },
    {},
    attack,
  ],
  [
    "two weapons whose bonuses decide which is kept",
    {
      sword: notched({ damage: "2d4", damageBonus: -1 }),
      dagger: notched({ damage: "2d3", hand: "off", damageBonus: 2 }),
    },
    flesh(20),
    {},
    attack,
    [{ type: "declare", who: "hero", offHand: "press" }],
  ],
  ["a gun that never wears", { gun: notched({ kind: "firearm", neverWears: true, attackBonus: 9 }) }, {}, {}, attack],
  [
    "a blinded but blessed blow at a sleeper in armour with its own bonus",
    { sword: notched() },
    { items: { coat: ["armour", { bonus: 1 }] }, conditions: [{ condition: "asleep" }] },
    { defense: "contested" },
    attack,
    [{ type: "hazard", people: ["hero"], power: { condition: "blinded", bonus: { damage: 2 } } }],
  ],
  ["fists", {}, flesh(3), {}, attack],
  [
    "a charge, with its saves",
    { sword: notched({ damage: "d6" }) },
    { level: 2 },
    {},
    { ...attack, manoeuvre: "charge" },
  ],
  [
    "a blunt stun",
    { sword: notched({ blunt: true, damage: "d4" }) },
    { level: 2 },
    {},
    { ...attack, manoeuvre: "stun" },
  ],
  ["a gun that may explode", { gun: notched({ kind: "firearm" }) }, {}, {}, { ...attack, range: "medium" }],
  ["a gun as a club", { gun: notched({ kind: "firearm" }) }, {}, {}, { ...attack, grip: "club" }],
  ["a contested gambit", { sword: SWORD }, {}, { defense: "contested" }, { ...attack, type: "gambit" }],
  [
    "pressing in a stance",
    { sword: notched(), dagger: notched({ damage: "d4", hand: "off", notches: 1 }) },
    {},
    {},
    attack,
    [{ type: "declare", who: "hero", stance: 3, offHand: "press" }],
  ],
])(
  "the odds of %s match a run through every face",
  async (_name, items, foe, settings, input, declared = []) => {
    const game = new Game(
      { hero: { type: "character", items }, foe: { policy: { riposte: "never" }, ...foe } },
      settings,
    );
    await game.begin({ declaring: true });
    await game.play([...declared, { type: "closeDeclarations" }]);
    const exact = byEveryFace(game.world, input);
    expect(exact.hit).toBeGreaterThan(0);
    expect(oddsOf(game.world, parseCommand(input))).toEqual(
      Object.fromEntries(Object.entries(exact).map(([key, value]) => [key, expect.closeTo(value, 10)])),
    );
  },
  30_000,
);

test("the odds leave a weapon's power out", async () => {
  const oddsWith = async (power: object) => {
    const game = new Game({ hero: { type: "character", items: { sword: notched({ power }) } }, foe: flesh(12) });
    return oddsOf((await game.begin()).world, parseCommand(attack));
  };
  expect(await oddsWith({ does: "harm", dice: "9d6" })).toEqual(await oddsWith({}));
});

test("the odds can be checked by hand, and count the crowd", async () => {
  const game = new Game({ hero: { type: "character", items: { sword: SWORD } }, mate: { type: "character" }, foe: {} });
  await game.begin({ declaring: true });
  // +2 against 12 hits on 10 or more. A d8 wounds on 4 or more, half of 8 Flesh.
  expect(oddsOf(game.world, parseCommand(attack))).toMatchObject({
    hit: expect.closeTo(11 / 20),
    wound: expect.closeTo((11 / 20) * (5 / 8)),
    breaks: 0,
  });
  await game.play({ type: "declare", who: "mate", target: "foe" });
  expect(oddsOf(game.world, parseCommand(attack))?.hit).toBeCloseTo(12 / 20);
  expect(oddsOf(game.world, parseCommand({ ...attack, manoeuvre: "disarm" }))).toBeUndefined();
});

test.each(["20d100", "99d999"])("the odds of two weapons of %s come from few runs of the rules", async (damage) => {
  const items = { sword: notched({ damage }), dagger: notched({ damage, hand: "off" }) };
  const game = new Game({ hero: { type: "character", items }, foe: { ...flesh(2020), items: MAIL } });
  await game.begin({ declaring: true });
  await game.play([{ type: "declare", who: "hero", offHand: "press" }, { type: "closeDeclarations" }]);
  const run = vi.spyOn(COMMANDS.attack, "run");
  const { hit, wound } = oddsOf(game.world, parseCommand(attack));
  expect(run.mock.calls.length).toBeLessThan(2000);
  // 20d100 averages 1,010, which is what wounds here, so the better of two does so three times in four.
  expect(wound / hit).toBeCloseTo(damage === "20d100" ? 0.75 : 1, 1);
  run.mockRestore();
});
