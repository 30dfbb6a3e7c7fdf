import { classNamed, classOf, DEFAULT_CLASS, type SaveBand } from "../career/classes.ts";
import { addBonus, addTerm, roll, emit, totalOf, type RuleContext } from "../context.ts";
import { D20 } from "../dice.ts";
import { loadPenalty } from "../gear/load.ts";
import { clamp } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import type { GameState } from "../state/game.ts";
import type { Ability, Save } from "../state/names.ts";
import type { Term } from "../sums.ts";
import { modifier } from "./abilities.ts";
import { isMook } from "./prowess.ts";

/** Each save's name, and the ability whose modifier is added to it. */
export const SAVE_TABLE: Record<Save, { label: string; ability: Ability }> = {
  paralyze: { label: "NB.word.paralyze", ability: "wis" },
  poison: { label: "NB.word.poison", ability: "wis" },
  breath: { label: "NB.word.breath", ability: "wis" },
  device: { label: "NB.word.device", ability: "wis" },
  magic: { label: "NB.word.magic", ability: "int" },
};

const MOOK: SaveBand = { from: 0, paralyze: 16, poison: 16, breath: 16, device: 15, magic: 18 };

/** What a save must equal or beat. An NPC saves as a Fighter of its level. */
export function saveTarget(person: ActorState, save: Save): number {
  const bands = isMook(person) ? [] : (classOf(person) ?? classNamed(DEFAULT_CLASS)).saves;
  const band = bands.findLast(({ from }) => from <= person.level) ?? MOOK;
  return person.override[save] ?? band[save];
}

/** Getting out of the way of a breath is a physical roll, so the pack tells on it. */
export function saveTerms(world: GameState, person: ActorState, save: Save): Term[] {
  const terms: Term[] = [];
  const { ability } = SAVE_TABLE[save];
  addTerm(terms, ability, modifier(person, ability));
  if (save === "breath") addTerm(terms, "load", loadPenalty(world, person));
  addBonus(terms, person, "saves");
  return terms;
}

/** The least that the d20 must show. */
export const saveRollNeeded = (world: GameState, person: ActorState, save: Save): number =>
  saveTarget(person, save) - totalOf(saveTerms(world, person, save));

export const saveChance = (world: GameState, person: ActorState, save: Save, plus: number): number =>
  clamp(D20.sides + 1 - saveRollNeeded(world, person, save) + plus, 0, D20.sides) / D20.sides;

/** `plus` is added to the d20, and is shown in the sum under `label`. */
export function saves(
  context: RuleContext,
  person: ActorState,
  save: Save,
  plus = 0,
  label: Term["label"] = "situational",
): boolean {
  const terms = saveTerms(context.world, person, save);
  addTerm(terms, label, plus);
  const made = (natural: number): boolean => natural + totalOf(terms) >= saveTarget(person, save);
  return made(roll(context, person, "save", D20, terms, made).natural);
}

/** A save that has a line of its own on the card. Returns whether it was made. */
export function rollSave(
  context: RuleContext,
  person: ActorState,
  save: Save,
  plus: number,
  label?: Term["label"],
): boolean {
  const made = saves(context, person, save, plus, label);
  emit(context, { type: made ? "saveMade" : "saveFailed", who: person.id, save, needed: saveTarget(person, save) });
  return made;
}
