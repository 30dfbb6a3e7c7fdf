// Labels to blocks, one for each creature.
//
// The labels are first cut into runs wherever a name or prose may come between them. A run that repeats nothing of the
// block before it is then joined to that block, since what came between was only more of a field.

import { LINKING_WORDS } from "../patterns.ts";
import type { Label } from "./labels.ts";
import { isAside, type Field } from "./vocabulary.ts";

/** The end of a sentence, with more words after it: "ML 7. It flees". */
const NEW_SENTENCE = /(?<!\b(?:ft|vs|no))[.!?]\s[^\p{L}]*\p{L}/iu;
/** A line with a capital that does not carry on from the one before: "ML 7\nGoblin". */
export const FRESH_LINE = new RegExp(
  `(?<![,/+&\\n]|\\b(?:x|and|doing|${LINKING_WORDS}))\\n+(?![DWPBS]\\d)(?:\\d+[.)]? )?\\p{Lu}`,
  "u",
);
/** A paragraph, whatever it begins with: "ML 7\n\nthe end". */
const NEW_PARAGRAPH = /\n\n\p{L}|\p{L}(?<!\bft)\.\n\n/u;
/** Words and a colon, straight before a label: "7 Goblin: ". */
const INTRODUCTION = /[\p{L}~]:\s*$/u;
/** A name with a colon or a bracket, or a short line by itself, that statistics may follow: "Wolf: ". */
const AFTER_NAME = /(?:(?:\n|\. )[^\n:.]{1,60}:|\{|\n(?:[^\n:.,]{1,20},)?[^\n:.,]{0,40}\n)[\s|]*$/;
/** A heading, a line in capitals straight above a label, or the edge of a stat line in brackets: "7\n## Goblin". */
const WALL = /[{}]|\n#+ |\n\p{Lu}[^\n\p{Ll}\d]{3,}\n$/u;
/** A description of some length, and then a line of words: "…and flees.\nGoblin\n". */
const NAME_AFTER_PROSE = /(?<=[^]{60})[.!?)]\n+\p{L}[^\n:]*(\n|: ?$)/u;
/** The rest of one line, and no more: " Demon\n". */
const ONE_LINE = /^.+\s*$/;
/** A value that is a figure, or a query in place of one: ": -2". */
const FIGURE = /^[\s:=|]*[-<]?[\d½¼?]/;
/** The marks and space before a value: ":\n7". */
const BEFORE_VALUE = /^[\s:=|.]+/;
/** Anything but figures and marks on one line: "7 [12] Orc". */
const LETTER_OR_LINE_END = /[\n\p{L}]/u;

/** No value or name is looked for further than this from its label, which keeps reading linear. */
export const REACH = 600;
const MOST_LABELS = 60;
const PLAY_FIELDS: readonly Field[] = ["hp", "attacks", "damage", "move", "saves", "morale"];

export type Run = [Label, ...Label[]];

export const isImported = ({ field }: Label): boolean => !isAside(field);
export const has = (run: readonly Label[], field: Field): boolean => run.some((label) => label.field === field);
export const lastOf = (run: Run): Label => run.at(-1) ?? run[0];

/** What lies between two labels, from the start of the first one's value. It is cut short if it is very long. */
const between = (mask: string, earlier: Label, later: Label): string =>
  mask.slice(earlier.value, Math.min(later.at, earlier.value + REACH));

/** Nothing carries on across a heading, or from a table's rows to a paragraph such as "Damage: 2 hp a round". */
const isWalledOff = (gap: string, earlier: Label, later: Label): boolean =>
  gap.length >= REACH ||
  WALL.test(gap) ||
  (NAME_AFTER_PROSE.test(gap) && (earlier.field !== "special" || !isImported(later))) ||
  (gap.includes("\n\n") && earlier.opensLine && earlier.mark !== later.mark);

function isBreak(gap: string): boolean {
  const value = gap.replace(BEFORE_VALUE, "");
  return [NEW_SENTENCE, FRESH_LINE, NEW_PARAGRAPH, INTRODUCTION].some((mark) => mark.test(value));
}

/** Takes off the end of a run the labels that have come round again, which belong to the next creature. */
function takeRepeats(run: Run): Label[] {
  const armour = run.findIndex(({ field }) => field === "ac");
  const again = run.findIndex(
    (label, index) => index > armour && isImported(label) && has(run.slice(0, armour), label.field),
  );
  return again < 0 ? [] : run.splice(again);
}

/** "AC 5, or AC 3 with a shield" gives one Armour Class, and so does a block with "Special: AC 0 when curled up". */
function isRemark(run: Run, label: Label, gap: string): boolean {
  const last = lastOf(run);
  const isInSpecial = last.field === "special" && last.opensLine && !label.opensLine && !label.mark;
  if (isInSpecial && !INTRODUCTION.test(gap.slice(1)))
    return has(run, label.field) || label.field === "hp" || !label.isSure;
  return has(run, label.field) && (label.isInProse || !label.isSure) && !isBreak(gap);
}

