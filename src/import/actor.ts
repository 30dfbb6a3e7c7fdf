import { formulaOf } from "../rules/dice.ts";
import { isPlain, type Plain } from "../rules/plain.ts";
import { ACTOR_DATA } from "../rules/state/actor.ts";
import { ITEM_DATA } from "../rules/state/item.ts";
import { read } from "../rules/state/repair.ts";
import type { Attack, Creature, CreaturePower, ItemDraft, Note } from "./creature.ts";
import { formatFormula } from "./fields/dice.ts";
import { weaponNamed } from "./weapons.ts";

export interface ActorData {
  name: string;
  type: Creature["type"];
  system: Plain;
  items: ItemDraft[];
}

/** The first set of attacks with several blows is the routine, and the first real weapon is in hand. */
function weaponsOf({ attacks: all, powers, type }: Creature): ItemDraft[] {
  const attacks = all
    .map((attack, index) => ({ ...attack, carried: powers.find((power) => power.attacks.includes(index)) }))
    .filter(({ carried }) => !carried?.isFeature);
  const blows = new Map<Attack["choice"], number>();
  for (const { choice, count } of attacks) blows.set(choice, (blows.get(choice) ?? 0) + count);
  const routine = type === "npc" ? [...blows].find(([, count]) => count > 1)?.[0] : undefined;
  let isArmed = false;
  return attacks.map((attack) => {
    const { name, count, damage, carried } = attack;
    const made = weaponNamed(name);
    const system: Plain = { ...made, natural: !made, hand: made ? "main" : "none", ...attack.system, damage };
    if (isArmed || system["place"] === "pack") system["hand"] = "none";
    isArmed ||= system["hand"] === "main";
    return {
      name,
      type: "weapon",
      system: { ...system, routine: attack.choice === routine ? count : 0, power: carried?.power },
    };
  });
}

type Localise = (key: string) => string;

export const nameOfPower = ({ name, kind }: CreaturePower, text: Localise): string => name || text(`power.${kind}`);

const featuresOf = ({ powers }: Creature, text: Localise): ItemDraft[] =>
  powers
    .filter(({ isFeature }) => isFeature)
    .map((each) => ({
      name: nameOfPower(each, text),
      type: "feature",
      system: { description: each.text, power: each.power },
    }));

/** Foundry's creation data for a creature. `text` localises a key under `NB.import.`. */
export function actorData(creature: Creature, text: Localise): ActorData {
  const { name, type, level, morale, speed, armourBonus, immune, system } = creature;
  const given = isPlain(system["override"]) ? system["override"] : {};
  const override = type === "npc" ? { ...given, speed } : given;
  return {
    name: name || text("unnamed.creature"),
    type,
    system: read<Plain>(ACTOR_DATA[type], { naturalArmour: armourBonus, ...system, level, morale, immune, override }),
    items: [...weaponsOf(creature), ...featuresOf(creature, text), ...creature.items].map((item) => ({
      name: item.name || text(item.type === "weapon" ? "unnamed.attack" : "unnamed.item"),
      type: item.type,
      system: read<Plain>(ITEM_DATA[item.type], item.system),
    })),
  };
}

/** With the weapon's own bonus, which is stored apart from its dice. */
function wholeDamage({ damage, system }: Attack): string {
  const formula = formulaOf(damage);
  return formatFormula({ ...formula, plus: formula.plus + Number(system?.["damageBonus"] ?? 0) });
}

/** A creature as the command line prints it and the API returns it. */
export const summaryOf = (
  { name, attacks, powers, immune, guesses, source: _source, system: _system, items: _items, ...figures }: Creature,
  text: Localise,
  sentence: (note: Note) => string,
): object => ({
  name: name || text("unnamed.creature"),
  ...figures,
  attacks: attacks.map((each) => ({
    name: each.name || text("unnamed.attack"),
    count: each.count,
    damage: wholeDamage(each),
  })),
  ...(powers.length > 0 && {
    powers: powers.map((each) => ({
      name: nameOfPower(each, text),
      follows: each.isFeature ? [] : each.attacks,
      power: each.power,
    })),
  }),
  ...(immune.length > 0 && { immune }),
  guesses: guesses.map(sentence),
});
