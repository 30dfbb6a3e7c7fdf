// Watches random play for breaches of a fight's terms. It reads the documents and the cards, and not the rules' view of them.
import { expect } from "vitest";
import { isDead } from "../../src/rules/body/health.ts";
import { GAMBIT_RESULTS } from "../../src/rules/combat/gambit-results.ts";
import { isMobsTurn } from "../../src/rules/combat/mob.ts";
import { isAble } from "../../src/rules/combat/readiness.ts";
import { parseCommand } from "../../src/rules/commands.ts";
import { forecast } from "../../src/rules/forecast.ts";
import { resolve } from "../../src/rules/resolve.ts";
import { seededDice } from "../../src/rules/seeded.ts";
import { FIGHT_TERMS } from "../../src/rules/state/combat.ts";
import { SIDES, STYLES } from "../../src/rules/state/names.ts";
import { membersOf } from "./affairs.ts";
import { chanceFrom } from "./random-commands.ts";

const BLOWS = ["hit", "miss", "misfire", "threatens", "success", "partial", "fumble", "bout"];
const DEEDS = [...BLOWS, "swung", "acted", "cast", "used", "powerApplied", "parried", "parryFailed", "declared"].concat(
  ["shook", "surgery", "surgeryFailed", "pickedUp", "rummaged", "rummagedInVain"],
);
const HARMFUL_POWERS = ["wand", "lull", "breath"];
/** What a power does to one of its targets. */
const EFFECTS = ["hurt", "saveMade", "saveFailed", "afflicted", "stunned", "resisted"];

/** How many of a pair someone has lost. A left or a right one can be lost only once. */
function lost({ wounds }, sided: string[], either: string[]) {
  const places = wounds.filter(({ lasting }) => lasting).map(({ place }) => place);
  const count = sided.filter((place) => places.includes(place)).length;
  return Math.min(2, count + places.filter((place) => either.includes(place)).length);
}

/** What is stored of the fight and of everyone, copied. */
function viewOf({ docs, actors }) {
  const { round = 0, system: { terms, victor } = {} } = docs.get("Combat") ?? {};
  const items = [...docs].filter(([key, { system }]) => key.includes(".Item.") && system.place === "worn");
  const people = actors
    .filter(({ id }) => docs.has(id))
    .map(({ id, combatantId }) => {
      const [{ system }, row] = [docs.get(id), docs.get(combatantId)?.system];
      const worn = items.filter(([key]) => key.startsWith(`${id}.`)).map(([, item]) => ({ ...item.system }));
      const isUpright = system.flesh.value > 0 && !system.slain && !system.knockedOut;
      const legsLost = lost(system, ["leftLeg", "rightLeg"], ["foot"]);
      const hasLeft = row && (row.beaten !== "none" || row.fled);
      return {
        id,
        worn,
        side: system.side,
        style: system.style,
        flesh: system.flesh.value,
        row: row && combatantId,
        fled: row?.fled,
        beaten: Boolean(row) && row.beaten !== "none",
        isSurelyOut: hasLeft || system.slain,
        isSurelyIn: row && !hasLeft && isUpright && !row.routed && !row.wrestlingDiceLost && !system.conditions.length,
        handsLost: lost(system, ["leftArm", "rightArm"], ["hand", "shoulder"]),
        legsLost,
        mayCharge: legsLost <= worn.filter(({ replaces }) => replaces === "leg").length,
      };
    });
  return { round, terms, victor, people };
}

const personIn = ({ people }, id: string) => people.find((each) => each.id === id);

