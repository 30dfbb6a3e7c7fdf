// What may be stored. Commands keep to it, and whatever arrives by another door is brought into line with it.
import { fitHands } from "./body/wounds.ts";
import { isClass } from "./career/classes.ts";
import { fitSpellsToSlots } from "./career/spells.ts";
import { emit, type RuleContext } from "./context.ts";
import { armourBonus } from "./gear/armour.ts";
import { trimDeposits } from "./gear/deposits.ts";
import { pack, wearOnly } from "./gear/moving.ts";
import { arrange, mostInASlot, takeSome } from "./gear/slots.ts";
import { isSuit, isWorn } from "./gear/traits.ts";
import { trimCoinsCounted } from "./gear/treasure.ts";
import { hitDie } from "./numbers/prowess.ts";
import type { ActorState } from "./state/actor.ts";
import { isCreature } from "./state/game.ts";

/** A worn slot holds one thing, or one bundle of small ones. What stays keeps its id, its slot and its hand. */
function splitStacks(context: RuleContext, person: ActorState): void {
  for (const stack of person.items) {
    const quantity = stack.quantity - mostInASlot(stack);
    if (stack.place !== "worn" || quantity <= 0) continue;
    pack(person, takeSome(context, person, stack, quantity));
    emit(context, { type: "overfull", who: person.id, item: stack.name, quantity });
  }
}

function keepBestSuit(context: RuleContext, person: ActorState): void {
  const [best] = person.items
    .filter(isSuit)
    .filter(isWorn)
    .sort((a, b) => armourBonus(b) - armourBonus(a));
  if (best) wearOnly(context, person, best);
}

function fitDefenseDie(context: RuleContext, person: ActorState): void {
  const [from, to] = [person.combatant?.defenseFace ?? 0, hitDie(person)];
  if (!person.combatant || from <= to) return;
  person.combatant.defenseFace = to;
  emit(context, { type: "noSuchFace", who: person.id, from, to });
}

/** Puts right whatever someone has that the rules do not allow, with an event for each. Nothing is thrown away. */
export function enforceLimits(context: RuleContext, person: ActorState): void {
  if (isCreature(person)) {
    splitStacks(context, person);
    keepBestSuit(context, person);
    fitHands(context, person);
    // While a class's module is off, its slots and hit die are not known.
    if (isClass(person.class)) {
      fitSpellsToSlots(context, person);
      fitDefenseDie(context, person);
    }
  }
  trimDeposits(person);
  trimCoinsCounted(person);
  arrange(person);
}
