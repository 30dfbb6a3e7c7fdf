// Turns in which nothing happens, as far as a reader knows, are told on one card: the last of them. Each click still has
// a message and an undo of its own.

import { gmCards } from "../../commands/card-log.ts";
import { cardOf } from "../../commands/cards.ts";
import { CardReader } from "../../helpers/privacy.ts";
import type { StoredEvent } from "../../rules/events.ts";
import { addedUp } from "../../rules/events/added-up.ts";

export interface QuietRun {
  /** A later card tells of these Turns. */
  isFolded: boolean;
  /** No card follows yet, so the next one may take these Turns over. */
  isOpen: boolean;
  events: StoredEvent[];
}

const stands = (message: ChatMessage): boolean =>
  message.isContentVisible && !["undone", "failed"].includes(cardOf(message).status);

/** The kind of time that a card passes, if it tells this reader of nothing else. */
function quietSpanOf(message: ChatMessage | undefined): string | undefined {
  const card = message && cardOf(message);
  const [first] = card?.events ?? [];
  if (!card || first?.type !== "timePassed") return undefined;
  const reader = new CardReader(card.cast);
  const isNews = (event: StoredEvent): boolean =>
    event !== first && event.type !== "nothingWandered" && reader.mayRead(event);
  return card.events.some(isNews) ? undefined : first.how;
}

function* neighboursOf({ id }: ChatMessage, step: 1 | -1): Generator<ChatMessage, undefined> {
  for (const head of gmCards().beside(id ?? "", step)) {
    const message = game.messages.get(head.id);
    if (message && stands(message)) yield message;
  }
}

export function quietRunOf(message: ChatMessage): QuietRun | undefined {
  const span = stands(message) && quietSpanOf(message);
  if (!span) return undefined;
  const next = neighboursOf(message, 1).next().value;
  if (quietSpanOf(next) === span) return { isFolded: true, isOpen: false, events: [] };
  const run = [message];
  for (const earlier of neighboursOf(message, -1)) {
    if (quietSpanOf(earlier) !== span) break;
    run.unshift(earlier);
  }
  return { isFolded: false, isOpen: !next, events: addedUp(run.flatMap((each) => cardOf(each).events)) };
}
