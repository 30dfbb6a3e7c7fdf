import { expect, test } from "vitest";
import { Game } from "../../../tests/support/game.ts";
import { ABILITIES, SAVES } from "../state/names.ts";

const laden = (quantity: number, settings = {}, override = { climb: 3, stealth: 3, search: 3 }) =>
  new Game({ anne: { type: "character", override, items: { bars: ["gear", { place: "pack", quantity }] } } }, settings);

/** The first event of one command for each value of a field. */
async function rolled(game: Game, type: string, field: string, values: readonly string[]) {
  const events = [];
  for (const value of values) events.push((await game.play({ type, who: "anne", [field]: value }))[0]);
  return events;
}

test.each([
  [0, {}, 0, 0],
  [10, {}, 2, 1],
  [11, {}, 4, 2],
  [21, {}, 4, 2],
  [11, { load: false }, 0, 0],
])(
  "a pack of %i with %j takes %i from physical d20s, and %i from Climb and Stealth",
  async (slots, settings, d20, d6) => {
    const game = laden(slots, settings);
    const checks = await rolled(game, "check", "ability", ABILITIES);
    expect(checks.map(({ against }) => 10 - against)).toEqual(
      ABILITIES.map((ability) => (["str", "dex"].includes(ability) ? d20 : 0)),
    );
    const saves = await rolled(game, "save", "save", SAVES);
    expect(saves.map(({ sums: [{ natural, total }] }) => natural - total)).toEqual(
      SAVES.map((save) => (save === "breath" ? d20 : 0)),
    );
    for (const skill of ["climb", "stealth", "search"]) {
      const most = skill === "search" ? 3 : 3 - d6;
      const tryWith = async (face: number) =>
        (await game.play({ type: "skill", who: "anne", skill }, { skill: face }))[0].type;
      expect([await tryWith(most), await tryWith(most + 1)], skill).toEqual(["skillMade", "skillFailed"]);
    }
  },
);

test("a laden master rolls one die like anyone else", async () => {
  const game = laden(1, {}, { climb: 6 });
  const [{ type }] = await game.play({ type: "skill", who: "anne", skill: "climb" }, { skill: [6, 1] });
  expect(type).toBe("skillFailed");
});

test("a check takes no action", async () => {
  const game = await laden(0).begin();
  const before = game.stored;
  await game.play({ type: "check", who: "anne", ability: "dex" });
  expect(game.stored).toEqual(before);
});
