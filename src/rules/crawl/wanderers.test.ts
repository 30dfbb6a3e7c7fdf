import { expect, test } from "vitest";
import { wanderersIn } from "./wanderers.ts";

const GHOUL = "@UUID[Actor.ghoul]{Ghoul}";
const BRAVO = "@UUID[Compendium.notched-blades.foes.Actor.bravo]{Bravo}";
const read = (linked: string, name = "") => wanderersIn({ from: 1, to: 1, name, text: "", linked });

test.each([
  [GHOUL, ["1 Ghoul"]],
  [`2d4 ${GHOUL}`, ["2d4 Ghoul"]],
  [`1D6 + 1 ${GHOUL}`, ["1D6 + 1 Ghoul"]],
  [`[[/r d6]] ${GHOUL}`, ["d6 Ghoul"]],
  [`3 ${GHOUL}`, ["3 Ghoul"]],
  [`3 hungry ${GHOUL}`, ["3 Ghoul"]],
  [`3 × ${GHOUL}`, ["3 Ghoul"]],
  [`3x ${GHOUL}`, ["3 Ghoul"]],
  [`${GHOUL} (1d4)`, ["1d4 Ghoul"]],
  [`2 ${GHOUL} with 3d6 silver`, ["2 Ghoul"]],
  [`After 1d6 rounds, 2d4 ${GHOUL}`, ["2d4 Ghoul"]],
  [`At 30 feet, ${GHOUL}`, ["1 Ghoul"]],
  [`From room 12: ${GHOUL}`, ["1 Ghoul"]],
  [`1 ${BRAVO} and 1d3 ${GHOUL}`, ["1 Bravo", "1d3 Ghoul"]],
  [`2d4 ${BRAVO} and a ${GHOUL}`, ["2d4 Bravo", "1 Ghoul"]],
  [`${BRAVO} and 4 ${GHOUL}`, ["1 Bravo", "4 Ghoul"]],
  ["@UUID[Actor.2d6]{Rat}", ["1 Rat"]],
  [`1000d6 ${GHOUL}`, ["1 Ghoul"]],
  ["2d6 rats", ["2d6 "]],
  ["A cold wind", []],
  ["@UUID[Item.d20]{A lost key}", []],
  ["@UUID[Actor.ghoul.Item.claw]{Claw}", []],
])("%s brings %j", (linked, expected) => {
  expect(read(linked).map(({ dice, name }) => `${dice} ${name}`)).toEqual(expected);
});

test("each keeps the UUID that it links to", () => {
  expect(read(`${GHOUL}${BRAVO}`).map(({ actor }) => actor)).toEqual([
    "Actor.ghoul",
    "Compendium.notched-blades.foes.Actor.bravo",
  ]);
});

test("dice in a result's name count for a lone actor, and not for several", () => {
  expect(read(GHOUL, "2d6 ghouls")).toMatchObject([{ dice: "2d6" }]);
  expect(read(`${GHOUL} ${BRAVO}`, "2d6 ghouls")).toMatchObject([{ dice: "1" }, { dice: "1" }]);
});
