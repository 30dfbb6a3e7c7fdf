import { emit, refuseIf, type RuleContext } from "../context.ts";
import { sumOf } from "../plain.ts";
import { Refusal, type Reason } from "../refusal.ts";
import { AnyActorData, SPELL_LEVELS, type ActorState } from "../state/actor.ts";
import { withDefaults } from "../state/fields.ts";
import type { Spell } from "../state/item.ts";
import { atLevel, classOf } from "./classes.ts";

const keyOfLevel = (spellLevel: number): (typeof SPELL_LEVELS)[number] => SPELL_LEVELS[spellLevel - 1] ?? "level1";

/** A figure typed on the sheet replaces the class's. */
export function slotsAt(person: ActorState, spellLevel: number): number {
  const typed = person.spellSlots[keyOfLevel(spellLevel)];
  return typed ?? atLevel(classOf(person)?.spellSlots ?? [], person.level)?.[spellLevel - 1] ?? 0;
}

/** An NPC has no class to set a limit, and so has none until one is typed. */
export const hasSlotLimit = (person: ActorState, spellLevel: number): boolean =>
  person.type === "character" || person.spellSlots[keyOfLevel(spellLevel)] !== null;

const slotsHeldBy = ({ prepared, extra }: Spell): number => Math.max(0, prepared - extra);

/** The slots that hold a spell, or that were spent on one which has since been removed. */
export const preparedAt = ({ spells, spentSlots }: ActorState, spellLevel: number): number =>
  spentSlots[keyOfLevel(spellLevel)] + sumOf(spells, (spell) => (spell.level === spellLevel ? slotsHeldBy(spell) : 0));

/** Below 0 if more is prepared than there are slots for. */
const freeSlots = (person: ActorState, spellLevel: number): number =>
  hasSlotLimit(person, spellLevel) ? slotsAt(person, spellLevel) - preparedAt(person, spellLevel) : Infinity;

/** Why one of someone's spells may not be changed into this, if it may not. */
export function whyNotPrepared(person: ActorState, spell: Spell, changed: Spell): Reason | null {
  const moves = changed.level !== spell.level;
  if (changed.prepared < changed.cast || (moves && changed.cast > 0)) return "slotSpent";
  const wanted = slotsHeldBy(changed) - (moves ? 0 : slotsHeldBy(spell));
  return wanted > Math.max(0, freeSlots(person, changed.level)) ? "noSpellSlot" : null;
}

export function spellOf(person: ActorState, id: string): Spell {
  const spell = person.spells.find((known) => known.id === id);
  if (!spell) throw new Refusal("noSuchItem", { who: person.id });
  return spell;
}

function amendSpell(person: ActorState, spell: Spell, changes: Partial<Spell>): void {
  person.spells = person.spells.map((known) => (known === spell ? { ...spell, ...changes } : known));
}

/** Sets how many slots hold a spell. A slot that has been cast from stays spent until the caster has slept. */
export function prepare(context: RuleContext, person: ActorState, id: string, count: number): void {
  const spell = spellOf(person, id);
  const particulars = { who: person.id, item: spell.name, amount: spell.level };
  refuseIf(context, whyNotPrepared(person, spell, { ...spell, prepared: count }), particulars);
  const room = slotsHeldBy(spell) + Math.max(0, freeSlots(person, spell.level));
  amendSpell(person, spell, { prepared: count, cast: Math.min(count, spell.cast), extra: Math.max(0, count - room) });
}

/** Unprepares what there are no slots for, the last spell first and castings that are spent last of all. */
export function fitSpellsToSlots(context: RuleContext, person: ActorState): void {
  const before = person.spells;
  for (const keepsSpent of [true, false]) {
    for (const spell of person.spells.toReversed()) {
      const over = Math.min(slotsHeldBy(spell), Math.max(0, -freeSlots(person, spell.level)));
      const prepared = Math.max(spell.prepared - over, keepsSpent ? Math.min(spell.cast, spell.prepared) : 0);
      if (prepared < spell.prepared || spell.cast > prepared) {
        amendSpell(person, spell, { prepared, cast: Math.min(spell.cast, prepared) });
      }
    }
  }
  for (const [index, { name: item, prepared: to, cast }] of person.spells.entries()) {
    const { prepared: from = to, cast: wasCast = cast } = before[index] ?? {};
    if (to < from) emit(context, { type: "overPrepared", who: person.id, item, from, to });
    else if (cast < wasCast) emit(context, { type: "overCast", who: person.id, item, from: wasCast, to: cast });
  }
}

export const whyUnprepared = ({ cast, prepared }: Spell): Reason | null => (cast >= prepared ? "notPrepared" : null);

export function spendCasting(person: ActorState, spell: Spell): void {
  amendSpell(person, spell, { cast: Math.min(spell.prepared, spell.cast + 1) });
}

export function regainSpells(context: RuleContext, person: ActorState): void {
  if (person.spells.every((spell) => spell.cast === 0) && !Object.values(person.spentSlots).some(Boolean)) return;
  person.spentSlots = withDefaults(AnyActorData).spentSlots;
  person.spells = person.spells.map((spell) => ({ ...spell, cast: 0 }));
  emit(context, { type: "regainedSpells", who: person.id });
}

/** Someone's `spentSlots` once these spells have been removed. */
export function spentSlotsWithout(person: ActorState, removed: readonly Spell[]): ActorState["spentSlots"] {
  const spent = { ...person.spentSlots };
  for (const spell of removed) spent[keyOfLevel(spell.level)] += Math.min(spell.cast, slotsHeldBy(spell));
  return spent;
}

/** Removes a spell or a feature. */
export function forget(context: RuleContext, person: ActorState, id: string): void {
  const item = person.features.find((known) => known.id === id) ?? spellOf(person, id);
  if (item.type === "spell") person.spentSlots = spentSlotsWithout(person, [item]);
  person.spells = person.spells.filter((known) => known !== item);
  person.features = person.features.filter((known) => known !== item);
  emit(context, { type: "discarded", who: person.id, item: item.name });
}
