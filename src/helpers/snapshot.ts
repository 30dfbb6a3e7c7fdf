import { CreatureModel } from "../data/actor/creature.ts";
import { sumOf, valueAt } from "../rules/plain.ts";
import { normalize } from "../rules/resolve.ts";
import { BONUSES, type Effect, type ActorState } from "../rules/state/actor.ts";
import { buildCombatant, buildCombat, buildActor, type StoredItem } from "../rules/state/build.ts";
import type { CombatState } from "../rules/state/combat.ts";
import type { GameState } from "../rules/state/game.ts";
import { isCarriedType, ITEM_TYPES } from "../rules/state/item.ts";
import { Power } from "../rules/state/power.ts";
import { read } from "../rules/state/repair.ts";
import { actorAt, combatantOf, combatOf } from "./lookup.ts";
import { remembered } from "./read-once.ts";
import { ruleSettings, turnsOut } from "./settings.ts";
import { changesOf } from "./versions.ts";

/** A document's `system` with Active Effects applied, as plain data. */
const systemOf = ({ system }: { system: unknown }): unknown =>
  system instanceof foundry.abstract.TypeDataModel ? system.toObject(false) : {};

export const storedItem = (item: Item): StoredItem => ({
  id: item.id ?? "",
  type: item.type,
  name: item.name,
  img: item.img ?? "",
  system: systemOf(item),
  flags: item.flags,
});

/** Nothing for armour, or for a module's own type of item. */
export function powerOf(item: Item): Power | undefined {
  const stored = ITEM_TYPES.some((type) => type === item.type) && valueAt(systemOf(item), "power");
  return stored ? read(Power, stored) : undefined;
}

/** The id of the item that an effect is on, if that item is carried. */
const carrierOf = ({ parent }: ActiveEffect): string | undefined =>
  parent instanceof Item && isCarriedType(parent.type) ? (parent.id ?? undefined) : undefined;

/** What each effect adds to each bonus. If some do more than add, such as multiply, they share one entry. */
function effectsOn(actor: Actor, person: ActorState): Effect[] {
  const changes = actor.appliedEffects.flatMap((effect) =>
    changesOf(effect).map((change) => ({ ...change, name: effect.name, item: carrierOf(effect) })),
  );
  const stored = actor.system instanceof CreatureModel ? actor.system._source.bonus : undefined;
  return BONUSES.flatMap((bonus): Effect[] => {
    const path = `system.bonus.${bonus}`;
    const named = changes
      .filter(({ key }) => key === path)
      .map(({ name, value, item }) => ({ name, bonus, value, item }));
    const value = person.bonus[bonus] - (stored?.[bonus] ?? 0);
    if (named.length === 0 || sumOf(named, (effect) => effect.value) === value) return named;
    return [{ name: named.map(({ name }) => name).join(", "), bonus, value }];
  });
}

export function actorStateOf(actor: Actor): ActorState {
  const type = actor.type === "character" || actor.type === "npc" ? actor.type : "container";
  const person = buildActor(actor.uuid, type, systemOf(actor), actor.items.map(storedItem));
  person.effects = effectsOn(actor, person);
  return person;
}

const combatStateOf = (combat: Combat): CombatState => ({
  ...buildCombat(combat.uuid, combat.round, combat.turn ?? null, systemOf(combat)),
  skipsDefeated: combat.settings.skipDefeated === true,
});

/** The stored state of some actors and of everyone in a fight. A combatant with no actor of its own is a placeholder. */
export function snapshot(actors: readonly Actor[], combat: Combat | undefined): GameState {
  const people = new Map<string, ActorState>();
  for (const combatant of combat?.combatants ?? []) {
    const { actor } = combatant;
    const person =
      actor && !people.has(actor.uuid) ? actorStateOf(actor) : buildActor(combatant.uuid, "placeholder", {});
    const { uuid, initiative = null, defeated } = combatant;
    person.combatant = { ...buildCombatant(uuid, initiative, systemOf(combatant)), defeated };
    people.set(person.id, person);
  }
  for (const actor of actors) if (!people.has(actor.uuid)) people.set(actor.uuid, actorStateOf(actor));
  return {
    settings: ruleSettings(),
    people,
    fight: combat ? combatStateOf(combat) : null,
    wares: new Map(),
    time: game.time.worldTime,
    turnsOut: turnsOut(),
  };
}

const stateOfFight = remembered((combat: Combat): GameState => normalize(snapshot([], combat)));

/** Some actors and their fight, normalized as a command would see them. It is for reading only. */
export const gameStateFor = (actors: readonly Actor[], combat = combatOf(actors)): GameState =>
  combat && actors.every((actor) => combatantOf(combat, actor))
    ? stateOfFight(combat)
    : normalize(snapshot(actors, combat));

/** One actor alone. It reads no other document, so it is safe while the world is still loading. */
export const gameStateOutOfCombat = (actor: Actor): GameState =>
  normalize({
    settings: ruleSettings(),
    people: new Map([[actor.uuid, actorStateOf(actor)]]),
    fight: null,
    wares: new Map(),
    time: 0,
    turnsOut: 0,
  });

export const actorsAt = (ids: readonly string[]): Actor[] => ids.flatMap((id) => actorAt(id) ?? []);
