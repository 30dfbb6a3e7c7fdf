// Duels between NPCs who differ only in style, played by the forecast on seeded dice.

import { forecast } from "../src/rules/forecast.ts";
import type { Plain } from "../src/rules/plain.ts";
import { seededDice } from "../src/rules/seeded.ts";
import type { Style } from "../src/rules/state/actor.ts";
import type { FightTerms } from "../src/rules/state/combat.ts";
import { MemoryStore } from "./scenario/memory-store.ts";

export interface SetUp {
  terms?: FightTerms;
  defense?: "die" | "contested";
  /** Each duellist also holds a d4 dagger. */
  twoWeapons?: boolean;
  /** The other side is three mooks, each with 4 Flesh and a d6, in place of a duellist. */
  mooks?: boolean;
}

const SEED = 1;
const DUELLIST = { level: 4, abilities: { dex: 14 }, flesh: { value: 18, max: 18 } };
const MOOK = { level: 0, flesh: { value: 4, max: 4 } };

/** The part of so many fights that a duellist of one style wins. A fight that the forecast gives up on is not won. */
export function winRate(style: Style, against: Style, fights: number, setUp: SetUp = {}): number {
  const dice = seededDice(SEED);
  // A full tie in initiative goes to whoever was added first, so each side is first in half of the fights.
  const won = [true, false].map((isFirst) => {
    const store = new MemoryStore(dice);
    store.settings = { ...store.settings, defense: setUp.defense ?? "die" };
    const add = (id: string, system: Plain, damage: string): void => {
      store.addActor(id, "npc", system);
      store.addItem(id, "main", "weapon", { damage, quality: 2, hand: "main" });
      if (setUp.twoWeapons) store.addItem(id, "off", "weapon", { damage: "d4", quality: 2, hand: "off" });
    };
    const addOurs = (): void => add("ours", { ...DUELLIST, style, side: "party" }, "d8");
    if (isFirst) addOurs();
    if (setUp.mooks) for (const id of ["one", "two", "three"]) add(id, { ...MOOK, style: against }, "d6");
    else add("theirs", { ...DUELLIST, style: against }, "d8");
    if (!isFirst) addOurs();
    const { world } = store;
    if (world.fight) world.fight.terms = setUp.terms ?? "death";
    return forecast(world, fights / 2, dice).won;
  });
  return ((won[0] ?? 0) + (won[1] ?? 0)) / fights;
}
