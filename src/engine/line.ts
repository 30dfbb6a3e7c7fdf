// A tab's line to the server. The server puts all writes in one order, and sends them to every tab in that order.
import pTimeout from "p-timeout";
import { LateWrites } from "./late-writes.ts";
import type { Store } from "./store.ts";

/** A tab that has had no news for this long may have been replaced. Nobody replaces a writer after a shorter silence. */
export const FRESH_MS = 2000;
/** How long each attempt at a write is given, before the next is made. */
const WAITS_MS = [3000, 3000, 6000];
const LONGEST_WAIT_MS = 12_000;

/** Thrown in place of a write by a tab that has stopped being the writer. */
export class NotWriter extends Error {}

const never = (): Promise<never> => new Promise(() => undefined);

/** Whether a promise settles, either way, within so many milliseconds. */
export function settlesWithin(milliseconds: number, promise: Promise<unknown>): Promise<boolean> {
  const settled = Promise.allSettled([promise]).then(() => true);
  return pTimeout(settled, { milliseconds, fallback: () => false });
}

export class Line {
  readonly lateWrites = new LateWrites();
  /** Everything that the server took before this time has reached this tab. */
  #newsAt = -Infinity;
  /** How many messages have gone unanswered twice. */
  #stalls = 0;

  constructor(
    readonly store: Store,
    private readonly mayWrite: () => boolean,
  ) {}

  get isStalled(): boolean {
    return this.#stalls > 0;
  }

  get isFresh(): boolean {
    return this.#hasNewsWithin(FRESH_MS);
  }

  #hasNewsWithin(milliseconds: number): boolean {
    return Math.abs(this.store.now() - this.#newsAt) <= milliseconds;
  }

  /** Call when something arrives that was sent through the server at that time. */
  noteNews(sentAt: number): void {
    this.#newsAt = Math.max(this.#newsAt, Math.min(sentAt, this.store.now()));
  }

  /** Waits for everything that the server has sent so far. */
  async roundTrip(): Promise<void> {
    await this.sendUnchecked(() => this.store.roundTrip());
  }

  /** A tab that was frozen or cut off wakes with old news first. This waits until it has had the rest. */
  async catchUp(): Promise<void> {
    // The allowance grows, so that a line which is merely slow is not caught up with for ever.
    for (let allowed = FRESH_MS; !this.#hasNewsWithin(allowed); allowed *= 2) {
      await this.roundTrip();
    }
  }

  /** Throws unless this tab is up to date and still the writer. */
  async confirm(): Promise<void> {
    await this.catchUp();
    if (!this.mayWrite()) throw new NotWriter();
  }

  /** Makes a write as the confirmed writer, and makes it again until it is answered. It must be safe to repeat. */
  async send<T>(write: (isRepeat: boolean) => Promise<T>): Promise<T> {
    await this.confirm();
    return this.sendAtOnce(write);
  }

  /** As `send`, but only a repeat is checked: for a card, which is void if its tab has been replaced. */
  sendAtOnce<T>(write: (isRepeat: boolean) => Promise<T>): Promise<T> {
    return this.#untilAnswered(write, () => this.confirm());
  }

  /** As `send`, for what any tab may do. */
  sendUnchecked<T>(write: () => Promise<T>): Promise<T> {
    return this.#untilAnswered(write);
  }

  async #untilAnswered<T>(ask: (isRepeat: boolean) => Promise<T>, beforeRepeat?: () => Promise<void>): Promise<T> {
    let isAnswered = false;
    const attempt = async (isRepeat: boolean): Promise<T> => {
      const sentAt = this.store.now();
      // The server refuses to create a thing twice, so a repeat that fails says nothing of the first attempt.
      const answer = await (isRepeat ? ask(true).catch(never) : ask(false).finally(() => (isAnswered = true)));
      isAnswered = true;
      this.#newsAt = sentAt;
      return answer;
    };
    let [answer, silences] = [attempt(false), 0];
    try {
      while (!(await settlesWithin(WAITS_MS[silences] ?? LONGEST_WAIT_MS, answer))) {
        if (++silences === 2) this.#countStall(1);
        await beforeRepeat?.();
        if (!isAnswered) answer = Promise.race([answer, attempt(true)]);
      }
      return await answer;
    } finally {
      if (silences >= 2) this.#countStall(-1);
    }
  }

  #countStall(change: number): void {
    const was = this.isStalled;
    this.#stalls += change;
    if (this.isStalled !== was) this.store.showStall(this.isStalled);
  }
}
