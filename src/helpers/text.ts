import escapeHtml from "escape-html";
import { inFewestCoins, WORTH } from "../rules/gear/money.ts";
import { LONGEST_NAME } from "../rules/state/fields.ts";

export type Fills = Record<string, string | number | undefined>;

let pluralRules: Intl.PluralRules | undefined;

/** The full key of a string. One that varies with an amount has a form for each plural category of its language. */
function keyFor(key: string, amount: Fills[string]): string | undefined {
  if (game.i18n.has(`NB.${key}`)) return `NB.${key}`;
  pluralRules ??= new Intl.PluralRules(game.i18n.lang);
  const category = typeof amount === "number" ? pluralRules.select(amount) : "other";
  return [`NB.${key}.${category}`, `NB.${key}.other`].find((candidate) => game.i18n.has(candidate));
}

/** A string from `lang/`, under `NB`, in the plural form that suits the `amount` among its fills. */
export function t(key: string, fills: Fills = {}): string {
  const data = Object.fromEntries(Object.entries(fills).map(([name, value]) => [name, String(value ?? "")]));
  return game.i18n.format(keyFor(key, fills["amount"]) ?? `NB.${key}`, data);
}

export const hasText = (key: string): boolean => keyFor(key, undefined) !== undefined;

/** The name of one of the rules' keywords, such as `charge` or `leftArm`. */
export const word = (keyword: string): string => t(`word.${keyword}`);

export const hasWord = (keyword: string): boolean => hasText(`word.${keyword}`);

/** For core's `selectOptions` helper. */
export interface Option {
  value: string;
  label: string;
}

export const wordOptions = (keywords: readonly string[]): Option[] =>
  keywords.map((value) => ({ value, label: word(value) }));

/** A name that was stored past the limit is kept whole, and shown cut short. */
export const shortened = (name: string): string =>
  name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;

/** Such as "Anne, Bart and Cleo". */
export const listed = (parts: readonly string[]): string =>
  parts.length > 1 ? t("list", { first: parts.slice(0, -1).join(", "), last: parts.at(-1) }) : (parts[0] ?? "");

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Never 0% or 100% unless it is so. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  const sure = Math.abs(chance * 100 - rounded) < 1e-9;
  const amount = sure ? rounded : rounded === 0 ? "<1" : rounded === 100 ? ">99" : rounded;
  return t("unit.percent", { amount });
}

/** Prices are quoted in silver, with any odd copper. */
export function money(copper: number): string {
  const silver = Math.floor(copper / WORTH.silver);
  const odd = inFewestCoins(copper).copper;
  const parts = [
    (silver > 0 || odd === 0) && t("unit.silver", { amount: silver }),
    odd > 0 && t("unit.copper", { amount: odd }),
  ];
  return parts.filter(Boolean).join(" ");
}

// Foundry takes a notification, and the content of a dialog, as markup.

export function warn(text: string): void {
  ui.notifications.warn(escapeHtml(text), { console: false });
}

export function inform(text: string): void {
  ui.notifications.info(escapeHtml(text), { console: false });
}

/** Asks a yes-or-no question about some lines of plain text. */
export async function confirm(title: string, lines: string[], yes: string): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title },
    classes: ["nb-confirm"],
    // Whatever asked is waiting for the answer, so the question must not slip behind another window.
    modal: true,
    content: lines.map((line) => `<p>${escapeHtml(line)}</p>`).join(""),
    yes: { label: yes },
    no: { label: t("button.cancel") },
  });
  return answer === true;
}

/** Any stored value, short enough for a sentence. */
export const brief = (value: unknown): string =>
  value === null || value === undefined ? t("blank") : JSON.stringify(value).slice(0, 80);
