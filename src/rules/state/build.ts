import { CombatantData, FightData, type Combatant, type Fight } from "./fight.ts";
import { ArmourData, GearData, SpellData, WeaponData, type Item, type Spell } from "./item.ts";
import { ACTOR_DATA, PersonData, type Person } from "./person.ts";
import { read } from "./repair.ts";

export interface StoredItem {
  id: string;
  type: string;
  name: string;
  img: string;
  system: unknown;
}

/** The rules' view of a stored item; none for a spell, or a type that they do not know. */
export function buildItem({ id, type, name, img, system }: StoredItem): Item | undefined {
  if (type === "weapon") return { id, type, name, img, ...read(WeaponData, system) };
  if (type === "armour") return { id, type, name, img, ...read(ArmourData, system) };
  if (type === "gear") return { id, type, name, img, ...read(GearData, system) };
  return undefined;
}

export const buildSpell = ({ id, type, name, img, system }: StoredItem): Spell | undefined =>
  type === "spell" ? { id, type, name, img, ...read(SpellData, system) } : undefined;

export function buildPerson(id: string, type: Person["type"], system: unknown, items: StoredItem[] = []): Person {
  const own = type === "character" ? read(ACTOR_DATA.character, system) : system;
  return {
    id,
    type,
    items: items.flatMap((item) => buildItem(item) ?? []),
    spells: items.flatMap((item) => buildSpell(item) ?? []),
    effects: [],
    combatant: null,
    ...read(PersonData, own),
  };
}

export const buildCombatant = (id: string, initiative: number | null, system: unknown): Combatant => ({
  id,
  initiative,
  ...read(CombatantData, system),
});

/** A fight with nobody in its order yet. */
export const buildFight = (id: string, round: number, turn: number | null, system: unknown): Fight => ({
  id,
  round,
  turn,
  order: [],
  ...read(FightData, system),
});
