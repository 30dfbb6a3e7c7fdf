import { valueAt } from "../plain.ts";
import { ACTOR_DATA, AnyActorData, type ActorState } from "./actor.ts";
import { CombatantData, CombatData, type CombatantState, type CombatState } from "./combat.ts";
import {
  ArmourData,
  FeatureData,
  GearData,
  SpellData,
  WeaponData,
  isModuleType,
  Placement,
  PLACEMENT_PATH,
  type Feature,
  type ItemState,
  type Spell,
} from "./item.ts";
import { read } from "./repair.ts";

export interface StoredItem {
  id: string;
  type: string;
  name: string;
  img: string;
  system: unknown;
  flags?: unknown;
}

/** The rules' view of a stored item; none for a spell or a feature. */
export function buildItem(stored: StoredItem): ItemState | undefined {
  const { id, type, name, img, system } = stored;
  if (type === "weapon") return { id, type, name, img, ...read(WeaponData, system) };
  if (type === "armour") return { id, type, name, img, ...read(ArmourData, system) };
  if (type === "gear") return { id, type, name, img, ...read(GearData, system) };
  if (!isModuleType(type)) return undefined;
  const placement = read(Placement, valueAt(stored, PLACEMENT_PATH));
  return { id, type: "gear", moduleType: type, name, img, ...read(GearData, placement) };
}

export const buildSpell = ({ id, type, name, img, system }: StoredItem): Spell | undefined =>
  type === "spell" ? { id, type, name, img, ...read(SpellData, system) } : undefined;

export const buildFeature = ({ id, type, name, img, system }: StoredItem): Feature | undefined =>
  type === "feature" ? { id, type, name, img, ...read(FeatureData, system) } : undefined;

export function buildActor(
  id: string,
  type: ActorState["type"],
  system: unknown,
  items: StoredItem[] = [],
): ActorState {
  const own = type === "character" ? read(ACTOR_DATA.character, system) : system;
  return {
    id,
    type,
    items: items.flatMap((item) => buildItem(item) ?? []),
    spells: items.flatMap((item) => buildSpell(item) ?? []),
    features: items.flatMap((item) => buildFeature(item) ?? []),
    effects: [],
    combatant: null,
    ...read(AnyActorData, own),
  };
}

export const buildCombatant = (id: string, initiative: number | null, system: unknown): CombatantState => ({
  id,
  initiative,
  defeated: false,
  ...read(CombatantData, system),
});

/** A fight with nobody in its order yet. */
export const buildCombat = (id: string, round: number, turn: number | null, system: unknown): CombatState => ({
  id,
  round,
  turn,
  skipsDefeated: false,
  order: [],
  ...read(CombatData, system),
});
