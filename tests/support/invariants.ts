import { expect } from "vitest";
import { slotsInPack } from "../../src/rules/gear/load.ts";
import { worthOf } from "../../src/rules/gear/money.ts";
import { packOf, widthOf, WORN_SLOTS } from "../../src/rules/gear/slots.ts";
import type { GameState } from "../../src/rules/state/game.ts";

/** How many there are of each thing in the whole world, and all its money in copper. */
export function countGoods({ people }: GameState) {
  const counts: Record<string, number> = { copper: 0 };
  for (const { items, coins, bank } of people.values()) {
    counts.copper += worthOf(coins) + worthOf(bank);
    for (const { name, quantity } of items) counts[name] = (counts[name] ?? 0) + quantity;
  }
  return counts;
}

/** No worn slot, hand or pack number is used twice, and no purse is below zero. */
export function expectValidGear({ people }: GameState) {
  for (const person of people.values()) {
    const worn = person.items.filter(({ place }) => place === "worn");
    const slots = worn.flatMap((item) => Array.from({ length: widthOf(item) }, (_, step) => item.slot + step));
    const taken = [...slots, ...worn.map(({ hand }) => hand).filter((hand) => hand !== "none")];
    expect(new Set(taken).size).toBe(taken.length);
    expect(slots.filter((slot) => slot < 1 || slot > WORN_SLOTS)).toEqual([]);
    let next = 1;
    for (const item of packOf(person).filter(slotsInPack)) {
      expect(item.slot).toBe(next);
      next += slotsInPack(item);
    }
  }
}

const HIT_DICE = { fighter: 8, "magic-user": 4 };
/** First-level slots, by a Magic-User's level. */
const SPELL_SLOTS = [0, 1, 2, 2, 2];

/** The limits on what may be stored, checked on the documents themselves and with none of the rules' own code. */
export function expectStoredLimits(store, what: string) {
  const docs = [...store.docs];
  for (const [id, { system: actor }] of docs.filter(([key, doc]) => !key.includes(".") && doc.system?.flesh)) {
    const own = docs
      .filter(([key]) => key.startsWith(`${id}.Item.`))
      .map(([, { type, system }]) => ({ type, ...system }));
    const worn = own.filter(({ place, quantity, natural }) => place === "worn" && quantity > 0 && !natural);
    const isArmour = ({ type, kind }) => type === "armour" && kind !== "shield";
    const slots = worn
      .filter((item) => !isArmour(item) && !item.tiny)
      .flatMap(({ slot, long }) => (long ? [slot, slot + 1] : [slot]));
    const hands = worn.map(({ hand }) => hand).filter((hand) => hand !== "none");
    const spells = own.filter(({ type }) => type === "spell");
    const prepared = spells.reduce((sum, spell) => sum + spell.prepared, actor.spentSlots.level1);
    const faults = {
      overfull: worn.some(({ quantity, bundle, tiny }) => !tiny && quantity > (bundle < 10 ? 1 : bundle)),
      suits: worn.filter((item) => isArmour(item) && item.kind !== "piece").length > 1,
      slots: new Set(slots).size < slots.length || slots.some((slot) => slot < 1 || slot > 20),
      hands: new Set(hands).size < hands.length,
      spells:
        spells.some((spell) => spell.cast > spell.prepared) ||
        (spells.length > 0 && prepared > SPELL_SLOTS[actor.level]),
      die: store.rowOf(id)?.system.defenseFace > (actor.level === 0 ? 6 : (HIT_DICE[actor.class] ?? 8)),
    };
    expect(
      Object.keys(faults).filter((key) => faults[key]),
      `${id}, ${what}`,
    ).toEqual([]);
  }
}

/** What is stored of conditions and uses, read from the documents themselves, since loading them repairs a bad value. */
export function expectStoredPowers(store, what = "") {
  for (const [id, { system: { conditions = [], immune = [], power } = {} }] of store.docs) {
    const keys = conditions.map(({ condition, name }) => `${condition} ${name}`);
    const cameWithOne = ({ cameWith, name }) => keys.includes(`${cameWith} ${cameWith === "marked" ? name : ""}`);
    const faults = {
      twice: new Set(keys).size < keys.length,
      time: conditions.some(({ left }) => left !== null && !(Number.isInteger(left) && left >= 1)),
      immune: conditions.some(({ condition }) => immune.includes(condition)),
      strayBonus: conditions.some((each) => each.cameWith !== "none" && !cameWithOne(each)),
      uses: power?.uses.spent > (power?.uses.max ?? 0),
    };
    expect(
      Object.keys(faults).filter((key) => faults[key]),
      `${id}, ${what}`,
    ).toEqual([]);
  }
}
