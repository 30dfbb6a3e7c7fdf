// Seeded random play, with a GM who corrects things and a module that edits documents, checked against what is stored.
import { expect, test } from "vitest";
import {
  directEdits,
  HALBERD,
  hasDraw,
  randomAffair,
  redraw,
  setUpAffairs,
  SPARE_LIMBS,
} from "../../tests/support/affairs.ts";
import { EditedGame } from "../../tests/support/edited-store.ts";
import { flesh, SWORD, typesOf } from "../../tests/support/game.ts";
import { countGoods, expectStoredLimits, expectStoredPowers } from "../../tests/support/invariants.ts";
import { POWERS, powersUsed } from "../../tests/support/powers.ts";
import { chanceFrom, randomCommand } from "../../tests/support/random-commands.ts";
import { Referee, timesSeen, tooRare } from "../../tests/support/referee.ts";
import { isStanding, whyNoAction } from "../rules/combat/readiness.ts";
import { currentId } from "../rules/combat/turns.ts";
import { isSame } from "../rules/plain.ts";
import { SAVE_SLOTS } from "../rules/state/combat.ts";

const SEEDS = [1, 2, 3, 4, 5, 6];
const STEPS = 400;

const { wand, rally, breath, claw } = POWERS;
const kit = () => ({
  wand,
  rally,
  ...SPARE_LIMBS,
  sword: SWORD,
  dagger: ["weapon", { damage: "d4", hand: "off" }],
  coat: ["armour"],
  mail: ["armour", { kind: "medium", place: "pack" }],
  bars: ["gear", { quantity: 4, place: "pack" }],
  spikes: ["gear", { quantity: 7, bundle: 10 }],
});
const cast = () => ({
  anne: { type: "character", level: 3, ...flesh(14), coins: { silver: 20 }, override: { fast: 5 }, items: kit() },
  bart: {
    type: "character",
    class: "magic-user",
    level: 2,
    ...flesh(12),
    override: { fast: 5 },
    items: { ...kit(), sleep: ["spell", { prepared: 1 }], charm: ["spell"] },
  },
  captain: {
    level: 2,
    ...flesh(18),
    lingers: true,
    morale: 9,
    policy: { parry: "ask" },
    override: { fast: 5 },
    items: kit(),
  },
  hound: { ...flesh(14), morale: 9, items: { claw, breath } },
  thug: { ...flesh(12), coins: { silver: 3 }, items: { halberd: HALBERD } },
});

const ACTIONS = [
  "acted",
  "cast",
  "used",
  "shook",
  "surgery",
  "surgeryFailed",
  "pickedUp",
  "rummaged",
  "rummagedInVain",
  "bout",
];
const GAMBITS = ["success", "partial", "fumble"];
const BLOWS = ["hit", "miss", "misfire", "threatens", "swung"];

/** Who has spent an action in which round, worked out from the cards that stand and from nothing that the fight keeps. */
class Ledger {
  /** By card, its round and those who were then outside the fight, and so spent nothing. */
  #played = new Map<string, { round: number; outside: string[] }>();
  /** By round, those who were missing from it when it was left, and so have no action if it is gone back to. */
  #absent = new Map<number, Set<string>>();

  constructor(private readonly game: EditedGame) {}

