import { expect, test } from "vitest";
import { flesh, Game, SWORD } from "../../../tests/support/game.ts";
import { fixture } from "../../../tests/support/importing.ts";
import { forecast } from "../../rules/forecast.ts";
import { seededDice } from "../../rules/seeded.ts";
import { english } from "../english.ts";
import { actorData, importText } from "../index.ts";

const { creatures } = importText(fixture("powers.md"));

async function against(creature) {
  const { system, items } = actorData(creature, english);
  const foe = { ...system, items: Object.fromEntries(items.map(({ name, type, system }) => [name, [type, system]])) };
  const hero = { type: "character" as const, level: 6, ...flesh(36), items: { Sword: SWORD } };
  const { world } = await new Game({ foe, hero }, { wear: false }).begin({ declaring: true });
  return forecast(world, 400, seededDice(1));
}

test.each(creatures.map((creature) => [creature.name, creature]))(
  "the power of a pasted %s tells in the forecast",
  async (_name, creature) => {
    const [armed, plain] = [await against(creature), await against({ ...creature, powers: [] })];
    const cost = ({ won, fights, party: [{ poisoned }] }) => fights - won + poisoned;
    expect(cost(armed)).toBeGreaterThan(cost(plain) + 60);
  },
);
