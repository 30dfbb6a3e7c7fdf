// Core ends a fight by deleting its Combat. We then end it in the rules, on a card from which an undo can bring it back.

import { explain, send } from "../commands/act.ts";
import { cardOf, isGmCard } from "../commands/cards.ts";
import { store } from "../commands/relay.ts";
import { isByTheRules } from "../helpers/system.ts";
import { warn } from "../helpers/text.ts";
import { actorsIn } from "./token-sync.ts";

/** Longer than a command can wait for a writer. */
const KEPT_MS = 15_000;

const deletedHere = new WeakSet<Combat>();

async function endInTheRules(combat: Combat): Promise<void> {
  const people = [...new Set(actorsIn(combat).map(({ uuid }) => uuid))];
  const reply = await send([{ type: "endFight", people }], { fight: combat.uuid });
  store.deletedFights.delete(combat.uuid);
  if (reply.kind === "refused" && reply.reason === "tooLong") warn(explain(reply));
}

/** The tab that deleted it sends the command. Every GM's tab keeps the Combat, since any may be the writer by then. */
function onDeleted(combat: Combat, options: object): void {
  const wasPlayed = combat.started || combat.combatants.some(({ initiative }) => initiative !== null);
  if (!game.user.isGM || !wasPlayed || isByTheRules(options)) return;
  const { deletedFights } = store;
  deletedFights.set(combat.uuid, combat);
  setTimeout(() => deletedFights.get(combat.uuid) === combat && deletedFights.delete(combat.uuid), KEPT_MS);
  if (deletedHere.has(combat)) void endInTheRules(combat);
}

export function registerFightEnd(): void {
  Hooks.on("preDeleteCombat", (combat) => void deletedHere.add(combat));
  Hooks.on("deleteCombat", onDeleted);
  Hooks.on("createChatMessage", (message) => {
    if (store.deletedFights.size === 0 || !isGmCard(message)) return;
    for (const { doc } of cardOf(message).patches) store.deletedFights.delete(doc);
  });
}
