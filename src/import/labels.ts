import { squeezed } from "./text.ts";

const PATTERNS = {
  /** Fields that are not imported, but must not be taken for part of a neighbour. */
  other:
    "thac[0o]|al|alignment|na|tt|s[ad]|ab|(?:no\\.?|number|#) ?(?:app(?:earing)?|enc)\\.?|treasure(?: type)?|hoard class|frequency|% in lair|(?:special(?: \\w+)?|size|intelligence|attack bonus|attack/defense modes)(?= ?[:|])",
  ac: "armou?r(?: class)?|a?ac|a\\.c\\.",
  hd: "hit dic?e|hd",
  hp: "hit points?|hp",
  level: "level|lvl",
  damage: "damage(?:/attacks?)?|dam|dmg|dg|d(?=[\\s:])",
  attacks: "(?:(?:no\\.?|number|#) of |# ?)?(?:attacks?|at[tk]s?)|# ?at",
  move: "move(?:ment)?(?: rate)?|mv|speed",
  saves: "sav(?:es?|ing throws?)(?: as)?|sv",
  morale: "morale|ml",
  xp: "(?:(?:challenge )?level/|cl/)?x\\.?p\\.?(?: value)?",
} as const;

export type Field = keyof typeof PATTERNS;
export type Fields = Partial<Record<Field, string>>;

const FIELDS = Object.keys(PATTERNS).filter((key): key is Field => key in PATTERNS);
const ANY = FIELDS.map((field) => `(${PATTERNS[field].replace(/ (?![?)])/g, "\\s{1,4}")})`).join("|");
const LABEL = new RegExp(`(?<![a-z])(?:${ANY})(?![a-z])`, "gi");
const HIT_DICE_BEFORE = /([,;|] ?)?(?<![\w/+-])((?:\d+(?: ?[-+/] ?\d+)?|½) ?)$/;

export interface Label {
  field: Field;
  /** Where the label begins, and where its value does. For `2 Hit Dice` they are the same. */
  at: number;
  value: number;
  /** It begins a line or follows a separator, as labels do and words in a sentence seldom do. */
  anchored: boolean;
}

const fieldOf = (match: RegExpMatchArray): Field => FIELDS.find((_, index) => match[index + 1]) ?? "other";

/** The field that a table's column heading names. */
export function headingField(cell: string): Field | undefined {
  const [match] = `${cell} :`.matchAll(LABEL);
  return match?.index === 0 && !/\d/.test(cell.slice(match[0].length)) ? fieldOf(match) : undefined;
}

/** Whether a word that could be a label is one here, given what is on either side of it. */
function isLabel(field: Field, word: string, before: string, after: string, anchored: boolean): boolean {
  // D is also the Death save and Dexterity, which are single numbers.
  if (/^d$/i.test(word)) return /^:? ?(\d*d\d|\d+ ?- ?\d|by )/i.test(after) || /at:? \d+[,;] ?$/i.test(before);
  if (
    field === "hp" &&
    (/\d$/.test(before) || (/([,;|:]|d\d+|-\d+) ?\d* $/.test(before) && /^\|/.test(after) && !anchored))
  )
    return false;
  if (/^[:=]/.test(after) || (anchored && after.startsWith("|"))) return field !== "level" || anchored;
  if (field === "attacks") return /^(#|at[tk]s?$)|of/i.test(word) || (anchored && !/^(doing|for)/i.test(after));
  if (field === "other") return /^[A-Z]+$/.test(word) || anchored || /^[+\d]/.test(after);
  if (field === "saves") return anchored || /^(as )?[a-z]{0,2} ?\d|^n[mh]\b/i.test(after);
  if (field === "damage")
    return (
      /^(\d*d\d|by )/i.test(after) ||
      (/^\d/.test(after) && !/\d\s*$/.test(before)) ||
      /^\d+ ?-/.test(after) ||
      (anchored && /^\d/.test(after))
    );
  if (field === "level" && !anchored) return false;
  return /^\.? ?[-<]?[\d½¼]/.test(after) || (anchored && /^(fly|swim|none|n\/a|varies)/i.test(after));
}

/** Every label in a text whose asides are masked. */
export function labelsIn(mask: string): Label[] {
  const labels: Label[] = [];
  for (const match of mask.matchAll(LABEL)) {
    const field = fieldOf(match);
    const end = match.index + match[0].length;
    const last = labels.at(-1);
    const before = mask.slice(Math.max(0, match.index - 40), match.index);
    const after = squeezed(mask.slice(end, end + 80));
    const anchored = /(^|[\n,;|{])[\s-]*$/.test(before);
    const [, separator = "", figure] = (field === "hd" && HIT_DICE_BEFORE.exec(before.replace(/\s/g, " "))) || [];
    const at = match.index - (figure?.length ?? 0);
    const isFree = figure && (!last || /\w/.test(mask.slice(last.value, at)));
    const hasOwnValue = /^[:|]? ?[\d½](?!\d* ?hp(?! ?\d))/i.test(after) || (anchored && /^[:|\d]/.test(after));
    if (isFree && (!hasOwnValue || (separator && last?.field !== "hp"))) {
      labels.push({ field, at, value: at, anchored: Boolean(separator) });
    } else if (isLabel(field, match[0], before, after, anchored)) {
      labels.push({ field, at: match.index, value: end, anchored });
    }
  }
  return labels;
}
