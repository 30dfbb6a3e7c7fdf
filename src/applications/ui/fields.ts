import * as v from "valibot";
import { t, warn } from "../../helpers/text.ts";
import { isAmbiguous, parseFigure } from "../../helpers/typed-figures.ts";
import { faultInFormula } from "../../rules/powers/formula.ts";
import { describe } from "../../rules/state/describe.ts";
import { NAME, type Field } from "../../rules/state/fields.ts";
import { closestTo } from "./dom.ts";

export type FormField = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const changedField = (event: Event): FormField | null =>
  closestTo<FormField>(event, ":is(input:not([type=file]), select, textarea)[name]");

/** Typed text as the kind of value that a schema wants. A blank figure is null. */
export function parseText(typed: string, schema: Field): string | number | null {
  if (describe(schema).kind !== "number") return typed;
  return typed.trim() === "" ? null : parseFigure(typed, describe(schema));
}

export const valueOf = (field: FormField, schema: Field): unknown =>
  "checked" in field && field.type === "checkbox" ? field.checked : parseText(field.value, schema);

/** Tells the user what a field takes, and what they gave it instead. */
export function warnOfBadValue(label: string, schema: Field, typed: string): void {
  const { kind, min, max, integer, pattern, formula } = describe(schema);
  const isFormula = pattern !== undefined && pattern !== describe(NAME).pattern;
  const wanted = kind === "number" ? (integer ? "whole" : "number") : isFormula ? "dice" : "text";
  const [issue] = v.safeParse(schema, typed).issues ?? [];
  if (issue?.type === "max_length") return warn(t("invalid.long", { label, max: Number(issue.requirement) }));
  const flaw = formula && faultInFormula(typed);
  if (flaw) return warn(t(`invalid.formula.${flaw.fault}`, { label, typed, part: flaw.part }));
  const fault = wanted === "number" && isAmbiguous(typed) ? "ambiguous" : wanted;
  warn(t(`invalid.${fault}`, { label, min, max, typed: typed.slice(0, 40) }));
}

/** Whether a field holds a value that its schema allows. If not, the field is marked and the user is told why. */
export function checkField(field: FormField, schema: Field): boolean {
  const valid = v.is(schema, valueOf(field, schema));
  field.setAttribute("aria-invalid", String(!valid));
  if (!valid)
    warnOfBadValue(field.getAttribute("aria-label") ?? field.labels?.[0]?.innerText ?? "", schema, field.value);
  return valid;
}

const TEXT_FIELDS = "input[type=text], textarea";

const isTextField = (element: Element): element is HTMLInputElement | HTMLTextAreaElement =>
  element.matches(TEXT_FIELDS);

/** Whether a field holds typed text that has been neither saved nor refused. A render leaves such a field alone. */
export const hasUnsavedText = (element: Element): boolean =>
  isTextField(element) && element.value !== element.defaultValue;

/** Lets the next render overwrite a field, unless more has been typed in it than `handled`. */
export function releaseField(field: FormField, handled = field.value): void {
  if (isTextField(field)) field.defaultValue = handled;
}

const savesUnderWay = new WeakMap<Element, number>();

/** Whether a field's value is on its way to the server. A render leaves it alone, or it would flick back meanwhile. */
export const isBeingSaved = (field: Element): boolean => Boolean(savesUnderWay.get(field));

/** Counts a field as being saved until `save` has settled. */
export async function whileSaving(field: Element, save: unknown): Promise<void> {
  const count = (change: number): unknown => savesUnderWay.set(field, (savesUnderWay.get(field) ?? 0) + change);
  count(1);
  await Promise.resolve(save).finally(() => count(-1));
}

/** Saves one field of a sheet if its value is good, and then shows what is stored, whichever way that went. */
export async function saveField(
  sheet: { render: () => unknown },
  field: FormField,
  schema: Field,
  save: (value: unknown) => unknown,
): Promise<void> {
  const typed = field.value;
  try {
    if (checkField(field, schema)) await whileSaving(field, save(valueOf(field, schema)));
  } finally {
    releaseField(field, typed);
    sheet.render();
  }
}

/** For a field that is not saved as a plain update. */
export interface FieldSaver {
  schema: Field;
  save: (value: unknown) => unknown;
}
