import escapeHtml from "escape-html";
import { templatePath } from "../../helpers/system.ts";
import { percent, signed, t, word, type Fills } from "../../helpers/text.ts";
import { systemField } from "./system-field.ts";

/** Each is `templates/partials/NAME.hbs`, and is used as `{{> nb-NAME}}`. */
const PARTIALS = [
  "abilities",
  "add-condition",
  "add-feature",
  "arms",
  "bar",
  "blade",
  "carrying",
  "circumstances",
  "coins",
  "condition-list",
  "die",
  "doubt",
  "effects",
  "field",
  "figure",
  "gambit",
  "gear-buttons",
  "immunities",
  "imported-creature",
  "imported-figures",
  "input",
  "item",
  "item-list",
  "item-power",
  "made-up-power",
  "marks",
  "named-price",
  "overrides",
  "pack",
  "payer",
  "portrait",
  "power-buttons",
  "power-editor",
  "powers",
  "presets",
  "purse",
  "reactions",
  "rich-text",
  "saves",
  "stance",
  "thing",
  "turn",
  "wake",
  "wounds",
  "yield",
];

let loading: Promise<unknown> = Promise.resolve();

export function registerTemplates(): void {
  Handlebars.registerHelper({
    /** Like `localize`, but it picks the plural form that suits `amount`. */
    "nb-text": (key: string, { hash }: { hash: Fills }) => t(key.replace("NB.", ""), hash),
    /** Text of several lines, inside a partial. Handlebars may indent each line of a partial, but not an entity. */
    "nb-lines": (text: string) => new Handlebars.SafeString(escapeHtml(text).replaceAll("\n", "&#10;")),
    "nb-word": (keyword: string) => word(keyword),
    "nb-signed": (value: number) => signed(value),
    "nb-percent": (chance: number) => percent(chance),
    "nb-systemField": systemField,
  });
  const paths = PARTIALS.map((name) => [`nb-${name}`, templatePath(`partials/${name}`)]);
  loading = foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
}

/** Core does not wait for `init` hooks, so the tracker and the chat log can be rendered before the partials arrive. */
export const partialsLoaded = (): Promise<unknown> => loading;

/** Renders a template inside an element of its own, to be added to one of core's applications. */
export async function renderElement(template: string, context: object, className: string): Promise<HTMLElement> {
  await loading;
  const element = document.createElement("div");
  element.className = `nb ${className}`;
  element.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath(template), { ...context });
  return element;
}
