import { timeToTell } from "../../src/rules/body/afflictions.ts";
import { isNamed } from "../../src/rules/body/lasting.ts";
import { usesLeft } from "../../src/rules/powers/traits.ts";
import { LASTING_CONDITIONS, type Lasting } from "../../src/rules/state/power.ts";
import { healthOf } from "../../src/rules/body/health.ts";
import { standingDefense } from "../../src/rules/combat/defense.ts";
import { parriesLeft } from "../../src/rules/combat/parry.ts";
import { isSubdued } from "../../src/rules/combat/readiness.ts";
import { usableOffers } from "../../src/rules/combat/riposte.ts";
import { armourBonus } from "../../src/rules/gear/armour.ts";
import { isHeld } from "../../src/rules/gear/hands.ts";
import { loadOf, packSlots, speedOf } from "../../src/rules/gear/load.ts";
import { WORTH } from "../../src/rules/gear/money.ts";
import { LIST_PRICES, repairCost } from "../../src/rules/gear/prices.ts";
import { isBroken } from "../../src/rules/gear/wear.ts";
import { totalOf } from "../../src/rules/context.ts";
import type { Feature, ItemState, Spell } from "../../src/rules/state/item.ts";
import type { ActorState } from "../../src/rules/state/actor.ts";
import type { GameState } from "../../src/rules/state/game.ts";
import { isOutcome, type GameEvent } from "../../src/rules/events.ts";
import { ScenarioError } from "./cast.ts";
import { wearsOut } from "../../src/rules/gear/traits.ts";

function lastAttack(events: readonly GameEvent[]): Record<string, unknown> {
  const last = events.findLast(isOutcome);
  return { total: last?.total ?? null, against: last?.defense ?? null, outcome: last?.type ?? null };
}

/** A mark or a bonus goes by the name of the power that gave it. */
const keyOf = ({ condition, name }: Lasting): string => (isNamed(condition) ? name : condition);

const ownedBy = ({ items, spells, features }: ActorState): (ItemState | Spell | Feature)[] => [
  ...items,
  ...spells,
  ...features,
];

/** As players are told it, or null for whatever someone in the cast could be under and this person is not. */
function timesLeft(world: GameState, person: ActorState): Record<string, unknown> {
  const keys = [...LASTING_CONDITIONS, ...[...world.people.values()].flatMap(ownedBy).map(({ name }) => name)];
  const times = person.conditions.map((entry) => {
    const { left, unit } = timeToTell(world, person, entry);
    return [keyOf(entry), left === null ? "until removed" : `${left} ${left === 1 ? unit.slice(0, -1) : unit}`];
  });
  return Object.fromEntries([...keys.map((key) => [key, null]), ...times]);
}

function personFacts(world: GameState, person: ActorState): Record<string, unknown> {
  const { combatant } = person;
  const defense = standingDefense(world, person);
  const state = healthOf(person);
  return {
    flesh: person.flesh.value,
    grit: person.grit.value,
    wounds: person.wounds.length,
    openWounds: person.wounds.filter(({ treated }) => !treated).length,
    woundPlaces: person.wounds.map(({ place }) => place),
    lasting: person.wounds.filter(({ lasting }) => lasting).map(({ place }) => place),
    woundedBy: person.wounds.at(-1)?.by || null,
    beaten: !combatant || combatant.beaten === "none" ? false : combatant.beaten,
    speed: speedOf(world, person),
    initiative: combatant?.initiative ?? null,
    parries: parriesLeft(person),
    state,
    countdown: state === "dying" ? person.countdown : null,
    defense: world.settings.defense === "die" && defense.sides > 0 ? null : totalOf(defense.terms),
    stunned: Boolean(combatant?.stunned),
    down: Boolean(combatant?.down),
    subdued: isSubdued(world, person),
    mayRiposte: usableOffers(world, person).length > 0,
    packSlots: packSlots(person),
    load: loadOf(world, person),
    conditions: [...new Set(person.conditions.map(keyOf))].sort(),
    items: person.items.map(({ name }) => name),
  };
}

function itemFacts(item: ItemState | Spell | Feature): Record<string, unknown> {
  const uses = item.type === "armour" ? null : (usesLeft(item.power) ?? null);
  if (item.type === "feature") return { uses };
  if (item.type === "spell") return { uses, castings: item.prepared - item.cast };
  const copper = repairCost(LIST_PRICES, item);
  return {
    notches: wearsOut(item) ? item.notches : 0,
    broken: item.type === "weapon" ? isBroken(item) : item.type === "armour" && armourBonus(item) === 0,
    bonus: item.type === "armour" ? armourBonus(item) : null,
    repairCost: copper === null ? null : copper / WORTH.silver,
    place: isHeld(item) ? "held" : item.place,
    slot: item.slot,
    quantity: item.quantity,
    uses,
  };
}

/** The value of one `expect` path. */
export function valueOfPath(path: string, world: GameState, events: readonly GameEvent[]): unknown {
  if (path === "order") return world.fight?.order ?? [];
  if (path === "terms") return world.fight?.terms ?? null;
  if (path === "victor") return world.fight?.victor ?? null;
  if (path === "drew") return events.find((event) => event.type === "drew")?.name ?? null;
  if (path === "saved") return events.flatMap((event) => (event.type === "saveMade" ? event.who : []));
  if (path === "passed") return events.some(({ type }) => type === "checkMade");
  const [first = "", ...rest] = path.split(".");
  const field = rest.pop() ?? "";
  const person = world.people.get(first);
  const item = person && ownedBy(person).find(({ id }) => id === rest.join("."));
  const facts = [
    first === "last" && rest.length === 0 && lastAttack(events),
    person && rest.length === 0 && personFacts(world, person),
    item && itemFacts(item),
    person && rest.join(".") === "timeLeft" && timesLeft(world, person),
  ].find((candidate) => candidate && Object.hasOwn(candidate, field));
  if (!facts) throw new ScenarioError(`${path}: there is no such path`);
  return facts[field];
}
