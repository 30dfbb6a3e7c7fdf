import { Refusal } from "../refusal.ts";
import type { RollTables } from "../roll-tables.ts";
import type { ActorState } from "./actor.ts";
import type { CombatantState, CombatState } from "./combat.ts";
import type { ItemState } from "./item.ts";
import type { Settings } from "./settings.ts";

/** As much of the game as one command needs. */
export interface GameState {
  settings: Readonly<Settings>;
  people: Map<string, ActorState>;
  fight: CombatState | null;
  /** Items that nobody carries and that someone means to buy, by UUID. */
  wares: ReadonlyMap<string, Readonly<ItemState>>;
  /** Left out where nothing is drawn, as in a forecast. */
  tables?: RollTables;
  /** In seconds. */
  time: number;
  /** Turns since the party set out; 0 while it is at home. */
  turnsOut: number;
}

/** In place of a person's id, on a roll or an event that is kept from the players. */
export const GM_ONLY = "GM";

export function personOf(world: GameState, id: string): ActorState {
  const person = world.people.get(id);
  if (!person) throw new Refusal("nobody");
  return person;
}

/** Someone with a body: not a container or a placeholder. */
export const isCreature = (person: ActorState): boolean => person.type === "character" || person.type === "npc";

export const isInTheParty = (person: ActorState): boolean => isCreature(person) && person.side === "party";

export function creatureOf(world: GameState, id: string): ActorState {
  const person = personOf(world, id);
  if (!isCreature(person)) throw new Refusal("notACreature", { who: id });
  return person;
}

export const peopleOf = (world: GameState, ids: readonly string[]): ActorState[] =>
  ids.map((id) => personOf(world, id));

export const creaturesOf = (world: GameState, ids: readonly string[]): ActorState[] =>
  ids.map((id) => creatureOf(world, id));

export function itemOf(person: ActorState, id: string): ItemState {
  const item = person.items.find((candidate) => candidate.id === id);
  if (!item) throw new Refusal("noSuchItem", { who: person.id });
  return item;
}

export function ownerAndItem(world: GameState, { who, item }: { who: string; item: string }): [ActorState, ItemState] {
  const owner = personOf(world, who);
  return [owner, itemOf(owner, item)];
}

export function waresOf(world: GameState, id: string): ItemState {
  const item = world.wares.get(id);
  if (!item) throw new Refusal("noSuchWares");
  return { ...item, copyOf: id };
}

/** The fight, once it has begun. */
export const liveFight = ({ fight }: GameState): CombatState | null => (fight && fight.round > 0 ? fight : null);

export function fightOf(world: GameState): CombatState {
  const fight = liveFight(world);
  if (!fight) throw new Refusal("noFight");
  return fight;
}

/** Someone's Combatant in a fight that has begun. Without one they have no action to spend, reactions or conditions. */
export const fighting = (world: GameState, person: ActorState): CombatantState | null =>
  liveFight(world) ? person.combatant : null;

/** The round that someone is in: 0 if they are in no fight. */
export const roundFor = (world: GameState, person: ActorState): number => (person.combatant && world.fight?.round) || 0;

/** Everyone in the fight, highest initiative first. */
export const fighters = (world: GameState): ActorState[] => peopleOf(world, world.fight?.order ?? []);