/** Whatever a card tells of that should not have been done or suffered, given how things stood before it. */
function breachesOn(events, before) {
  const beaten = new Set(before.people.filter((each) => each.beaten).map(({ id }) => id));
  const dishonoured = events.filter(({ type }) => type === "dishonour").map(({ target }) => target);
  const breaches = [];
  let [user, isMishap] = [undefined, false];
  for (const { type, who, target, how, item } of events) {
    const isGambit = type === "gambitResult" && how !== "told";
    if (type === "beaten") beaten.add(who);
    if (type === "drew") isMishap = true;
    if (type === "cameBack") beaten.delete(who);
    if (DEEDS.includes(type)) user = HARMFUL_POWERS.includes(item) ? who : undefined;
    if (beaten.has(who) && (DEEDS.includes(type) || isGambit)) breaches.push(`${who} acts though beaten: ${type}`);
    if (BLOWS.includes(type) && how === "charge" && !personIn(before, who).mayCharge)
      breaches.push(`${who} charges on a lost leg`);
    const suffers =
      type === "lostDie" || (isMishap && type === "damaged") || (user && user !== who && EFFECTS.includes(type));
    const victim = BLOWS.includes(type) || isGambit ? target : suffers && who;
    if (beaten.has(victim) && !dishonoured.includes(victim))
      breaches.push(`${victim} is struck though beaten: ${type}`);
  }
  return breaches;
}

function breachesOfHands({ people }) {
  return people.flatMap(({ id, worn, handsLost }) => {
    const held = worn.filter(({ hand, replaces }) => hand !== "none" && !(handsLost > 0 && replaces === "hand"));
    const hands = held.length + held.filter(({ twoHanded }) => twoHanded).length;
    return hands > 2 - handsLost ? [`${id} holds more than their hands allow`] : [];
  });
}

function breachesOfVictor({ round, victor, people }) {
  const sides = SIDES.map((side) => people.filter((each) => each.row && each.side === side));
  if (round === 0 || sides.some((side) => side.length === 0)) return [];
  if (victor === "undecided")
    return sides.some((side) => side.every(({ isSurelyOut }) => isSurelyOut)) ? ["no victor is named"] : [];
  return sides.every((side) => side.some(({ isSurelyIn }) => isSurelyIn)) ? ["a victor is named too soon"] : [];
}

/** What should have followed from going from one state to another by these events, and did not. */
function breachesBetween(before, after, events, world) {
  if (after.round === 0) return [];
  const breaches = [];
  const victories = events.filter(({ type }) => type === "victory").length;
  const isDecided = before.victor === "undecided" && after.victor !== "undecided";
  if (victories !== Number(isDecided)) breaches.push(`victory is told ${victories} times`);
  if (before.round === 0 || before.terms !== after.terms) return breaches;
  for (const { id, row, flesh, beaten, fled } of after.people) {
    const was = personIn(before, id);
    if (!row || row !== was.row || beaten || events.some(({ type, who }) => type === "cameBack" && who === id))
      continue;
    if (was.beaten) breaches.push(`${id} is back, and nobody brought them`);
    if (after.terms === "firstBlood" && flesh < was.flesh && !fled && !isDead(world.people.get(id)))
      breaches.push(`${id} has bled and is still in`);
  }
  return breaches;
}

/** The kinds of thing that a card tells of, for counting. */
function happeningsOn({ events, plays }, before) {
  const isMobTurn = plays[0]?.commands[0]?.type === "mobTurn";
  return events.flatMap(({ type, who, how }) => [
    type,
    `${type} ${how}`,
    ...(type === "beaten" ? [`beaten under ${before.terms}`] : []),
    ...(isMobTurn && BLOWS.includes(type) && how !== "riposte" ? [`${personIn(before, who).style} strikes`] : []),
    ...(how === "charge" && BLOWS.includes(type) && personIn(before, who).legsLost > 0 ? ["charge on a peg"] : []),
  ]);
}

export class Referee {
  /** How often each kind of thing has happened. */
  readonly seen: Record<string, number> = {};
  #before;
  #cards = [];
  readonly #dice;
  readonly #chance;

