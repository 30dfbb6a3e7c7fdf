// Keeps the engine's index of cards in step with the chat log.

import { CardIndex, ticketOf } from "../engine/card-index.ts";
import { SYSTEM } from "../helpers/system.ts";
import { headOf, isCard, isGmCard } from "./cards.ts";
import { isFromFormerWriter } from "./election.ts";

interface Indexes {
  byGms: CardIndex;
  /** The cards that this player has written with no GM there. */
  own: CardIndex;
}

let indexes: Indexes | undefined;

/** A user's own message with a ticket says that they wait for the writer no longer: they have given up, or rolled alone. */
function withdrawalOn(message: ChatMessage): string | undefined {
  const ticket = message.getFlag(SYSTEM, "ticket");
  return ticket && !isGmCard(message) ? ticketOf(message.author?.id ?? "", ticket) : undefined;
}

/** `options` are those of the write that has just created the message. One that was loaded has none. */
function add({ byGms, own }: Indexes, message: ChatMessage, options?: object): void {
  const withdrawal = withdrawalOn(message);
  if (withdrawal) byGms.withdraw(withdrawal);
  if (!isCard(message)) return withdrawal ? own.withdraw(withdrawal) : undefined;
  const head = headOf(message);
  const { sender = "", ticket = "", follows } = message.flags[SYSTEM] ?? {};
  const origin = { ticket: ticketOf(sender, ticket), follows, isLate: options && isFromFormerWriter(options) };
  const index = isGmCard(message) ? byGms : message.isAuthor ? own : undefined;
  // A log that is loaded may not be in the server's order, and a card that has been carried out was in time.
  index?.add(head, options || head.status === "applying" ? origin : {});
}

/** The log is read once, when it is first needed. */
function loaded(): Indexes {
  if (indexes) return indexes;
  indexes = { byGms: new CardIndex(), own: new CardIndex() };
  for (const message of game.messages) add(indexes, message);
  return indexes;
}

export const gmCards = (): CardIndex => loaded().byGms;
export const ownCards = (): CardIndex => loaded().own;

export const noteCreated = (message: ChatMessage, options: object): void => add(loaded(), message, options);

export function noteUpdated(message: ChatMessage, options: object): void {
  if (isCard(message))
    for (const index of [gmCards(), ownCards()]) index.update(headOf(message), isFromFormerWriter(options));
}

export function noteDeleted(message: ChatMessage): void {
  for (const index of [gmCards(), ownCards()]) {
    index.remove(message.id ?? "");
    index.forgetWithdrawal(withdrawalOn(message) ?? "");
  }
}
