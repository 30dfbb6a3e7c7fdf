import { crowdAround } from "./combat/outnumbered.ts";
import { recordOf, type Command } from "./commands.ts";
import type { Attempt } from "./commands/record.ts";
import type { Dice, DiceRequest } from "./dice.ts";
import { isOutcome, type GameEvent } from "./events.ts";
import { resolve } from "./resolve.ts";
import type { ActorState } from "./state/actor.ts";
import { withDefaults } from "./state/fields.ts";
import { personOf, type GameState } from "./state/game.ts";
import { Power } from "./state/power.ts";
import { branchesOf, chancesUpTo, facesFor, type Branch } from "./totals.ts";

export interface Odds {
  /** For a gambit, both rolls. */
  hit: number;
  /** A gambit's one hit in two. */
  partial: number;
  wound: number;
  /** The attacker's weapon, or either of them. */
  breaks: number;
}

/**
 * Runs `play` once for each way that the dice of its first attack can fall. `path` holds the untried results of each
 * die.
 */
function forEachOutcome(
  attackRolls: number,
  play: (dice: Dice) => GameEvent[],
  visit: (events: GameEvent[], chance: number) => void,
): void {
  const path: Branch[][] = [];
  const tables = new Map<string, Float64Array>();
  const branchesFor = ({ count, sides, alike = (total) => total }: DiceRequest): Branch[] => {
    const chances = tables.get(`${count}d${sides}`) ?? chancesUpTo(count, sides);
    tables.set(`${count}d${sides}`, chances);
    return branchesOf(count, sides, chances, alike);
  };
  do {
    let [depth, attacks, chance] = [0, 0, 1];
    const events = play((request) => {
      if (request.purpose === "attack") attacks += 1;
      const branch = attacks > attackRolls ? undefined : (path[depth++] ??= branchesFor(request))[0];
      chance *= branch?.chance ?? 1;
      return branch?.faces ?? facesFor(request.count, request.count, request.sides);
    });
    visit(events, chance);
    while (path.at(-1)?.length === 1) path.pop();
    path.at(-1)?.shift();
  } while (path.length > 0);
}

const NO_POWER = withDefaults(Power);

const withoutPowers = (person: ActorState): ActorState => ({
  ...person,
  items: person.items.map((item) => (item.type === "weapon" ? { ...item, power: NO_POWER } : item)),
});

/** The two who fight and the crowd around the target, with no parry or riposte between them, and no power to follow. */
function duelOf(world: GameState, { who, targets, riposte }: Attempt): GameState {
  const [target = ""] = targets;
  const { group, foes } = crowdAround(world, personOf(world, target));
  const people = new Map([personOf(world, who), ...group, ...foes].map((person) => [person.id, person]));
  const order = world.fight?.order.filter((id) => people.has(id)) ?? [];
  for (const id of targets) people.set(id, personOf(world, id));
  people.set(who, withoutPowers(personOf(world, who)));
  const { fight, settings } = world;
  return {
    ...world,
    people,
    settings: { ...settings, parries: false, ripostes: riposte },
    fight: fight && { ...fight, waiting: [], order },
  };
}

function firstAttack(events: GameEvent[]): GameEvent[] {
  const second = events.filter(isOutcome)[1];
  return second ? events.slice(0, events.indexOf(second)) : events;
}

/**
 * The exact odds of an attack, a gambit, a riposte or the first blow of a series, before any parry. They come from
 * playing the rules themselves on every fall of the dice. There are none if the rules firmly refuse it.
 */
export function oddsOf(world: GameState, command: Command): Odds | undefined {
  const attempt = recordOf(command).odds?.(command);
  if (!attempt || ![attempt.who, ...attempt.targets].every((id) => world.people.has(id))) return undefined;
  const duel = duelOf(world, attempt);

  const odds = { hit: 0, partial: 0, wound: 0, breaks: 0 };
  let refused = false;
  const play = (dice: Dice): GameEvent[] => {
    const outcome = resolve(duel, [command], { dice, newId: () => "odds", anyway: true });
    refused ||= outcome.refused !== undefined;
    return outcome.refused ? [] : firstAttack(outcome.events);
  };
  forEachOutcome(attempt.rolls, play, (events, chance) => {
    const saw = (...types: GameEvent["type"][]): number =>
      events.some(({ type }) => types.includes(type)) ? chance : 0;
    odds.hit += saw("hit", "success");
    odds.partial += saw("partial");
    odds.wound += saw("wounded");
    odds.breaks += saw("broke", "exploded");
  });
  return refused ? undefined : odds;
}
