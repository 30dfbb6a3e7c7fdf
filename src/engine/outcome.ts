// What the world shows became of a request. Any tab can tell, whoever the writer was.
import { refusal, type Reply } from "./request.ts";
import type { Store } from "./store.ts";

type Records = Pick<Store, "index" | "doneRequests">;

/** Nothing if there is no trace of it. */
export function earlierReply(records: Records, request: string): Reply | undefined {
  const card = records.index.forRequest(request);
  if (!card) return records.doneRequests().includes(request) ? { kind: "done" } : undefined;
  if (card.status === "failed") return refusal("vetoed");
  return { kind: "done", card: card.id, ...(card.status === "applying" && { unfinished: true }) };
}

/** The same for any kind of request. An undo leaves no card of its own, and shows on the one that it names. */
export function outcomeOf(records: Records, request: { id: string; undo?: string }): Reply | undefined {
  if (request.undo === undefined) return earlierReply(records, request.id);
  const status = records.index.get(request.undo)?.status;
  if (status !== "undone" && status !== "undoing") return undefined;
  return { kind: "done", card: request.undo, ...(status === "undoing" && { unfinished: true }) };
}
