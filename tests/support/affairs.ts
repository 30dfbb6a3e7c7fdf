// What random play needs for terms, styles, gambits and lasting wounds.
import { SHIPPED_TABLES } from "../../scripts/scenario/tables.ts";
import { lostOf } from "../../src/rules/body/scars.ts";
import { GAMBIT_RESULTS } from "../../src/rules/combat/gambit-results.ts";
import { undeclared } from "../../src/rules/combat/declarations.ts";
import { isBeaten, isStanding, whyNoAction } from "../../src/rules/combat/readiness.ts";
import { currentId } from "../../src/rules/combat/turns.ts";
import type { CommandInput } from "../../src/rules/commands.ts";
import { FIGHT_TERMS } from "../../src/rules/state/combat.ts";
import type { GameState } from "../../src/rules/state/game.ts";
import { BODY_PARTS, STYLES } from "../../src/rules/state/names.ts";
import { GM, type Game } from "./game.ts";
import type { chanceFrom } from "./random-commands.ts";

type Chance = ReturnType<typeof chanceFrom>;

export const SPARE_LIMBS = {
  hook: ["weapon", { damage: "d4", tiny: true, replaces: "hand" }],
  peg: ["gear", { tiny: true, replaces: "leg" }],
};
export const HALBERD = ["weapon", { damage: "d10", twoHanded: true, hand: "main" }];

/** Gives a game the shipped tables, and by its seed, a style for each NPC and `maiming` or not. */
export function setUpAffairs({ store, world }: Game, seed: number) {
  store.tables = SHIPPED_TABLES;
  store.settings = { ...store.settings, maiming: seed % 4 > 1 };
  const npcs = [...world.people.values()].filter(({ type }) => type === "npc");
  for (const [index, { id }] of npcs.entries())
    store.docs.get(id).system.style = STYLES[(seed + index) % STYLES.length];
}

/** Each NPC, with some of their foes at various distances. */
export function membersOf(world: GameState, { die, pick }: Chance) {
  const people = [...world.people.values()];
  return people
    .filter(({ type }) => type === "npc")
    .map(({ id: who, side }) => ({
      who,
      foes: people
        .filter((other) => other.side !== side && die(4) > 1)
        .map(({ id }) => ({ id, feet: pick([0, 5, 5, 40]), targeted: die(8) === 1 })),
    }));
}

const placeOfWound = ({ pick }: Chance) => pick(pick([BODY_PARTS, ["hand", "rightArm", "leftLeg"]]));

function woundCommand(world: GameState, chance: Chance): CommandInput {
  const { id: who, wounds } = chance.pick([...world.people.values()]);
  if (chance.die(3) > wounds.length)
    return { type: "setWound", who, wound: { place: placeOfWound(chance), lasting: chance.die(3) > 1 } };
  const index = chance.die(wounds.length) - 1;
  return { type: "setWound", who, index, wound: wounds[index].lasting ? null : { lasting: true } };
}

function settling(person, { die, pick }: Chance): CommandInput {
  const [{ id: gambit, target, outcome }] = person.gambits;
  const result = outcome === "fumble" && die(8) > 1 ? "told" : pick(GAMBIT_RESULTS);
  const own = { item: pick([...person.features, ...person.items.filter(({ name }) => name === "wand")])?.id };
  const power = die(2) === 1 ? own : { power: { does: "harm", dice: "1d4" }, words: "Hot soup" };
  return { type: "settleGambit", who: person.id, target, gambit, result, ...(result === "power" && power) };
}

function blowOn(target: string, person, { pick }: Chance): CommandInput {
  const who = person.id;
  const item = [...person.items, ...person.features].find(({ name }) => ["wand", "breath"].includes(name))?.id;
  return pick([
    { type: "attack", who, target },
    { type: "wrestle", who, foes: [target] },
    item ? { type: "use", who, item, targets: [target] } : { type: "gambit", who, target },
  ]);
}

/**
 * A request to do with terms, styles, gambits or wounds, allowed or not, with any faces that its dice are to show.
 * Nothing, more often than not, to leave room for other play.
 */
export function randomAffair(
  world: GameState,
  chance: Chance,
): { command: CommandInput; anyway?: boolean; faces?: Record<string, number[]> } | undefined {
  const { die, pick } = chance;
  const { fight } = world;
  const people = [...world.people.values()];
  if (fight.round === 0) return die(2) === 1 ? { command: { type: "begin", terms: pick(FIGHT_TERMS) } } : undefined;
  if (fight.waiting.length > 0 && die(6) > 1) return undefined;

  const gambiter = pick(people.filter(({ gambits }) => gambits.length > 0));
  const beaten = pick(people.filter((each) => isBeaten(world, each)));
  const ready = pick(people.filter((each) => each.combatant && !whyNoAction(world, each)));
  const foe = pick(people.filter((each) => each.side !== ready?.side && isStanding(world, each)));
  if (gambiter && die(3) === 1) return { command: settling(gambiter, chance) };
  if (beaten && die(7) === 1) return { command: { type: "bringBack", who: beaten.id } };
  if (beaten && ready && fight.phase === "act" && die(6) === 1)
    return { command: blowOn(beaten.id, ready, chance), anyway: die(3) > 1 };
  if (fight.victor !== "undecided" && die(8) === 1) {
    const { id: who, flesh } = pick(people.filter((each) => !isStanding(world, each)));
    const end = { type: "endFight", people: people.map(({ id }) => id) };
    return { command: pick([end, { type: "setFlesh", who, value: flesh.max }]) };
  }

  const members = membersOf(world, chance);
  const mobTurn = { type: "mobTurn", members, wholeRound: die(2) === 1 };
  if (fight.phase === "declare" && die(3) === 1) {
    const member = pick(members.filter(({ who }) => undeclared(world).some(({ id }) => id === who)));
    return { command: member ? { type: "declareByStyle", ...member } : mobTurn };
  }
  if (world.people.get(currentId(world))?.type === "npc" && die(5) === 1) return { command: mobTurn };
  if (ready && foe && fight.phase === "act" && die(8) === 1) {
    const attack = pick([
      [19, 19],
      [19, 4],
      [19, 4],
      [4, 4],
    ]);
    return { command: { type: "gambit", who: ready.id, target: foe.id, words: "The chandelier" }, faces: { attack } };
  }
  if (ready && foe && fight.phase === "act" && lostOf(ready, "leg") > 0 && die(5) === 1)
    return { command: { type: "attack", who: ready.id, target: foe.id, manoeuvre: "charge" } };
  if (die(12) > 1) return undefined;
  const wound = woundCommand(world, chance);
  return {
    command: pick([
      { type: "setTerms", terms: pick(FIGHT_TERMS) },
      { type: "yield", who: pick(people).id },
      wound,
      wound,
    ]),
  };
}

/** Changes that a sheet or a module writes straight to the documents. */
export const directEdits = ({ store }: Game, chance: Chance) => ({
  terms: () => (store.docs.get("Combat").system.terms = chance.pick(FIGHT_TERMS)),
  wound() {
    const { system } = store.docs.get(chance.pick([...store.world.people.keys()]));
    const fresh = { place: placeOfWound(chance), note: "", treated: true, by: "", byName: "" };
    system.wounds = [...system.wounds.slice(0, -1), { ...(system.wounds.at(-1) ?? fresh), lasting: true }];
  },
});

export const hasDraw = (card) => card?.status === "applied" && card.events.some(({ type }) => type === "drew");

export const redraw = ({ writer, store }: Game, card: string) => writer.submit({ id: store.newId(), redraw: card }, GM);