  constructor(
    private readonly store,
    seed: number,
  ) {
    [this.#dice, this.#chance, this.#before] = [seededDice(seed), chanceFrom(seed), viewOf(store)];
    // A card is created before anything that it tells of is written.
    const createCards = store.createCards.bind(store);
    store.createCards = async (cards) => {
      const before = viewOf(store);
      await createCards(cards);
      this.#cards.push(...cards.map(({ id }) => ({ id, before })));
    };
  }

  count(...happenings: string[]) {
    for (const each of happenings) this.seen[each] = (this.seen[each] ?? 0) + 1;
  }

  /** Checks all that has happened since it was last called. What is taken back leaves no card, so it must be told of that. */
  check(what: string, { tookBack = false } = {}) {
    const { store } = this;
    const { world } = store;
    const after = viewOf(store);
    const cards = [...new Map(this.#cards.splice(0).map(({ id, before }) => [id, before]))]
      .map(([id, before]) => ({ ...store.readCard(id), id, before }))
      .filter(({ id, status }) => ["applied", "told"].includes(status) && !store.voided.has(id));
    const since = tookBack ? cards.slice(-1) : cards;
    const before = tookBack ? (since[0]?.before ?? after) : this.#before;
    const isNew = cards.length > 0;
    this.#before = after;

    const breaches = [
      ...cards.flatMap(({ events, before }) => breachesOn(events, before)),
      ...breachesBetween(
        before,
        after,
        since.flatMap(({ events }) => events),
        world,
      ),
      ...breachesOfHands(after),
      ...breachesOfVictor(after),
      ...(isNew ? this.#refusalsOfStyles(world) : []),
    ];
    expect(breaches, what).toEqual([]);
    // A whole fight takes longer than all the other checks together.
    if (isNew && this.#chance.die(4) === 1) expect(() => forecast(world, 1, this.#dice), what).not.toThrow();

    for (const card of cards) this.count(...happeningsOn(card, card.before));
    for (const { worn, handsLost } of after.people)
      if (handsLost > 0 && worn.some(({ replaces, hand }) => replaces === "hand" && hand === "off")) this.count("hook");
  }

  /** Tries, on a copy, whatever the NPCs' styles could be asked to do now. */
  #refusalsOfStyles(world) {
    const members = membersOf(world, this.#chance);
    const declarers = members.filter(
      ({ who }) => world.people.get(who).combatant && isAble(world, world.people.get(who)),
    );
    const commands =
      world.fight.round > 0 && world.fight.phase === "declare"
        ? declarers.map((member) => ({ type: "declareByStyle", ...member }))
        : isMobsTurn(world, ({ type }) => type === "npc")
          ? [{ type: "mobTurn", members }]
          : [];
    if (commands.length === 0) return [];
    const { refused } = resolve(world, commands.map(parseCommand), { dice: this.#dice, newId: () => "trial" });
    return refused && refused.reason !== "moraleFirst" ? [`${commands[0].type}: ${JSON.stringify(refused)}`] : [];
  }

  /** Counts a command that was carried out, if no event tells it from others. */
  countCommand({ type, who }) {
    if (type === "declareByStyle") this.count(`${personIn(this.#before, who).style} declares`);
  }
}

const EXPECTED = [
  ...FIGHT_TERMS.flatMap((terms) => [`termsChanged ${terms}`, `beaten under ${terms}`]),
  ...FIGHT_TERMS.filter((terms) => terms !== "death").map((terms) => `began ${terms}`),
  ...["yielded", "bled", "halfFlesh", "disarmed"].map((how) => `beaten ${how}`),
  ...STYLES.flatMap((style) => [`${style} declares`, `${style} strikes`]),
  ...GAMBIT_RESULTS.map((result) => `gambitResult ${result}`),
  ...["cameBack", "dishonour", "victory", "drew partial", "drew fumble", "redrawn"],
  ...["maimed hand", "maimed leg", "madeWhole", "hook", "charge on a peg", "edited terms", "edited wound"],
];

export const timesSeen = (referees: Referee[], kind: string) =>
  referees.reduce((sum, { seen }) => sum + (seen[kind] ?? 0), 0);

/** Each kind of thing that the referees should have seen, and saw fewer than `least` times between them. */
export function tooRare(referees: Referee[], least: number) {
  const total = (kind: string) => timesSeen(referees, kind);
  return EXPECTED.filter((kind) => total(kind) < least).map((kind) => `${kind}: ${total(kind)}`);
}
