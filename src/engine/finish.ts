// Carries out cards that are `applying` or `undoing`, from the absolute values written on them. No die is rolled.
import { compact, idsOf } from "../rules/plain.ts";
import { isUnfinished } from "./card-index.ts";
import type { CardData } from "./card.ts";
import type { Line } from "./line.ts";
import { canMerge, merged, type Patch } from "./patches.ts";
import type { CardUpdate, Store } from "./store.ts";
import { writeAll } from "./write-all.ts";

type Direction = "applying" | "undoing";
type Card = CardData & { id: string };

const REQUESTS_REMEMBERED = 200;

/** Adds to the record of what has been done, so that a repeat of it does nothing. Upkeep has no request. */
export async function noteDone(store: Store, requests: readonly string[]): Promise<void> {
  const known = store.doneRequests();
  const news = compact(requests).filter((id) => !known.includes(id));
  if (news.length > 0) await store.saveDoneRequests([...known, ...news].slice(-REQUESTS_REMEMBERED));
}

export async function forgetDone(store: Store, requests: readonly string[]): Promise<void> {
  const known = store.doneRequests();
  const rest = known.filter((id) => !requests.includes(id));
  if (rest.length < known.length) await store.saveDoneRequests(rest);
}

/** The other tab that has seen a void card may have deleted it already. */
export async function deleteCards(line: Line, ids: readonly string[]): Promise<void> {
  if (ids.length > 0) await line.sendUnchecked(() => line.store.deleteCards(ids).catch(() => undefined));
}

const standing = ({ id, upkeep }: Card): CardUpdate => ({ id, status: upkeep ? "told" : "applied", reversal: [] });

const writesOf = (card: Card, direction: Direction): Patch[] =>
  direction === "undoing" ? card.reversal : card.patches;

function finishTogether(line: Line, cards: readonly Card[], direction: Direction): Promise<boolean> {
  const { store } = line;
  const isUndo = direction === "undoing";
  const finished = cards.map((card): CardUpdate => (isUndo ? { ...standing(card), status: "undone" } : standing(card)));
  const requests = isUndo ? [] : cards.map(({ request }) => request);
  return writeAll(line, merged(cards.flatMap((card) => writesOf(card, direction))), {
    close: () => Promise.all([noteDone(store, requests), store.updateCards(finished)]),
    reopen: () => store.updateCards(cards.map(({ id, reversal }) => ({ id, status: direction, reversal }))),
  });
}

/** How many cards from the first can be written as one. */
function mergeableCount(cards: readonly Card[], direction: Direction): number {
  const patches: Patch[] = [];
  for (const [index, card] of cards.entries()) {
    if (!canMerge(patches, writesOf(card, direction))) return index;
    patches.push(...writesOf(card, direction));
  }
  return cards.length;
}

/** The cards after one that is vetoed were worked out from its changes, so they go no further either. */
async function giveUp(line: Line, vetoed: Card, later: readonly Card[], direction: Direction): Promise<void> {
  const { store } = line;
  if (direction === "undoing") return line.send(() => store.updateCards([vetoed, ...later].map(standing)));
  await line.confirm();
  await deleteCards(line, idsOf(later));
  await line.send(() => store.updateCards([{ id: vetoed.id, status: "failed", reversal: [] }]));
}

/** Resolves to how many of the cards, from the first, were carried out. The next one was vetoed. */
export async function finish(line: Line, ids: readonly string[], direction: Direction): Promise<number> {
  const left = ids.map((id): Card => ({ ...line.store.readCard(id), id }));
  // After a veto they go one at a time, to find whose it was.
  let singly = false;
  for (let first = left[0]; first; first = left[0]) {
    const count: number = singly ? 1 : mergeableCount(left, direction);
    if (await finishTogether(line, left.slice(0, count), direction)) left.splice(0, count);
    else if (count > 1) singly = true;
    else {
      await giveUp(line, first, left.slice(1), direction);
      break;
    }
  }
  return ids.length - left.length;
}

/** Finishes whatever an earlier writer left half done, and clears away what it posted too late. */
export async function recover(line: Line): Promise<void> {
  const { index } = line.store;
  if (index.unfinished.length + index.voided.size + index.misstated.size === 0) return;
  await line.confirm();
  const misstated = [...index.misstated].flatMap((id) => index.get(id) ?? []).filter((card) => !isUnfinished(card));
  const corrections = misstated.map(({ id, status }) => ({ id, status, reversal: [] }));
  if (corrections.length > 0) await line.send(() => line.store.updateCards(corrections));
  const withStatus = (direction: Direction): string[] =>
    index.unfinished.flatMap(({ id, status }) => (status === direction ? [id] : []));
  // A tab that has loaded since did not see a card arrive late, but can see that play has gone on without it.
  const isOvertaken = (id: string): boolean => index.appliedSince(index.get(id)?.serial ?? Infinity).length > 0;
  await deleteCards(line, [...index.voided, ...withStatus("applying").filter(isOvertaken)]);
  await finish(line, withStatus("applying"), "applying");
  await finish(line, withStatus("undoing").reverse(), "undoing");
}
