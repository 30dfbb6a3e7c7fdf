import { expect, test } from "vitest";
import { hero, hireling, loadingNoMore } from "../../../tests/support/campaign.ts";
import { Game, type Member } from "../../../tests/support/game.ts";
import { leaderOf } from "./leader.ts";

/** Anne's Charisma gives -1, and Bart's +2. */
const company = ({ bart, porter }: Record<string, Member> = {}, leader = "") =>
  loadingNoMore(
    new Game(
      {
        anne: hero({ abilities: { cha: 7 } }),
        bart: hero({ abilities: { cha: 16 }, ...bart }),
        porter: hireling({ morale: 7, abilities: { cha: 18 }, ...porter }),
        thug: { morale: 7 },
      },
      { leader },
    ),
  );

test.each([
  ["the most charming character", {}, "", "bart"],
  ["whoever is chosen", {}, "anne", "anne"],
  ["never a hireling", {}, "porter", "bart"],
  ["never one who is dead", { slain: true }, "bart", "anne"],
  ["never one who has stayed behind", { away: true }, "bart", "anne"],
  ["never one who has changed sides", { side: "foes" }, "bart", "anne"],
])("the leader is %s", (_, bart, chosen, leader) => {
  expect(leaderOf(company({ bart }, chosen).world).id).toBe(leader);
});

test.each([
  ["a hireling under a charming leader", "porter", {}, 9],
  ["a hireling with an ill-favoured employer", "porter", { employer: "anne" }, 6],
  ["a foe", "thug", {}, 7],
])("with morale 7, %s holds up to his own figure", async (_, who, porter, most) => {
  const outcomeOf = async (total: number) =>
    (await company({ porter }).play({ type: "morale", who }, { morale: [4, total - 4] }))[0].type;
  expect([await outcomeOf(most), await outcomeOf(most + 1)]).toEqual(["heldFirm", "routed"]);
});

test.each([
  ["bart", 10, "talkative"],
  ["anne", 7, "indifferent"],
])("a reaction of 7, at +1, under %s is %i", async (leader, amount, how) => {
  const events = await company({}, leader).play({ type: "reaction", situational: 1 }, { reaction: [3, 4] });
  expect(events).toMatchObject([{ type: "reaction", amount, how }]);
});
