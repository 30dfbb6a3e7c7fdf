import type { Inbox } from "./inbox.ts";
import { settlesWithin, type Line } from "./line.ts";
import { REPEAT_MS, type AnswerPacket, type Network, type RequestPacket } from "./packets.ts";
import { refusal, type Delivery, type Reply } from "./request.ts";

/** How long after it was sent a request may still be begun. */
const LIFETIME_MS = 10_000;
/** How long its sender waits for a writer that acknowledges it, but is busy. */
const LONGEST_WAIT_MS = 60_000;

/** One request on its way, and what its sender can do about it alone. */
export interface Errand {
  request: unknown;
  /** What the world shows became of it, if anything has. */
  outcome(): Reply | undefined;
  /** Posts, for all to see, that the sender has stopped waiting. It must be safe to repeat. */
  withdraw(ticket: string): Promise<void>;
  /** Takes that down, because it came too late. */
  retract(ticket: string): Promise<void>;
  /** Called once, when the wait has become long enough to mention. */
  onDelay?(): void;
  /** For a request that needs no writer, if none answers. */
  doAlone?(delivery: Delivery): Promise<Reply>;
}

type Heard = Reply | "acknowledged" | "silence";

/** Gets requests to the writer, wherever that is, and always learns what became of them. */
export class Outbox {
  readonly #listeners = new Map<string, (reply: Reply | undefined) => void>();

  constructor(
    private readonly network: Network,
    private readonly line: Line,
    private readonly inbox: Inbox,
  ) {}

  /** Call with each answer from a GM. One from a tab that had been replaced by then counts for nothing. */
  receive(packet: AnswerPacket): void {
    if (packet.tab !== this.network.chosenTab()) return;
    this.inbox.overhear(packet);
    this.#listeners.get(packet.ticket)?.(packet.reply);
  }

  async deliver(errand: Errand): Promise<Reply> {
    const { network, line } = this;
    const { store } = line;
    const [began, hadGm] = [store.now(), network.hasGm()];
    const delivery = { ticket: store.newId(), until: began + LIFETIME_MS };
    let [silences, isDelayed] = [0, false];
    let unheardBy: string | undefined;

    for (let isRepeat = false; ; isRepeat = true) {
      const to = network.chosenTab();
      const heard = await this.#sendOnce({
        kind: "request",
        request: errand.request,
        ...delivery,
        sentAt: store.now(),
        unheardBy,
      });
      if (typeof heard === "object" && heard.kind !== "notWriter") {
        // An earlier writer, or this one before its error, may have got as far as the card.
        const isDoubtful = heard.kind === "refused" && (isRepeat || heard.reason === "failed");
        return (isDoubtful && errand.outcome()) || heard;
      }
      silences = heard === "silence" ? silences + 1 : 0;
      unheardBy = heard === "silence" ? to : undefined;
      const waited = store.now() - began;
      // The GM who left may have begun the request, so this player must not carry it out as well.
      if ((hadGm && !network.hasGm()) || waited > (silences > 0 ? LIFETIME_MS + REPEAT_MS : LONGEST_WAIT_MS)) break;
      if (silences === 2 && errand.doAlone) {
        await line.roundTrip();
        return errand.outcome() ?? errand.doAlone({ ...delivery, until: Infinity });
      }
      if (!isDelayed && waited > REPEAT_MS * 1.5) {
        isDelayed = true;
        errand.onDelay?.();
      }
      if (unheardBy !== undefined) await settlesWithin(REPEAT_MS, this.#takeOverFrom(unheardBy));
    }
    return this.#giveUp(errand, delivery.ticket);
  }

  /** The silence may have been this tab's own, so it catches up first. */
  async #takeOverFrom(tab: string): Promise<void> {
    if (!this.line.store.hasGmRights()) return;
    await this.line.catchUp();
    await this.inbox.replaceIfSilent(tab);
  }

  async #sendOnce(packet: RequestPacket): Promise<Heard> {
    const { network, inbox } = this;
    const isLocal = inbox.isOpen;
    let heard: Heard = isLocal ? "acknowledged" : "silence";
    const replied = new Promise<void>((resolve) => {
      const listen = (reply: Reply | undefined): void => {
        heard = reply ?? "acknowledged";
        if (reply) resolve();
      };
      this.#listeners.set(packet.ticket, listen);
      if (isLocal) void inbox.take(packet, network.userId).then(listen);
      else network.emit(packet);
    });
    await settlesWithin(REPEAT_MS, replied);
    this.#listeners.delete(packet.ticket);
    return heard;
  }

  /**
   * The server puts the withdrawal and any card in one order. A card that came first will be finished, and one that comes
   * after is void. A change with no card is not begun this late.
   */
  async #giveUp(errand: Errand, ticket: string): Promise<Reply> {
    const { line } = this;
    await line.roundTrip();
    const known = errand.outcome();
    if (known) return known;
    await line.sendUnchecked(() => errand.withdraw(ticket));
    const justInTime = errand.outcome();
    if (justInTime) await line.sendUnchecked(() => errand.retract(ticket));
    return justInTime ?? refusal("noAnswer");
  }
}
