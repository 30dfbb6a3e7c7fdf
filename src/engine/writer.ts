import pLimit from "p-limit";
import type { DiceRequest } from "../rules/dice.ts";
import { amend, redraw } from "./amend.ts";
import { Batch } from "./batch.ts";
import { ticketOf } from "./card-index.ts";
import { commit } from "./commit.ts";
import { recover } from "./finish.ts";
import type { Written } from "./late-writes.ts";
import { Line, NotWriter } from "./line.ts";
import { earlierReply } from "./outcome.ts";
import { plan, playOf, type Asked } from "./plan.ts";
import { load, scopeOf } from "./play.ts";
import { Recent } from "./recent.ts";
import {
  malformed,
  parseRequest,
  refusal,
  type Correction,
  type Delivery,
  type PlayRequest,
  type Reply,
  type Sender,
} from "./request.ts";
import type { Rolled, Store } from "./store.ts";
import { undo } from "./undo.ts";
import { upkeep, type Upkeep } from "./upkeep.ts";
import { undoLateWrites } from "./write-all.ts";

const OWN_ROLLS_REMEMBERED = 100;

const nothingMore = (): Promise<Reply> => Promise.resolve({ kind: "done" });

interface Waiting extends Asked {
  delivery: Delivery | undefined;
  answer: (reply: Reply) => void;
}

/** The one path for every change: check, resolve, record, write. Requests that wait together are written together. */
export class Writer {
  readonly line: Line;
  readonly #queue = pLimit(1);
  /** The requests to play at the end of the queue, which a new one can still join. */
  #waiting: Waiting[] | undefined;
  /** Another tab may have been the writer since the present job began. */
  #wasReplaced = false;
  /** The dice rolled so far for requests that have gone back to their sender for a die. */
  readonly #pendingDice = new Recent<{ diceSoFar: Rolled[]; wanted: DiceRequest }>(OWN_ROLLS_REMEMBERED);

  constructor(private readonly store: Store) {
    this.line = new Line(store, () => store.isWriter() && !this.#wasReplaced);
  }

  /** Call on becoming the writer. */
  takeOver(): Promise<Reply> {
    this.#wasReplaced = true;
    this.line.lateWrites.begin(this.store.now());
    return this.#enqueue(nothingMore);
  }

  /** Call with each write that reaches the writer. `isLate` is for one from a tab that has been replaced. */
  noteWrite(values: () => Written[], isLate: boolean): void {
    if (this.line.lateWrites.isWatching(this.store.now())) this.line.lateWrites.note(values(), isLate);
    if (isLate) void this.#enqueue(nothingMore);
  }

  /** Call after documents have been edited directly. */
  upkeep(job: Upkeep): Promise<Reply> {
    return this.#enqueue(() => upkeep(this.line, job));
  }

  async submit(input: unknown, sender: Sender, delivery?: Delivery): Promise<Reply> {
    const parsed = parseRequest(input);
    if (!parsed.success) return malformed(parsed.issues);
    const request = parsed.output;
    if (!("commands" in request)) return this.#enqueue(() => this.#correct(request, sender, delivery));
    return new Promise((answer) => {
      const waiting = this.#waiting ?? this.#enqueuePlay();
      waiting.push({ request, sender, dice: this.#diceRolledFor(request, sender), delivery, answer });
    });
  }

  #enqueue(job: () => Promise<Reply>): Promise<Reply> {
    this.#waiting = undefined;
    return this.#queue(async (): Promise<Reply> => {
      try {
        this.#wasReplaced = false;
        if (!this.store.isWriter()) return { kind: "notWriter" };
        await this.#putInOrder();
        return await job();
      } catch (error) {
        if (error instanceof NotWriter) return { kind: "notWriter" };
        this.store.report(error);
        return refusal("failed", String(error));
      }
    });
  }

