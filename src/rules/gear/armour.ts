import { classOf } from "../career/classes.ts";
import { roll, type RuleContext } from "../context.ts";
import { D20 } from "../dice.ts";
import type { GameEvent } from "../events.ts";
import { modifier } from "../numbers/abilities.ts";
import type { ActorState } from "../state/actor.ts";
import type { Armour, ItemState } from "../state/item.ts";
import { isBodyArmour, isWorn } from "./traits.ts";

const KIND_BONUS: Record<Armour["kind"], number> = { light: 2, medium: 4, heavy: 6, piece: 1, shield: 1 };
const STRENGTH_NEEDED: Partial<Record<Armour["kind"], number>> = { medium: 16, heavy: 18 };

/** Its bonus before any dent. */
export const fullBonus = ({ bonus, kind }: Armour): number => bonus ?? KIND_BONUS[kind];

export const armourBonus = (armour: Armour): number => Math.max(0, fullBonus(armour) - armour.notches);

const protects = (item: ItemState): item is Armour => isBodyArmour(item) && isWorn(item) && armourBonus(item) > 0;

/** The pieces that count: worn, and not ruined. */
export const wornArmour = (person: ActorState): Armour[] => person.items.filter(protects);

/** Under the Defense die, all armour has the same effect, as does natural armour of +2 or more. */
export const isArmoured = (person: ActorState): boolean => person.naturalArmour >= 2 || person.items.some(protects);

/** A character whose class is not trained to armour loses a positive modifier in any that is too heavy for them. */
export function dexterityInArmour(person: ActorState): number {
  const dex = modifier(person, "dex");
  if (dex <= 0 || (classOf(person)?.armourTrained ?? true)) return dex;
  return wornArmour(person).some(({ kind }) => person.abilities.str < (STRENGTH_NEEDED[kind] ?? 0)) ? 0 : dex;
}

/** Of the pieces whose Quality is at or above the d20, the worst; the first listed on a tie. */
export function dentedBy(person: ActorState, face: number): Armour | undefined {
  let worst: Armour | undefined;
  for (const piece of wornArmour(person)) {
    if (piece.quality >= face && piece.quality > (worst?.quality ?? 0)) worst = piece;
  }
  return worst;
}

/**
 * Tests armour that has been hit, on the d20 of the defence roll or one of its own. Returns the event for any dent,
 * for the caller to emit.
 */
export function wearArmour(
  context: RuleContext,
  person: ActorState,
  defenseFace: number | null,
): GameEvent | undefined {
  if (!context.world.settings.wear || !person.items.some(protects)) return undefined;
  const face = defenseFace ?? roll(context, person, "wear", D20, [], (natural) => dentedBy(person, natural)).natural;
  const piece = dentedBy(person, face);
  if (!piece) return undefined;
  piece.notches += 1;
  const bonus = armourBonus(piece);
  return { type: bonus > 0 ? "armourDented" : "armourRuined", who: person.id, item: piece.name, bonus };
}
