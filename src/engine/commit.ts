import { compact, idsOf } from "../rules/plain.ts";
import { deleteCards, finish, forgetDone, noteDone } from "./finish.ts";
import type { Line } from "./line.ts";
import { merged } from "./patches.ts";
import type { Change } from "./play.ts";
import { refusal, type Reply } from "./request.ts";
import type { NewCard } from "./store.ts";
import { writeAll } from "./write-all.ts";

async function commitQuietly(line: Line, changes: readonly Change[]): Promise<Reply[]> {
  const patches = merged(changes.flatMap((change) => change.patches));
  const requests = changes.map(({ request }) => request);
  const { store } = line;
  const deliveries = compact(changes.map(({ delivery }) => delivery));
  const closing = {
    close: () => noteDone(store, requests),
    reopen: () => forgetDone(store, requests),
    until: Math.min(...deliveries.map(({ until }) => until)),
    isWithdrawn: () => deliveries.some(({ ticket }) => store.index.isWithdrawn(ticket)),
  };
  if (patches.length === 0 || (await writeAll(line, patches, closing))) return changes.map(() => ({ kind: "done" }));
  if (store.now() > closing.until || closing.isWithdrawn()) return [];
  // After a veto the first goes alone, to find whose it was.
  return changes.length > 1 ? commitQuietly(line, changes.slice(0, 1)) : [refusal("vetoed")];
}

/**
 * Cards are created before any other write, so that a later writer can finish the writes from them. Their place in the
 * server's order also shows whether this tab was still the writer, and their senders still waiting.
 */
async function commitOnCards(line: Line, planned: readonly NewCard[]): Promise<Reply[]> {
  const { store } = line;
  const cards = planned.map((card, place) => ({ ...card, follows: planned[place - 1]?.id }));
  const isPosted = ({ id }: NewCard): boolean => !!store.index.get(id) || store.index.voided.has(id);
  const deletePosted = (some: readonly NewCard[]): Promise<void> => deleteCards(line, idsOf(some.filter(isPosted)));
  await line.sendAtOnce(() => store.createCards(cards.filter((card) => !isPosted(card))));

  const cut = cards.findIndex(({ id }) => !store.index.get(id));
  const dropped = cut < 0 ? [] : cards.splice(cut);
  const wasVetoed = dropped[0] && !isPosted(dropped[0]);
  await deletePosted(dropped);
  await line.confirm();

  const applying = idsOf(cards.filter(({ data }) => data.status === "applying"));
  const told = cards.filter(({ data }) => data.status === "told").map(({ data }) => data.request);
  const vetoed = applying[await finish(line, applying, "applying")];
  const failed = cards.findIndex(({ id }) => id === vetoed);
  const stood = failed < 0 ? cards : cards.slice(0, failed);
  const replies = stood.map(({ id }): Reply => ({ kind: "done", card: id }));
  if (failed >= 0) await deletePosted(cards.slice(failed + 1));
  else if (told.length > 0) await line.send(() => noteDone(store, told));
  return failed >= 0 || wasVetoed ? [...replies, refusal("vetoed")] : replies;
}

/**
 * Writes changes together. Each was worked out from those before it, and either all have cards or none has. It resolves
 * to a reply for the first so many: the rest have come to nothing, and are to be worked out again.
 */
export function commit(line: Line, changes: readonly Change[]): Promise<Reply[]> {
  const cards = compact(changes.map(({ card }) => card));
  return cards.length > 0 ? commitOnCards(line, cards) : commitQuietly(line, changes);
}

export async function commitOne(line: Line, change: Change): Promise<Reply> {
  const [reply] = await commit(line, [change]);
  return reply ?? { kind: "notWriter" };
}
