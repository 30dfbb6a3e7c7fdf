import { isDeepStrictEqual } from "node:util";
import { Writer } from "../../src/engine/writer.ts";
import { tabOn } from "./faulty-store.ts";

/** Each way of getting one request carried out. All of them end with the reply that its sender finally gets. */
export function deliveries(game, store, chance) {
  const again = (request, sender) => (game.writer = new Writer(store)).submit(request, sender);
  return {
    plain: (request, sender) => game.writer.submit(request, sender),
    async twice(request, sender) {
      const [first] = await Promise.all([1, 2].map(() => game.writer.submit(request, sender)));
      return first;
    },
    async killed(request, sender) {
      const before = game.stored;
      store.writesLeft = chance.die(5) - 1;
      const reply = await game.writer.submit(request, sender);
      store.clearFaults();
      // A change with no card has been made by then, and only the note that it was is lost.
      const isMade = request.commands && !store.index.forRequest(request.id) && !isDeepStrictEqual(game.stored, before);
      return reply.reason !== "failed" ? reply : isMade ? { kind: "done" } : again(request, sender);
    },
    async vetoed(request, sender) {
      const doc = chance.pick([...store.docs.keys()].filter((key) => !key.includes(".Item.")));
      store[chance.pick(["vetoes", "rejects"])] = (patch) => patch.doc.startsWith(doc);
      const reply = await game.writer.submit(request, sender);
      store.clearFaults();
      return reply;
    },
    async replaced(request, sender) {
      const { writes } = store;
      const reply = await new Writer(tabOn(store, () => store.writes === writes)).submit(request, sender);
      return reply.kind === "notWriter" ? again(request, sender) : reply;
    },
  };
}
