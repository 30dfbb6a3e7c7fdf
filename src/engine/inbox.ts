import { ticketOf } from "./card-index.ts";
import { FRESH_MS, type Line } from "./line.ts";
import type { AnswerPacket, Network, RequestPacket } from "./packets.ts";
import { Recent } from "./recent.ts";
import type { Delivery, Reply } from "./request.ts";

const TICKETS_REMEMBERED = 200;

/** Carries out a request from the user with that id. */
export type Handler = (request: unknown, userId: string, delivery: Delivery) => Promise<Reply>;

/** The requests that reach a tab. It answers them if it is the writer, and takes over from a writer that is silent. */
export class Inbox {
  /** A packet may be repeated just as it is refused. The repeat must get the same refusal, from any writer. */
  readonly #replies = new Recent<Promise<Reply>>(TICKETS_REMEMBERED);
  readonly #senders = new Recent<string>(TICKETS_REMEMBERED);
  #writerSpokeAt = -Infinity;
  #claimedAt = -Infinity;

  constructor(
    private readonly network: Network,
    private readonly line: Line,
    private readonly handle: Handler,
  ) {}

  /** A writer whose own writes go unanswered keeps silent, so that another can take over. */
  get isOpen(): boolean {
    return this.line.store.isWriter() && !this.line.isStalled;
  }

  /** Carries out a request once, however often its packet comes. */
  take({ ticket, request, until }: RequestPacket, userId: string): Promise<Reply> {
    const key = ticketOf(userId, ticket);
    const known = this.#replies.get(key);
    if (known) return known;
    const reply = this.handle(request, userId, { ticket, until }).then((answer) => {
      if (answer.kind === "notWriter") this.#replies.delete(key);
      return answer;
    });
    this.#replies.set(key, reply);
    return reply;
  }

  /** For a GM's tab. */
  async receive(packet: RequestPacket, userId: string): Promise<void> {
    const { network, line } = this;
    const { ticket, sentAt, unheardBy } = packet;
    this.#senders.set(ticket, userId);
    line.noteNews(sentAt);
    if (!this.isOpen && unheardBy === undefined) return;
    await line.catchUp();
    if (unheardBy !== undefined) await this.replaceIfSilent(unheardBy);
    if (!this.isOpen) return;
    const answer: AnswerPacket = { kind: "answer", ticket, tab: network.tab };
    network.emit(answer);
    network.emit({ ...answer, reply: await this.take(packet, userId) });
  }

  /** Call with each answer from the tab that is the writer. */
  overhear({ ticket, reply }: AnswerPacket): void {
    this.#writerSpokeAt = this.line.store.now();
    const userId = this.#senders.get(ticket);
    if (userId && reply && reply.kind !== "notWriter")
      this.#replies.set(ticketOf(userId, ticket), Promise.resolve(reply));
  }

  /** Takes over from a tab that a sender did not hear, unless it has been replaced already, or is only far away. */
  async replaceIfSilent(tab: string): Promise<void> {
    const { network, line } = this;
    const now = line.store.now();
    // A backlog of packets is reason for one claim, and not for one each.
    const isSilent = now - Math.max(this.#writerSpokeAt, this.#claimedAt) > FRESH_MS;
    if (!isSilent || tab !== network.chosenTab() || tab === network.tab || line.isStalled) return;
    this.#claimedAt = now;
    await network.claim();
  }
}
