// The one way in which a figure that someone has typed is read.

/** A sign and what follows it: "−1 000,5". */
const SIGNED = /^([+\-−–]?)\s*(.*)$/s;
/** Digits in threes, with the same mark between them: "12 500", "1.000.000", "1'000". */
const GROUPED = /^[1-9]\d{0,2}([\s.,'’])\d{3}(\1\d{3})*$/;
/** Whatever comes before the last point or comma, and the digits after it: "1.000,5". */
const WITH_FRACTION = /^(.*)([.,])(\d+)$/;
/** A point or a comma that could as well be decimal as not: "1.500", but not "1.000". */
const EITHER = /^[1-9]\d{0,2}[.,](?!000)\d{3}$/;
const DIGITS = /^\d+$/;
const NOT_DIGITS = /\D/g;

function partsOf(typed: string): { sign: number; digits: string } {
  const [, sign = "", digits = ""] = SIGNED.exec(typed.normalize("NFKC").trim()) ?? [];
  return { sign: sign === "" || sign === "+" ? 1 : -1, digits };
}

const wholeOf = (digits: string): number =>
  DIGITS.test(digits) || GROUPED.test(digits) ? Number(digits.replace(NOT_DIGITS, "")) : NaN;

/** Whether it could be either of two figures, in a field that takes fractions. */
export const isAmbiguous = (typed: string): boolean => EITHER.test(partsOf(typed).digits);

export const hasSign = (typed: string): boolean => partsOf(typed).digits !== typed.normalize("NFKC").trim();

/** A figure as any country writes it. NaN for anything else, and for what is ambiguous. */
export function parseFigure(typed: string, { integer }: { integer: boolean }): number {
  const { sign, digits } = partsOf(typed);
  if (!integer && isAmbiguous(typed)) return NaN;
  const [, whole = "", mark = "", fraction = ""] = WITH_FRACTION.exec(digits) ?? [];
  const isDecimal = Number.isNaN(wholeOf(digits)) && fraction !== "" && !whole.includes(mark);
  // Adding 0 turns -0 into 0.
  return sign * (isDecimal ? Number(`${wholeOf(whole || "0")}.${fraction}`) : wholeOf(digits)) + 0;
}
