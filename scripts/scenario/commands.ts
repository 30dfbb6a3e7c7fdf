import type { CommandInput } from "../../src/rules/commands.ts";
import type { ActorState } from "../../src/rules/state/actor.ts";
import type { Grip } from "../../src/rules/state/attack.ts";
import { isCreature, type GameState } from "../../src/rules/state/game.ts";
import { ScenarioError } from "./cast.ts";
import type { Step } from "./format.ts";

function member(world: GameState, key: string): ActorState {
  const person = world.people.get(key);
  if (!person) throw new ScenarioError(`${key} is not in the cast`);
  return person;
}

function itemId(person: ActorState, key: string): string {
  const owned = [...person.items, ...person.spells, ...person.features];
  if (!owned.some(({ id }) => id === key)) throw new ScenarioError(`${person.id} has no item called ${key}`);
  return key;
}

/** A piece rummaged out of a stack is an item of its own, and goes by the stack's name. */
function readyId(person: ActorState, key: string): string {
  return person.items.find(({ name, place }) => name === key && place === "worn")?.id ?? itemId(person, key);
}

/** What a step asks of the rules. `undo` and a bare `expect` ask nothing. */
export function commandsFor(step: Step, world: GameState): CommandInput[] {
  const everyone = [...world.people.keys()];
  const id = (key: string): string => member(world, key).id;
  const arms = (
    key: string,
    weapon: string | undefined,
    club: boolean,
  ): { who: string; weapon?: string; grip: Grip } => ({
    who: key,
    weapon: weapon && (weapon === "unarmed" ? "" : readyId(member(world, key), weapon)),
    grip: club ? "club" : "plain",
  });

  switch (step.verb) {
    case "expect":
    case "undo":
      return [];
    case "begin":
      Object.keys(step.value).forEach(id);
      return [{ type: "begin", terms: step.terms }];
    case "setTerms":
      return [{ type: "setTerms", terms: step.value }];
    case "settleGambit": {
      const person = member(world, step.value);
      const { result, power } = step;
      // With no gambit waiting, it is for the rules to refuse.
      const { id: gambit, target } = person.gambits[0] ?? { id: "none", target: person.id };
      const item = step.item && readyId(person, step.item);
      return [{ type: "settleGambit", who: person.id, target, gambit, result, item, power, words: "gambit" }];
    }
    case "maim": {
      const { id: who, wounds } = member(world, step.value);
      const index = (step.wound ?? wounds.length) - 1;
      if (!wounds[index]) throw new ScenarioError(`${who} has no such wound`);
      return [{ type: "setWound", who, index, wound: { lasting: true } }];
    }
    case "declare": {
      const { action, stance, offHand, target } = step;
      return [{ type: "declare", who: id(step.value), action, stance, offHand, target: target && id(target) }];
    }
    case "multiple":
    case "split":
    case "routine": {
      const blows = step.blows.map(({ target, as }) => ({
        target: id(target),
        manoeuvre: as === "club" ? undefined : as,
      }));
      const club = [step, ...step.blows].some(({ as }) => as === "club");
      return [{ type: "series", form: step.verb, ...arms(step.value, step.with, club), blows }];
    }
    case "wrestle": {
      const [who = "", ...allies] = step.value[0].map(id);
      return [{ type: "wrestle", who, allies, foes: step.value[1].map(id) }];
    }
    case "run":
    case "dropPack":
    case "shoulderPack":
    case "letGo":
    case "yield":
    case "bringBack":
      return [{ type: step.verb, who: id(step.value) }];
    case "rummage":
    case "pickUp":
    case "reload":
      return [{ type: step.verb, who: step.value, item: itemId(member(world, step.value), step.item) }];
    case "hurt":
    case "heal":
      return [{ type: step.verb, who: id(step.value), amount: step.amount }];
    case "surgery":
    case "wake":
      return [{ type: step.verb, who: id(step.value), target: id(step.target) }];
    case "use":
    case "cast": {
      const item = readyId(member(world, step.value), step.item);
      return [{ type: step.verb, who: step.value, item, targets: step.targets.map(id) }];
    }
    case "hazard":
      return [{ type: "hazard", people: step.targets.map(id), power: step.power, words: step.value }];
    case "check":
      return [{ type: "check", who: id(step.value), ability: step.ability, situational: step.situational }];
    case "endRound":
      return Array.from({ length: step.value }, (_, n) => ({
        type: "endRound",
        round: Math.max(1, world.fight?.round ?? 0) + n,
      }));
    case "endFight":
      return [{ type: "endFight", people: everyone }];
    case "passTurn": {
      const people = everyone.filter((key) => isCreature(member(world, key)));
      return Array.from({ length: step.times }, () => ({
        type: "passTime",
        people,
        others: everyone,
        span: step.value,
        leavesPacks: true,
      }));
    }
    default: {
      // A manoeuvre, a gambit or a riposte.
      const { verb, range } = step;
      if (step.target === undefined && verb !== "riposte") throw new ScenarioError("target: missing");
      const aimed = { ...arms(step.value, step.with, step.as === "club"), target: step.target && id(step.target) };
      const manoeuvre = step.as === "club" ? undefined : step.as;
      if (verb === "riposte") return [{ type: verb, ...aimed, manoeuvre }];
      if (manoeuvre && manoeuvre !== "attack" && manoeuvre !== verb) {
        throw new ScenarioError(`as: ${manoeuvre} is for a riposte or a series`);
      }
      return [
        verb === "gambit" ? { type: verb, ...aimed, range } : { type: "attack", ...aimed, range, manoeuvre: verb },
      ];
    }
  }
}
