// A dropped pack stays shut where it fell, and becomes a container if its owner goes on without it.
import { emit, refuseIf, type RuleContext } from "../context.ts";
import { isSame } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import { buildActor } from "../state/build.ts";
import type { GameState } from "../state/game.ts";
import type { ItemState } from "../state/item.ts";
import { coinsInPack, coinSlots } from "./load.ts";
import { hasGoods, liesOpen } from "./loot.ts";
import { worthOf } from "./money.ts";
import { itemKey, packOf } from "./slots.ts";
import { addCoins, removeCoins } from "./treasure.ts";

const packedOn = (person: ActorState): ItemState[] => packOf(person).filter(({ quantity }) => quantity > 0);

/** Without their numbers, which may be changed. */
const contentsOf = (person: ActorState): object =>
  Object.fromEntries(packedOn(person).map((item) => [item.id, { ...item, slot: 0 }]));

/** Runs some rules, and refuses them if they reach into the dropped pack of any of these people. Coins can always be taken in. */
export function keepingPacksShut(context: RuleContext, people: readonly ActorState[], run: () => void): void {
  const dropped = people
    .filter((person) => !person.packOn && !liesOpen(person))
    .map((person) => ({ person, contents: contentsOf(person), slots: coinSlots(person), coins: coinsInPack(person) }));
  run();
  for (const { person, contents, slots, coins } of dropped) {
    // Paying with a gold piece brings back more coins in change, so their number alone would not show it.
    const hasLostCoins = coinSlots(person) < slots || worthOf(person.coins) < worthOf(coins);
    const wasOpened = hasLostCoins || !isSame(contents, contentsOf(person));
    refuseIf(context, wasOpened && "packOff", { who: person.id });
  }
}

export const wouldLeavePack = (person: ActorState): boolean =>
  !person.packOn && (packedOn(person).length > 0 || coinSlots(person) > 0);

function leavePack(context: RuleContext, person: ActorState): void {
  const [items, coins] = [packedOn(person), coinsInPack(person)];
  const pack = buildActor(`Actor.${context.newId()}`, "container", { locked: false, packOf: person.id });
  pack.items = items.map((item) => ({ ...item, copyOf: item.copyOf ?? itemKey(person, item) }));
  person.items = person.items.filter((item) => !items.includes(item));
  addCoins(context, pack, coins, removeCoins(context, person, coins));
  context.world.people.set(pack.id, pack);
  emit(context, { type: "leftPack", who: person.id });
}

/** These people move on. Whoever leaves a pack starts an empty one. Unless that has been agreed, it is refused. */
export function leavePacks(context: RuleContext, people: readonly ActorState[], isAgreed: boolean): void {
  for (const person of people) {
    if (wouldLeavePack(person)) {
      refuseIf(context, !isAgreed && "packDropped", { who: person.id });
      leavePack(context, person);
    }
    person.packOn = true;
    person.fledFromPack = false;
  }
}

/** A pack that was left behind is gone once it has been emptied. */
export function clearAwayIfEmpty({ people }: GameState, holder: ActorState): void {
  if (holder.packOf && !hasGoods(holder)) people.delete(holder.id);
}
