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
import { deliveries } from "../../tests/support/deliveries.ts";
import { FaultyStore } from "../../tests/support/faulty-store.ts";
import { flesh, Game, GM, playerOf, SWORD } from "../../tests/support/game.ts";
import { countGoods, expectStoredPowers, expectValidGear } from "../../tests/support/invariants.ts";
import { POWERS, powersUsed } from "../../tests/support/powers.ts";
import { chanceFrom, randomCommand } from "../../tests/support/random-commands.ts";
import { Referee, timesSeen, tooRare } from "../../tests/support/referee.ts";
import { waitingAttack } from "../rules/combat/parry.ts";
import { nextTurn } from "../rules/combat/turns.ts";
import { parseCommand } from "../rules/commands.ts";
import { dryRun, normalize } from "../rules/resolve.ts";
import { copyState } from "../rules/state/copy.ts";

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const COMMANDS_EACH = 500;

const { potion, wand, rally, lull, breath, claw } = POWERS;
const kit = () => ({
  potion,
  wand,
  rally,
  lull,
  ...SPARE_LIMBS,
  sword: SWORD,
  dagger: ["weapon", { damage: "d4", hand: "off", quality: 5 }],
  coat: ["armour", { quality: 5 }],
  candles: ["gear", { quantity: 7, bundle: 10, slot: 14 }],
  rope: ["gear", { place: "pack" }],
});
const character = () => ({ type: "character", level: 3, ...flesh(12), coins: { gold: 1, silver: 20 }, items: kit() });
const cast = () => ({
  anne: character(),
  bart: { ...character(), immune: ["asleep", "stunned"], policy: { parry: "auto", riposte: "auto" } },
  captain: { level: 2, ...flesh(14), lingers: true, morale: 9, policy: { parry: "ask" }, items: kit() },
  hound: { ...flesh(9), morale: 7, items: { claw, breath } },
  thug: { ...flesh(7), morale: 6, coins: { silver: 3 }, items: { halberd: HALBERD } },
  sot: { ...flesh(7), items: { bottle: ["weapon", { hand: "main", quality: 5 }] } },
});

function expectFightCanGoOn(world) {
  const waiting = waitingAttack(world);
  const next = world.fight.round === 0 ? { type: "begin" } : { type: "endRound", round: world.fight.round };
  const outcome = dryRun(world, [parseCommand(waiting ? { type: "parry", who: waiting.target, accept: false } : next)]);
  expect(outcome.refused).toBeUndefined();
}

/** A client may list the actors in any order, and must still see the same order of turns. */
function expectClientsAgree(world) {
  const other = normalize({ ...copyState(world), people: new Map([...copyState(world).people].reverse()) });
  expect(other.fight).toEqual(world.fight);
}

async function play(seed: number) {
  const store = new FaultyStore();
  const game = new Game(cast(), {}, store, seed);
  const chance = chanceFrom(-seed);
  setUpAffairs(game, seed);
  const referee = new Referee(store, seed);
  const edits = directEdits(game, chance);
  const ways = deliveries(game, store, chance);
  const seen = { done: 0, refused: 0, undone: 0 };
  const played = { stepsWithConditions: 0 };

  let goods = countGoods(game.world);

  for (let step = 1; step <= COMMANDS_EACH; step++) {
    if (step % 60 === 0) store.log.clear();
    if (step % 150 === 0) store.settings = { ...store.settings, defense: chance.pick(["die", "contested"]) };
    if (step === 300) {
      store.deleteToken(chance.pick(["captain", "sot"]));
      await game.writer.upkeep({ people: [], editor: "gm" });
      goods = countGoods(game.world);
      referee.check(`step ${step}, a token deleted`);
    }
    if (step % 25 === 0) {
      const edit = chance.pick(Object.keys(edits));
      edits[edit]();
      await game.writer.upkeep({ people: [...game.world.people.keys()], editor: "gm" });
      referee.check(`step ${step}, ${edit} edited`);
      referee.count(`edited ${edit}`);
    }
    const [before, start] = [game.stored, game.world];
    const { command = randomCommand(start, chance), anyway, faces = {} } = randomAffair(start, chance) ?? {};
    game.setDice(faces);
    const request = { id: `step${step}`, commands: [command], anyway };
    const sender = chance.die(4) === 1 ? playerOf("anne", "bart") : GM;
    const way = chance.die(2) === 1 ? "plain" : chance.pick(Object.keys(ways));
    let reply = await ways[way](request, sender);
    const what = `step ${step}, ${way}: ${JSON.stringify([command, reply])}`;

    expect(["done", "refused"], what).toContain(reply.kind);
    expect(store.errors, what).toEqual([]);
    expect(store.cards().filter((card) => card.request === request.id).length, what).toBeLessThan(2);
    referee.check(what);
    if (reply.kind === "done") referee.countCommand(command);
    if (hasDraw(store.log.get(reply.card)) && chance.die(2) === 1) {
      reply = await redraw(game, reply.card);
      expect(reply, what).toMatchObject({ kind: "done" });
      referee.check(`${what}, drawn again`, { tookBack: true });
      referee.count("redrawn");
    }
    // A parry is undone together with its blow, which corrections.test.ts follows. An undo also moves the turn on from
    // anyone who cannot act, where Previous turn may have left it.
    const isSettled = [undefined, start.fight.turn].includes(
      start.fight.phase === "act" ? nextTurn(start, start.fight.turn) : undefined,
    );

    const undoes =
      reply.card && store.readCard(reply.card).status === "applied" && command.type !== "parry" && isSettled;
    if (reply.kind === "refused" || (undoes && chance.die(4) === 1)) {
      if (reply.card) expect(await game.undo(reply.card), what).toMatchObject({ kind: "done" });
      expect(game.stored, what).toEqual(before);
      if (reply.card) referee.check(`${what}, undone`, { tookBack: true });
      seen[reply.card ? "undone" : "refused"] += 1;
      continue;
    }

    seen.done += 1;
    const { world } = game;

    const used = powersUsed([store.readCard(reply.card ?? "")]);
    goods.potion -= used.filter((name) => name === "potion").length;
    referee.count(...used.map(() => "power used"));
    played.stepsWithConditions += Number([...world.people.values()].some(({ conditions }) => conditions.length > 0));

    expect(countGoods(world), what).toEqual(goods);
    expectStoredPowers(store, what);
    expectValidGear(world);
    expectClientsAgree(world);
    expectFightCanGoOn(world);
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(COMMANDS_EACH / 25);
  expect(played.stepsWithConditions).toBeGreaterThan(COMMANDS_EACH / 25);
  return referee;
}

const games = new Map<number, Promise<Referee>>();
const playOnce = (seed: number) => games.get(seed) ?? games.set(seed, play(seed)).get(seed);

test.each(SEEDS)("random play with faults thrown in, from seed %i", playOnce);

test("between them, the seeds try powers, and every kind of terms, style, gambit and lasting wound", async () => {
  const referees = await Promise.all(SEEDS.map(playOnce));
  expect(tooRare(referees, 2)).toEqual([]);
  expect(timesSeen(referees, "power used")).toBeGreaterThan(3 * SEEDS.length);
});