/** How a label stands to the run before it. */
function stepTo(label: Label, run: Run, mask: string): "joins" | "remark" | "breaks" | "repeats" {
  const last = lastOf(run);
  const gap = between(mask, last, label);
  if (run.length >= MOST_LABELS || isWalledOff(gap, last, label)) return "breaks";
  if (isRemark(run, label, gap)) return "remark";
  if (isBreak(gap) || (run[0].isInProse && label.opensLine && label.mark)) return "breaks";
  // The same label twice running on one line is two columns, which must stay together to be refused.
  const isBeside = last.field === "ac" && !LETTER_OR_LINE_END.test(gap);
  return label.field === "ac" && has(run, "ac") && !isBeside ? "repeats" : "joins";
}

function runsOf(labels: readonly Label[], mask: string): Run[] {
  const runs: Run[] = [];
  for (const label of labels) {
    const run = runs.at(-1);
    const step = run ? stepTo(label, run, mask) : "breaks";
    if (step === "joins") run?.push(label);
    const mayBegin = label.isSure || label.field === "ac" || label.field === "hd";
    if (step === "joins" || step === "remark" || !mayBegin) continue;
    // "Speed Demon" and "Treasure Golem" are the names of what begins here.
    const last = run?.[1] && lastOf(run);
    if (last && !last.isSure && last.opensLine && ONE_LINE.test(between(mask, last, label))) run.pop();
    const [first = label, ...others] = [...(run && step === "repeats" ? takeRepeats(run) : []), label];
    runs.push([first, ...others]);
  }
  return runs;
}

function carriesOn(block: Run, run: Run, mask: string): boolean {
  const [first] = run;
  // "Captain Vey, Level 4 Fighter" and "Ember Dog, 4 HD" are names.
  const mayBeInName = run.length === 1 && !first.opensLine && (first.field === "level" || first.field === "hd");
  if (!first.isSetOff || mayBeInName || block.length >= MOST_LABELS) return false;
  const repeats = run.some((label) =>
    isImported(label) ? has(block, label.field) : block.some(({ key }) => key === label.key),
  );
  return !repeats && !isWalledOff(between(mask, lastOf(block), first), lastOf(block), first);
}

/** A name such as "Ember Dog, 4 HD" has a label in it, which the block goes on to give properly. */
function withoutLabelInName(block: Run): Run {
  const [first, second, ...rest] = block;
  const isRepeated = second && [second, ...rest].some(({ field, isSure }) => field === first.field && isSure);
  return isRepeated && first.field !== "ac" && (!first.opensLine || first.at === first.value)
    ? [second, ...rest]
    : block;
}

/** Prose mentions a figure or two. The less that a block has of Armour Class and Hit Dice, the more else it needs. */
function looksLikeCreature(block: Run, mask: string): boolean {
  const labels = block.filter((label) => isImported(label) && !label.isInProse);
  const sure = labels.filter(({ isSure }) => isSure);
  const setOff = labels.filter(({ isSetOff }) => isSetOff);
  const withFigure = setOff.filter(({ value }) => FIGURE.test(mask.slice(value, value + 9)));
  const others = PLAY_FIELDS.filter((field) => has(setOff, field)).length;
  const { at } = block[0];
  const isNamed = AFTER_NAME.test(mask.slice(Math.max(0, at - 100), at).padStart(100, "\n"));

  if (has(sure, "ac") && (has(sure, "hd") || has(sure, "hp") || has(sure, "level"))) return true;
  if (has(setOff, "ac") && has(setOff, "hd")) return isNamed || others > 0;
  if (has(withFigure, "ac")) return isNamed || others > 1;
  if (has(withFigure, "hd")) return others >= (isNamed ? 1 : 2);
  return isNamed && others >= (has(setOff, "ac") || has(setOff, "hd") ? 2 : 3) && withFigure.length > 1;
}

export interface Blocks {
  blocks: Run[];
  /** Armour Class and Hit Dice that are given in a sentence, with no name to go by. */
  prose: Run[];
}

export function blocksOf(labels: readonly Label[], mask: string): Blocks {
  const blocks: Run[] = [];
  const prose: Run[] = [];
  for (const run of runsOf(labels, mask)) {
    const block = blocks.at(-1);
    if (run[0].isInProse) prose.push(run);
    else if (block && carriesOn(block, run, mask)) block.push(...run);
    else if (run.length > 1 || run[0].opensLine || (isImported(run[0]) && run[0].isSetOff)) blocks.push(run);
  }
  return {
    blocks: blocks.map(withoutLabelInName).filter((block) => looksLikeCreature(block, mask)),
    prose: prose.filter((run) => has(run, "ac") && has(run, "hd")),
  };
}
