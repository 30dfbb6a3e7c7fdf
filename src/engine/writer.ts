import pLimit from "p-limit";
import * as v from "valibot";
import type { DiceRequest } from "../rules/dice.ts";
import { compact, isPlain } from "../rules/plain.ts";
import { isWaivable } from "../rules/refusal.ts";
import { dryRun } from "../rules/resolve.ts";
import { amend } from "./amend.ts";
import type { Play } from "./card.ts";
import { commit, recover } from "./commit.ts";
import { ownerOf } from "./patches.ts";
import { blankCard, load, record, rollThrough, rulesOf, scopeOf } from "./play.ts";
import {
  AmendRequest,
  malformed,
  PlayRequest,
  refusal,
  UndoRequest,
  whyForbidden,
  type Reply,
  type Sender,
} from "./request.ts";
import type { Rolled, Store } from "./store.ts";
import { undo } from "./undo.ts";
import { upkeep, type Upkeep } from "./upkeep.ts";

const REQUESTS_REMEMBERED = 500;

function remember<T>(memory: Map<string, T>, key: string, value: T): void {
  memory.set(key, value);
  for (const oldest of memory.keys()) {
    if (memory.size <= REQUESTS_REMEMBERED) break;
    memory.delete(oldest);
  }
}

function schemaFor(request: unknown): typeof PlayRequest | typeof UndoRequest | typeof AmendRequest {
  const has = (key: string): boolean => isPlain(request) && key in request;
  return has("undo") ? UndoRequest : has("amend") ? AmendRequest : PlayRequest;
}

/** The one path for every change: check, resolve, record, write. It takes requests one at a time. */
export class Writer {
  readonly #queue = pLimit(1);
  #mustRecover = true;
  /** Requests that were done without leaving a card, or whose card may since have been deleted. */
  readonly #done = new Map<string, Reply>();
  /** The dice rolled so far for requests that have gone back to their sender for a die. */
  readonly #pendingDice = new Map<string, { diceSoFar: Rolled[]; wanted: DiceRequest }>();

  constructor(private readonly store: Store) {}

  /** Call on becoming the writer. */
  takeOver(): Promise<Reply> {
    this.#mustRecover = true;
    return this.#enqueue(() => Promise.resolve({ kind: "done" }));
  }

  /** Call after documents have been edited directly. */
  upkeep(job: Upkeep): Promise<Reply> {
    return this.#enqueue(() => upkeep(this.store, job));
  }

  submit(request: unknown, sender: Sender): Promise<Reply> {
    return this.#enqueue(async () => {
      const parsed = v.safeParse(schemaFor(request), request, { abortEarly: true });
      if (!parsed.success) return malformed(parsed.issues);
      const { output } = parsed;
      const earlier = this.#done.get(output.id) ?? this.#replyOnCard(output.id);
      if (earlier) return earlier;
      const reply = await ("commands" in output ? this.#play(output, sender) : this.#correct(output, sender));
      if (reply.kind === "done") remember(this.#done, output.id, reply);
      return reply;
    });
  }

  #enqueue(job: () => Promise<Reply>): Promise<Reply> {
    return this.#queue(async (): Promise<Reply> => {
      try {
        if (!this.store.isWriter()) return { kind: "notWriter" };
        if (this.#mustRecover) await recover(this.store);
        this.#mustRecover = false;
        return await job();
      } catch (error) {
        this.#mustRecover = true;
        this.store.report(error);
        return refusal("failed", String(error));
      }
    });
  }

  /** A card that is still `applying` here is a former writer's, which is about to delete it. */
  #replyOnCard(request: string): Reply | undefined {
    const card = this.store.cards().find((head) => head.request === request && head.status !== "applying");
    return card && (card.status === "failed" ? refusal("vetoed") : { kind: "done", card: card.id });
  }

  async #correct(request: UndoRequest | AmendRequest, { id, isGM }: Sender): Promise<Reply> {
    if (!isGM) return refusal("gmOnly");
    return "undo" in request ? undo(this.store, request, id) : amend(this.store, request, id);
  }

  async #play(request: PlayRequest, sender: Sender): Promise<Reply> {
    const { store } = this;
    const { id, commands, fight, mode, anyway } = request;
    const dice = this.#diceRolledFor(request, sender);
    const play: Play = { commands, fight, mode, anyway, dice, sender: sender.id, amendments: [] };
    const loaded = await load(store, scopeOf(play));
    const { world } = loaded;
    const round = world.fight?.round ?? 0;

    const forbidden = whyForbidden(world, request, sender);
    if (forbidden) return refusal(forbidden);
    if ((request.round ?? round) !== round) return refusal("lapsed");
    const preview = dryRun(world, commands, anyway);
    if (!store.hasGmRights()) {
      const touched = preview.refused ? [] : loaded.patchesTo(preview.world).map(ownerOf);
      if (request.askGm || ![...scopeOf(play).people, ...touched].every(sender.owns)) return refusal("needsGm");
      const [other] = compact(touched.map((doc) => store.otherWriterOf(doc)));
      if (other) return refusal("otherOwnerWrites", other);
    }

    // The queue never waits for a sender's own dice: the request goes back to them, and comes again.
    const rollsByHand = request.ownDice && mode !== "blind" && sender.mayRollByHand;
    const roll = (wanted: DiceRequest): Promise<number[]> | undefined =>
      rollsByHand && sender.owns(wanted.who) ? undefined : store.roll(wanted);
    const outcome = preview.refused ? preview : await rollThrough(dice, rulesOf(store, world, play), roll);
    if ("wanted" in outcome) {
      const { wanted } = outcome;
      remember(this.#pendingDice, id, { diceSoFar: dice, wanted });
      return { kind: "roll", at: dice.length, purpose: wanted.purpose, count: wanted.count, sides: wanted.sides };
    }
    if (!outcome.refused) return record(store, loaded, outcome, { ...play, id });
    if (!request.askGm || !isWaivable(outcome.refused.reason)) return { kind: "refused", ...outcome.refused };
    const pleas = [{ commands, fight: world.fight?.id, round, refused: outcome.refused }];
    return commit(store, {
      data: { ...blankCard(store, id, commands), pleas },
      world,
      dice,
      mode: "gm",
      sender: sender.id,
    });
  }

  /** The dice already rolled for a request, with any that its sender has just brought back. */
  #diceRolledFor({ id, rolled }: PlayRequest, sender: Sender): Rolled[] {
    const pending = this.#pendingDice.get(id);
    this.#pendingDice.delete(id);
    if (!pending) return [];
    const { diceSoFar, wanted } = pending;
    const faces = rolled?.at === diceSoFar.length ? rolled.faces : undefined;
    const fits = faces?.length === wanted.count && faces.every((face) => face <= wanted.sides);
    const { who, purpose, count, sides } = wanted;
    return fits && sender.mayRollByHand ? [...diceSoFar, { who, purpose, count, sides, faces }] : diceSoFar;
  }
}
