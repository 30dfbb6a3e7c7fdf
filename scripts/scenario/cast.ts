import { whyCannotHold } from "../../src/rules/body/scars.ts";
import { WORN_SLOTS } from "../../src/rules/gear/slots.ts";
import { ABILITIES } from "../../src/rules/state/actor.ts";
import { hasEffect } from "../../src/rules/powers/traits.ts";
import type { CastItem, CastMember, Scenario } from "./format.ts";
import type { MemoryStore } from "./memory-store.ts";
import { SHIPPED_TABLES } from "./tables.ts";

/** Something wrong with a scenario itself, as against a wrong result. */
export class ScenarioError extends Error {}

function addItem(store: MemoryStore, owner: string, key: string, item: CastItem): void {
  const { weapon, armour, held, pack, slot, club, reload, ...same } = item;
  if (weapon && armour) throw new ScenarioError(`${owner}.${key} cannot be both a weapon and armour`);
  if (pack && (held || slot)) throw new ScenarioError(`${owner}.${key} cannot be both in the pack and worn`);
  if (armour && hasEffect(item.power)) throw new ScenarioError(`${owner}.${key} is armour, which has no power`);
  const carried = { ...same, place: pack ? "pack" : "worn", hand: held ?? "none", slot: slot ?? 0 };
  if (weapon)
    store.addItem(owner, key, "weapon", { ...carried, damage: weapon, clubDamage: club, reloadRounds: reload });
  else if (armour) store.addItem(owner, key, "armour", { ...carried, kind: armour });
  else store.addItem(owner, key, "gear", carried);
}

function addMember(store: MemoryStore, key: string, member: CastMember): void {
  const system = {
    class: member.class,
    level: member.level,
    abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, member[ability]])),
    flesh: { value: member.flesh, max: member.maxFlesh ?? member.flesh },
    grit: { value: member.grit, max: member.maxGrit ?? member.grit },
    override: { surgery: member.surgery },
    coins: { silver: member.coins },
    naturalArmour: member.naturalArmour,
    immune: member.immune,
    wounds: member.lasting.map((place) => ({ place, treated: true, lasting: true })),
    // Nobody reacts unless a step says so.
    policy: { riposte: "ask", parry: "ask" },
  };
  const ids = [member.items, member.spells, member.features].flatMap((each) => Object.keys(each));
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  if (twice) throw new ScenarioError(`${key} has two things called ${twice}`);
  if (member.trap && member.class) throw new ScenarioError(`${key} cannot be both a trap and a character`);
  store.addActor(key, member.trap ? "container" : member.class ? "character" : "npc", system, { group: member.group });
  for (const [id, item] of Object.entries(member.items)) addItem(store, key, id, item);
  for (const [id, feature] of Object.entries(member.features)) store.addItem(key, id, "feature", feature);
  // A scenario's spells need no slots, so that anyone can be given any.
  for (const [id, spell] of Object.entries(member.spells))
    store.addItem(key, id, "spell", { ...spell, extra: spell.prepared });
}

/** The rules quietly move an item that does not fit. In a scenario, that would hide a typing mistake. */
function checkPlaces(store: MemoryStore, { cast }: Scenario): void {
  for (const person of store.world.people.values()) {
    for (const item of person.items) {
      const { id, place, slot, hand } = item;
      const written = cast[person.id]?.items[id];
      if (!written || written.pack) continue;
      if (place !== "worn" || (written.slot && slot > 0 && written.slot !== slot)) {
        throw new ScenarioError(`${person.id}.${id} does not fit in its place among the ${WORN_SLOTS} worn slots`);
      }
      if (written.held && (hand !== written.held || whyCannotHold(person, item, hand)))
        throw new ScenarioError(`${person.id}.${id} cannot be held in that hand`);
    }
  }
}

export function addCast(store: MemoryStore, scenario: Scenario): void {
  store.settings = scenario.settings;
  store.tables = SHIPPED_TABLES;
  for (const [key, member] of Object.entries(scenario.cast)) addMember(store, key, member);
  checkPlaces(store, scenario);
}