  /** Call after each step, with the round that it began in and the one in which its cards were played. */
  note(from: number, played: number) {
    const { fight, people } = this.game.world;
    const everyone = [...people.values()];
    const excuse = (round: number, some) =>
      this.#absent.set(round, new Set([...(this.#absent.get(round) ?? []), ...some.map(({ id }) => id)]));
    const missing = everyone.filter(({ combatant }) => !combatant);
    const outside = missing.map(({ id }) => id);
    for (const id of this.game.store.log.keys())
      if (!this.#played.has(id)) this.#played.set(id, { round: played, outside });
    for (let round = Math.min(from, fight.round); round <= Math.max(from, fight.round); round++) {
      excuse(round, missing);
      // A round that is no longer saved has no action left for anyone.
      excuse(round - SAVE_SLOTS.length, everyone);
    }
  }

  /** A list of names, with one entry for each action spent in the present round. */
  spent(withBoutFoes: boolean) {
    const cards = [...this.game.store.log].filter(([, { status }]) => status === "applied");
    const { round } = this.game.store.docs.get("Combat");
    const since = cards.findLastIndex(([, { events }]) => typesOf(events).includes("began"));
    return cards
      .slice(since + 1)
      .filter(([id]) => this.#played.get(id).round === round)
      .flatMap(([id, { events, plays }]) => {
        // A gambit's action was spent when it was rolled.
        if (typesOf(events).includes("gambitResult")) return [];
        const strikes = ["attack", "series", "mobTurn"].includes(plays[0]?.commands[0]?.type);
        const spenders = events.flatMap(({ type, who, target, how }) => [
          ([...ACTIONS, ...GAMBITS, "parried", "parryFailed"].includes(type) ||
            (strikes && BLOWS.includes(type) && how !== "riposte")) &&
            who,
          withBoutFoes && type === "bout" && target,
        ]);
        return [...new Set(spenders.filter((who) => who && !this.#played.get(id).outside.includes(who)))];
      });
  }

  wasAbsent(id: string) {
    return this.#absent.get(this.game.store.docs.get("Combat").round)?.has(id);
  }
}

/** What a GM or a module does other than play. Each resolves when the writer has followed it. */
function corrections(game: EditedGame, chance: ReturnType<typeof chanceFrom>, referee: Referee) {
  const { die, pick } = chance;
  const { store } = game;
  const edits = directEdits(game, chance);
  const person = () => pick([...game.world.people.values()]);
  const standing = () => store.cards().filter(({ status }) => status === "applied");
  const editItem = (system: object) => {
    const { id, items } = person();
    return items.length > 0 && game.update(`${id}.Item.${pick(items).id}`, system);
  };
  return {
    undo: () => game.undo(pick(standing().slice(-3))?.id, true),
    amend() {
      const card = pick(standing().slice(-2));
      const blow = card?.events.find(({ type }) => BLOWS.includes(type));
      return (
        blow &&
        game.amend({ who: blow.who, situational: die(9) - 5, target: die(3) === 1 ? person().id : "" }, card.id, true)
      );
    },
    terms: () => game.edit(edits.terms).then(() => referee.count("edited terms")),
    wound: () => game.edit(edits.wound).then(() => referee.count("edited wound")),
    step: () =>
      game.world.fight.round > 0 && game.setRound(Math.max(1, game.world.fight.round + pick([-3, -2, -1, 1, 1, 2]))),
    removeOrAdd() {
      const { id } = [...game.world.people.values()].find(({ combatant }) => !combatant) ?? person();
      return game.edit(() => (store.rowOf(id) ? store.removeCombatant(id) : store.addCombatant(id)));
    },
    killOrCure: () =>
      game.update(person().id, die(4) === 1 ? { slain: true } : { slain: false, knockedOut: false, ...flesh(14) }),
    initiative() {
      const row = store.rowOf(person().id);
      return row?.initiative && game.edit(() => (row.initiative = die(7)));
    },
    face() {
      const row = store.rowOf(person().id);
      return row?.initiative && game.edit(() => (row.system.defenseFace = die(12)));
    },
    wear: () => editItem({ place: "worn", slot: die(4), hand: pick(["none", "main", "off"]) }),
    bundle: () => editItem({ bundle: pick([1, 3, 10]), long: die(4) === 1 }),
    spells: () =>
      die(2) === 1 ? game.update("bart", { level: die(3) }) : game.update("bart.Item.charm", { prepared: die(4) }),
    async endAndUndo() {
      if (game.world.fight.round === 0) return;
      const before = game.stored;
      await game.deleteFight();
      expect(store.docs.has("Combat")).toBe(false);
      expect(await game.undo()).toMatchObject({ kind: "done" });
      expect(game.stored).toEqual(before);
    },
  };
}

/** Most random commands are refused. This keeps the fight moving. */
function dueAttack(world, { pick }) {
  const person = world.people.get(currentId(world));
  if (!person || whyNoAction(world, person) || world.fight.waiting.length > 0) return undefined;
  const foe = pick(
    [...world.people.values()].filter((other) => other.side !== person.side && isStanding(world, other)),
  );
  return foe && { type: "attack", who: person.id, target: foe.id };
}

function expectTurnWithSomeoneAble({ world, store }: EditedGame, what: string) {
  const { round, turn, system } = store.docs.get("Combat");
  if (round === 0) return;
  expect(system.lastRoundEnded, what).toBe(round - 1);
  if (system.phase === "declare") return expect(turn, what).toBeNull();
  const able = world.fight.order.filter(
    (id) => !whyNoAction(world, world.people.get(id)) && !system.passed.includes(id),
  );
  if (able.length > 0 && system.waiting.length === 0) expect(able, what).toContain(world.fight.order[turn]);
}

async function play(seed: number) {
  const game = new EditedGame(cast(), { defense: seed % 2 ? "die" : "contested" }, seed);
  const { store } = game;
  const chance = chanceFrom(100 + seed);
  setUpAffairs(game, seed);
  const referee = new Referee(store, seed);
  const ways = corrections(game, chance, referee);
  const ledger = new Ledger(game);
  const seen = { commands: 0, undoneAtOnce: 0 };
  await game.edit(() => undefined);
  const goods = countGoods(game.world);
  let beforeBlow;

  for (let step = 1; step <= STEPS; step++) {
    const [before, start] = [game.stored, game.world];
    const way = chance.die(4) === 1 ? chance.pick(Object.keys(ways)) : undefined;
    const affair = way ? undefined : randomAffair(start, chance);
    const command = way
      ? undefined
      : (affair?.command ?? ((chance.die(2) === 1 && dueAttack(start, chance)) || randomCommand(start, chance)));
    const what = `step ${step}: ${way ?? JSON.stringify(command)}`;
    if (way) await ways[way]();
    else {
      if (start.fight.waiting.length === 0) beforeBlow = before;
      // A blow that only just hits is one that can be parried.
      const faces = affair?.faces ?? (chance.die(2) === 1 ? { attack: 10 + chance.die(3), defense: 1 } : {});
      const send = () => game.setDice(faces).send(command, { anyway: affair?.anyway });
      const reply = await send();
      if (reply.kind === "done") referee.countCommand(command);
      if (reply.kind === "refused") expect(game.stored, what).toEqual(before);
      else seen.commands += 1;
      // Previous turn leaves the turn with whoever had it, until anything else happens.
      if (command.type === "previousTurn") await game.edit(() => undefined);
      const card = reply.card && store.readCard(reply.card);
      const wanted = command.type === "parry" ? beforeBlow : before;
      if (card?.status === "applied" && wanted) {
        referee.check(what);
        expect(await game.undo(reply.card), what).toMatchObject({ kind: "done" });
        expect(game.stored, what).toEqual(wanted);
        if (command.type === "parry") referee.count("parry undone");
        else seen.undoneAtOnce += 1;
        referee.check(`${what}, undone`, { tookBack: true });
        const again = command.type !== "parry" && (await send());
        if (hasDraw(store.log.get(again.card)) && chance.die(2) === 1) {
          referee.check(what);
          expect(await redraw(game, again.card), what).toMatchObject({ kind: "done" });
          referee.check(`${what}, drawn again`, { tookBack: true });
          referee.count("redrawn");
        }
      }
    }
    if ((way || start.fight.waiting.length > 0) && !isSame(game.stored, before)) beforeBlow = undefined;
    ledger.note(start.fight.round, way ? game.world.fight.round : start.fight.round);

    expect(store.errors, what).toEqual([]);
    referee.check(what, { tookBack: ["undo", "amend"].includes(way) });
    expectStoredLimits(store, what);
    expectStoredPowers(store, what);
    expectTurnWithSomeoneAble(game, what);
    expect(countGoods(game.world), what).toEqual(goods);
    if (game.world.fight.round === 0) continue;
    const spent = ledger.spent(true);
    for (const { id, combatant } of game.world.people.values()) {
      if (!combatant || (ledger.wasAbsent(id) && !spent.includes(id))) continue;
      expect(combatant.acted, `${id}, ${what}`).toBe(spent.includes(id));
      expect(ledger.spent(false).filter((each) => each === id).length, `${id}, ${what}`).toBeLessThan(2);
    }
  }
  expect(powersUsed(store.cards()).length).toBeGreaterThan(3);
  expect(seen.commands).toBeGreaterThan(STEPS / 5);
  expect(seen.undoneAtOnce).toBeGreaterThan(STEPS / 6);
  return referee;
}

const games = new Map<number, Promise<Referee>>();
const playOnce = (seed: number) => games.get(seed) ?? games.set(seed, play(seed)).get(seed);

test.each(SEEDS)("play mixed with corrections and direct edits, from seed %i", playOnce);

test("between them, the seeds try parries, and every kind of terms, style, gambit and lasting wound", async () => {
  const referees = await Promise.all(SEEDS.map(playOnce));
  expect(tooRare(referees, 2)).toEqual([]);
  expect(timesSeen(referees, "parry undone")).toBeGreaterThanOrEqual(SEEDS.length / 2);
});
