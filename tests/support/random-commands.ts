import { waitingAttack } from "../../src/rules/combat/parry.ts";
import { whyNoAction } from "../../src/rules/combat/readiness.ts";
import type { CommandInput } from "../../src/rules/commands.ts";
import { seededDice } from "../../src/rules/seeded.ts";
import { ACTIONS } from "../../src/rules/state/combat.ts";
import { MANOEUVRES } from "../../src/rules/state/attack.ts";
import type { GameState } from "../../src/rules/state/game.ts";
import { CONDITIONS, LASTING_CONDITIONS, UNITS } from "../../src/rules/state/power.ts";

export function chanceFrom(seed: number) {
  const dice = seededDice(seed);
  const die = (sides: number) => dice({ who: "", purpose: "pick", count: 1, sides })[0];
  return { die, pick: <T>(options: readonly T[]) => options[die(options.length) - 1] };
}

/** Using a power, or ruling on a condition. Cures come often enough to keep a fight going. */
function randomPowerCommand(world: GameState, { die, pick }: ReturnType<typeof chanceFrom>): CommandInput {
  const people = [...world.people.values()];
  const everyone = people.map(({ id }) => id);
  const ready = people.filter((each) => each.features.length > 0 && !whyNoAction(world, each));
  const person = pick(ready.length > 0 && die(5) > 1 ? ready : people);
  const who = person.id;
  const targets = Array.from({ length: die(3) - 1 }, () => pick(everyone));
  const gear = person.items.filter(({ type, power }) => type === "gear" && power.does !== "nothing");
  const use = { type: "use", who, item: pick([...person.features, ...person.spells, ...gear])?.id ?? "none", targets };
  const lasts = { dice: pick(["1", "1d3"]), unit: die(4) === 1 ? pick(UNITS) : "rounds" };
  const holder = people.find(({ rolledPowers }) => rolledPowers.length > 0);
  const sufferer = pick(people.filter(({ conditions }) => conditions.length > 0)) ?? person;
  const { condition = "stunned", name = "" } = pick(sufferer.conditions) ?? {};
  const hazard = (power: object, victims = targets) => ({ type: "hazard", people: victims, power, words: "Fumes" });
  return pick([
    ...Array(7).fill(use),
    holder ? { type: "applyPower", who: holder.id, roll: holder.rolledPowers[0].id, targets: [who] } : use,
    hazard({ condition: pick(CONDITIONS), save: "magic", bonus: { defense: die(2) - 2 }, lasts }),
    hazard({ does: "heal", dice: "2d6", cures: CONDITIONS }, [who, ...targets]),
    { type: "setCondition", people: [who], condition: pick(LASTING_CONDITIONS), lasts },
    pick([
      { type: "setCondition", people: [sufferer.id], condition, name, lasts, lengthen: die(2) === 1 },
      { type: "liftCondition", who: sufferer.id, condition, name },
    ]),
    condition === "asleep" ? { type: "wake", who, target: sufferer.id } : { type: "check", who, ability: "dex" },
  ]);
}

/**
 * Something that a user might try now, allowed or not. None of it buys or spends, and only gear with a power is used up.
 * Powers join in if anyone has a feature.
 */
export function randomCommand(world: GameState, chance: ReturnType<typeof chanceFrom>): CommandInput {
  const { die, pick } = chance;
  const { fight } = world;
  const people = [...world.people.values()];
  const person = pick(people);
  const who = person.id;
  const foes = people.filter(({ side }) => side !== person.side).map(({ id }) => id);
  const target = pick(foes) ?? who;
  const item = pick(person.items)?.id ?? "none";
  const anyone = pick(people).id;
  const waiting = waitingAttack(world);
  const offer = pick(fight.offers);
  const spell = pick(person.spells)?.id ?? "none";
  const members = people.filter(({ type }) => type === "npc").map(({ id }) => ({ who: id }));

  const hasPowers = people.some(({ features }) => features?.length > 0);
  if (fight.round === 0 && hasPowers && die(2) === 1)
    return { type: "passTime", people: [], others: people.map(({ id }) => id), span: pick(["rest", "night"]) };
  if (fight.round === 0) return { type: "begin" };
  if (waiting && die(3) > 1) return { type: "parry", who: waiting.target, accept: die(2) === 1 };
  if (offer && die(6) === 1) return { type: "riposte", who: offer.to, target: offer.against };
  if (fight.phase === "declare" && die(5) > 1) {
    if (die(4) === 1) return { type: "closeDeclarations" };
    const action = die(2) === 1 ? "attack" : pick(ACTIONS);
    return { type: "declare", who, target, action, stance: die(5) - 3, offHand: pick(["guard", "press"]) };
  }
  if (hasPowers && die(4) === 1) return randomPowerCommand(world, chance);
  const attack = { type: "attack", who, target, manoeuvre: die(2) === 1 ? "attack" : pick(MANOEUVRES) };
  const endRound = { type: "endRound", round: fight.round };
  return pick([
    ...Array(6).fill(attack),
    ...Array(3).fill(endRound),
    { type: "endTurn", round: fight.round, turn: fight.turn },
    { type: "previousTurn", round: fight.round, turn: fight.turn },
    { type: "rerollInitiative", people: [who] },
    { type: "attack", who },
    { type: "applySwing", who, target, swing: person.swings[0]?.swing ?? "none" },
    { type: "gambit", who, target, words: "Sand in the eyes" },
    {
      type: "series",
      form: pick(["multiple", "split", "routine"]),
      who,
      blows: foes.slice(0, 2).map((id) => ({ target: id })),
    },
    { type: "wrestle", who, foes: [target] },
    { type: "letGo", who },
    { type: "other", who, action: pick(["flee", "move", "move"]) },
    { type: "bringBack", who: people.find(({ combatant }) => combatant?.fled)?.id ?? who },
    { type: "previousRound", round: fight.round },
    pick([
      { type: "prepare", who, item: spell, count: die(3) - 1 },
      { type: "cast", who, item: spell },
    ]),
    { type: "mobTurn", members },
    { type: "sideMorale" },
    { type: "surgery", who, target: anyone },
    { type: "heal", who, amount: die(12) },
    { type: "setFlesh", who, value: person.flesh.max },
    { type: "hurt", who, amount: die(4) },
    { type: "setStatus", who, status: pick(["stunned", "down", "dead", "unconscious"]), active: die(4) === 1 },
    { type: "give", who, item, target: anyone, quantity: die(2) },
    { type: "giveCoins", who, target: anyone, coins: { silver: die(15) } },
    { type: "move", who, item, to: pick(["worn", "main", "off", "pack", "dropped"]), slot: die(20) },
    { type: pick(["pickUp", "rummage", "recover"]), who, item },
    die(6) === 1 ? { type: "endFight", people: people.map(({ id }) => id) } : attack,
  ]);
}
