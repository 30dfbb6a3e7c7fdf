import { notePackFell } from "../commands/left-packs.ts";
import { actorAt } from "../helpers/lookup.ts";
import { mayKeepUp } from "./upkeep.ts";

export function registerDroppedPacks(): void {
  Hooks.on("notched-blades.acted", (events) => {
    for (const { type, who = "" } of events) {
      const owner = type === "droppedPack" && actorAt(who);
      if (owner && mayKeepUp(owner)) void notePackFell(owner);
    }
  });
}
