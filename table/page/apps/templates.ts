import Handlebars from "handlebars";
import { type Data, dataOf, isData } from "../../shared/objects.ts";
import { i18n } from "../core/i18n.ts";
import { download } from "../core/manifest.ts";
import { checkOptions } from "../core/strict.ts";
import { escapeHTML } from "../ui/dom.ts";

export { Handlebars };

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function getTemplate(path: string, partialName = path): Promise<Handlebars.TemplateDelegate> {
  const loading =
    templates.get(path) ?? download(`/${path}`).then((text) => Handlebars.compile(text, { preventIndent: true }));
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(partialName, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, context: unknown): Promise<string> {
  return (await getTemplate(path))(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices: object, { hash }: { hash: Data }): Handlebars.SafeString {
  checkOptions("selectOptions", hash, ["selected", "localize", "blank"]);
  const chosen = [hash.selected].flat().map(String);
  const options = Object.entries(choices).map(([key, choice]): [unknown, unknown] =>
    isData(choice) ? [choice.value ?? key, choice.label] : [key, choice],
  );
  if (typeof hash.blank === "string") options.unshift(["", hash.blank]);
  const html = options.map(([value, text]) => {
    const words = hash.localize && text ? i18n.localize(String(text)) : text;
    const selected = chosen.includes(String(value)) ? " selected" : "";
    return `<option value="${escapeHTML(value)}"${selected}>${escapeHTML(words)}</option>`;
  });
  return new Handlebars.SafeString(html.join(""));
}

/** Handlebars passes its own options as a helper's last argument. */
const values = (args: unknown[]): unknown[] => args.slice(0, -1);

Handlebars.registerHelper({
  localize(key: unknown, options: unknown) {
    const data = dataOf(dataOf(options).hash);
    return Object.keys(data).length > 0 ? i18n.format(String(key), data) : i18n.localize(String(key));
  },
  selectOptions,
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...args: unknown[]) => new Handlebars.SafeString(values(args).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => values(args).every(Boolean),
  or: (...args: unknown[]) => values(args).some(Boolean),
});
