import type { CardHead } from "./card.ts";

/** How a card came to be in the log. */
export interface Origin {
  /** From `ticketOf`: the sending of the request that it answers. */
  ticket?: string;
  /** The id of a card that was written with it, and whose changes its own build on. */
  follows?: string;
  /** Its tab was no longer the writer when the server took it. */
  isLate?: boolean;
}

/** A ticket counts only from the user to whom it belongs. */
export const ticketOf = (user: string, ticket: string): string => `${user}:${ticket}`;

export const isUnfinished = ({ status }: Pick<CardHead, "status">): boolean =>
  status === "applying" || status === "undoing";

/**
 * The heads of the cards in a log, so that no action has to read it all. Every tab is told of new messages in the same
 * order, and so all agree on which cards are void: those that came too late, and are never to be carried out.
 */
export class CardIndex {
  readonly voided = new Set<string>();
  /** Cards whose stored status a former writer has overwritten. The index has the true one. */
  readonly misstated = new Set<string>();
  readonly #withdrawn = new Set<string>();
  /** In the order of their serials. */
  readonly #cards: CardHead[] = [];
  readonly #byId = new Map<string, CardHead>();
  readonly #byRequest = new Map<string, CardHead>();
  readonly #unfinished = new Set<CardHead>();

  add(head: CardHead, { ticket = "", follows = "", isLate = false }: Origin = {}): void {
    if (this.#byId.has(head.id)) return this.update(head);
    if (isLate || this.#withdrawn.has(ticket) || this.voided.has(follows)) return void this.voided.add(head.id);
    const card = { ...head };
    this.#cards.splice(this.#cards.findLastIndex(({ serial }) => serial <= card.serial) + 1, 0, card);
    this.#byId.set(card.id, card);
    this.#byRequest.set(card.request, card);
    if (isUnfinished(card)) this.#unfinished.add(card);
  }

  /** `isLate` is as in `Origin`. */
  update({ id, status }: CardHead, isLate = false): void {
    const card = this.#byId.get(id);
    if (!card) return;
    // What a former writer says of a card stands only if it finishes that card as the next would have.
    const isTrue =
      !isLate ||
      status === card.status ||
      (isUnfinished(card) && !isUnfinished({ status }) && (card.status === "undoing") === (status === "undone"));
    this.misstated[isTrue ? "delete" : "add"](id);
    if (!isTrue) return;
    card.status = status;
    this.#unfinished[isUnfinished(card) ? "add" : "delete"](card);
  }

  remove(id: string): void {
    const card = this.#byId.get(id);
    this.voided.delete(id);
    this.misstated.delete(id);
    if (!card) return;
    this.#cards.splice(this.#cards.indexOf(card), 1);
    this.#byId.delete(id);
    this.#unfinished.delete(card);
    if (this.#byRequest.get(card.request) === card) this.#byRequest.delete(card.request);
  }

  /** A sender has stopped waiting. Any card for that ticket from now on is void. */
  withdraw(ticket: string): void {
    this.#withdrawn.add(ticket);
  }

  forgetWithdrawal(ticket: string): void {
    this.#withdrawn.delete(ticket);
  }

  isWithdrawn(ticket: string): boolean {
    return this.#withdrawn.has(ticket);
  }

  get(id: string): Readonly<CardHead> | undefined {
    return this.#byId.get(id);
  }

  forRequest(request: string): Readonly<CardHead> | undefined {
    return this.#byRequest.get(request);
  }

  /** The oldest first. */
  get unfinished(): Readonly<CardHead>[] {
    return [...this.#unfinished].sort((a, b) => a.serial - b.serial);
  }

  newest(test: (card: CardHead) => boolean = () => true): Readonly<CardHead> | undefined {
    return this.#cards.findLast(test);
  }

  /** How many cards have been written since the one with that serial. */
  ageOf(serial: number): number {
    return (this.newest()?.serial ?? 0) - serial;
  }

  /** The cards from a serial on, the newest first. */
  since(serial: number): Readonly<CardHead>[] {
    return this.#cards.slice(this.#cards.findLastIndex((card) => card.serial < serial) + 1).reverse();
  }

  /** The cards after one, or for -1 before it, the nearest first. */
  *beside(id: string, step: 1 | -1): Generator<Readonly<CardHead>> {
    const start = this.#cards.findLastIndex((card) => card.id === id);
    for (let at = start + step, card = this.#cards[at]; start >= 0 && card; at += step, card = this.#cards[at])
      yield card;
  }

  /** Those of them that can be undone. */
  appliedSince(serial: number): Readonly<CardHead>[] {
    return this.since(serial).filter(({ status }) => status === "applied");
  }

  /** What "undo" means when no card is named. It stays the same card while that is being written or taken back. */
  get newestAction(): Readonly<CardHead> | undefined {
    return this.newest((card) => !card.upkeep && (card.status === "applied" || isUnfinished(card)));
  }
}