  async #putInOrder(): Promise<void> {
    await undoLateWrites(this.line);
    await recover(this.line);
  }

  #enqueuePlay(): Waiting[] {
    const waiting: Waiting[] = [];
    const close = (): void => {
      if (this.#waiting === waiting) this.#waiting = undefined;
    };
    void this.#enqueue(async () => {
      close();
      while (waiting.length > 0) {
        await this.#playTogether(waiting);
        if (waiting.length > 0) await this.#putInOrder();
      }
      return { kind: "done" };
    }).then((reply) => {
      close();
      for (const { answer } of waiting) answer(reply);
    });
    return (this.#waiting = waiting);
  }

  #hasLapsed(sender: Sender, delivery: Delivery | undefined): boolean {
    if (!delivery) return false;
    return this.store.now() > delivery.until || this.store.index.isWithdrawn(ticketOf(sender.id, delivery.ticket));
  }

  /** The reply to a request that has been carried out already, or that it is too late to begin. */
  #knownReply(id: string, sender: Sender, delivery: Delivery | undefined): Reply | undefined {
    return earlierReply(this.store, id) ?? (this.#hasLapsed(sender, delivery) ? refusal("noAnswer") : undefined);
  }

  async #correct(request: Correction, sender: Sender, delivery?: Delivery): Promise<Reply> {
    if (!sender.isGM) return refusal("gmOnly");
    await this.line.confirm();
    const known = this.#knownReply(request.id, sender, delivery);
    if (known) return known;
    if ("redraw" in request) return redraw(this.line, request, sender.id);
    return "undo" in request ? undo(this.line, request, sender.id) : amend(this.line, request, sender.id);
  }

  /** Answers as many as it can from the front of the list, and takes those out of it. */
  async #playTogether(waiting: Waiting[]): Promise<void> {
    const { store, line } = this;
    const batch = new Batch(store);
    const answerFirst = (reply: Reply): void => waiting.shift()?.answer(reply);
    for (let next = waiting[0]; next; next = waiting[batch.changes.length]) {
      const outcome = await this.#addTo(batch, next);
      if (outcome === "added") continue;
      // A refusal may be owed to a change in the batch, and that may yet be vetoed. So it waits, and is tried again.
      if (outcome === "noRoom" || batch.changes.length > 0) break;
      answerFirst(outcome);
    }
    if (batch.changes.some(({ card, patches }) => !card && patches.length > 0)) {
      // With no card to show that it came in time, a change must be sure of that before it is written.
      await line.confirm();
      const planned = waiting.slice(0, batch.changes.length);
      if (planned.some(({ sender, delivery }) => this.#hasLapsed(sender, delivery))) return;
    }
    for (const reply of await commit(line, batch.changes)) answerFirst(reply);
  }

  /** Resolves to a reply for a request that changes nothing. */
  async #addTo(batch: Batch, waiting: Waiting): Promise<Reply | "added" | "noRoom"> {
    const { store } = this;
    const { request, sender, dice, delivery } = waiting;
    const known = this.#knownReply(request.id, sender, delivery);
    if (known) return known;
    const loaded = await load(batch, scopeOf(playOf(waiting)));
    if (!batch.sharesFightWith(loaded.world) || batch.changes.some((change) => change.request === request.id)) {
      return "noRoom";
    }
    const planned = await plan(store, loaded, waiting, batch.changes.length);
    if ("reply" in planned) return planned.reply;
    if ("wanted" in planned) {
      const { wanted } = planned;
      this.#pendingDice.set(request.id, { diceSoFar: dice, wanted });
      return { kind: "roll", at: dice.length, purpose: wanted.purpose, count: wanted.count, sides: wanted.sides };
    }
    const { change, after } = planned;
    if (!batch.hasRoomFor(change)) return "noRoom";
    const card = change.card && { ...change.card, ticket: delivery?.ticket };
    batch.add(
      { ...change, card, delivery: delivery && { ...delivery, ticket: ticketOf(sender.id, delivery.ticket) } },
      after,
    );
    return "added";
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
