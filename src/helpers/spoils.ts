// What the party has won on the scene in view.
import { unpaidFallen } from "../rules/figures.ts";
import { coinsToLoot, lootOn } from "../rules/gear/loot.ts";
import type { ActorState } from "../rules/state/actor.ts";
import { isInTheParty } from "../rules/state/game.ts";
import { remembered } from "./read-once.ts";
import { actorStateOf } from "./snapshot.ts";

interface Spoils {
  /** Those whose XP has yet to be given. */
  fallen: ActorState[];
  /** The bodies, the unlocked chests and the foes who have dropped something. None is hidden, or the party's own. */
  hoards: ActorState[];
}

const isHoard = (holder: ActorState): boolean =>
  !isInTheParty(holder) && !holder.packOf && (coinsToLoot(holder) > 0 || lootOn(holder).length > 0);

export const spoilsOn = remembered((scene: Scene | null): Spoils => {
  const tokens = scene?.tokens.contents ?? [];
  const everyone = [...new Set(tokens.flatMap(({ actor }) => actor ?? []))].map(actorStateOf);
  const inSight = new Set(tokens.map(({ actor, hidden }) => !hidden && !actor?.hasPlayerOwner && actor?.uuid));
  return {
    fallen: unpaidFallen(everyone),
    hoards: everyone.filter((holder) => inSight.has(holder.id) && isHoard(holder)),
  };
});
