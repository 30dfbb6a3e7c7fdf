import { type Data, dataOf, expandObject, getProperty, merge } from "../../shared/objects.ts";
import { download, manifest, SYSTEM_ROOT } from "./manifest.ts";

const translations: Data = {};

export const i18n = {
  lang: "en",
  has: (key: string): boolean => typeof getProperty(translations, key) === "string",
  localize(key: string): string {
    if (!i18n.has(key)) throw new Error(`There is no translation for "${key}"`);
    return String(getProperty(translations, key));
  },
  format: (key: string, data: Data = {}): string =>
    i18n.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => {
      if (data[name] === undefined) throw new Error(`The translation "${key}" was given no {${name}}`);
      return String(data[name]);
    }),
};

/** For the places where Foundry takes either a translation key or plain words. */
export function label(text: unknown): string {
  const words = String(text ?? "");
  return /^[A-Z][\w-]+(\.[\w-]+)+$/.test(words) ? i18n.localize(words) : words;
}

export async function loadTranslations(): Promise<void> {
  for (const { path } of manifest.languages.filter(({ lang }) => lang === i18n.lang)) {
    merge(translations, expandObject(dataOf(JSON.parse(await download(SYSTEM_ROOT + path)))));
  }
}
