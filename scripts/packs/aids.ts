import { marked } from "marked";
import * as v from "valibot";
import { Icon, idOf, imageOf, manifest, nthId, readText, readYaml, Slug, stamped, type Contents } from "./source.ts";

const Tables = v.record(
  Slug,
  v.strictObject({ name: v.string(), img: Icon, description: v.string(), results: v.record(v.string(), v.string()) }),
);
const Macros = v.record(Slug, v.strictObject({ name: v.string(), img: Icon, command: v.string() }));

/** Foundry's number for a journal page written in HTML. */
const HTML = 1;

/** Foundry 13 refuses a stored macro that has no author. Any id will do, since a user may have been deleted. */
const AUTHOR = idOf("notchedblades");

/** Each table is rolled on one die, with a face for each result. Its flag marks a GM's copy of it too. */
export const tables = (): Contents => ({
  documents: Object.entries(readYaml("tables", Tables)).map(([slug, { name, img, description, results }]) =>
    stamped({
      _id: idOf(slug),
      name,
      img: imageOf(img),
      description: marked.parse(description, { async: false }),
      formula: `1d${Object.keys(results).length}`,
      replacement: true,
      displayRoll: true,
      flags: { [manifest.id]: { table: slug } },
      results: Object.entries(results).map(([title, text], index) =>
        stamped({
          _id: nthId("result", index + 1),
          type: "text",
          name: title,
          img: imageOf(img),
          description: marked.parse(text, { async: false }),
          weight: 1,
          range: [index + 1, index + 1],
          drawn: false,
        }),
      ),
    }),
  ),
});

export const macros = (): Contents => ({
  documents: Object.entries(readYaml("macros", Macros)).map(([slug, { name, img, command }]) =>
    stamped({
      _id: idOf(slug),
      name,
      type: "script",
      scope: "global",
      author: AUTHOR,
      img: imageOf(img),
      command: command.trim(),
    }),
  ),
});

/** One journal, with a page for each second-level section of the rules. */
export function rules(): Contents {
  const [, ...sections] = readText("docs/rules.md").split(/^## /m);
  const pages = sections.map((section, index) => {
    const [name = "", ...lines] = section.split("\n");
    return stamped({
      _id: nthId("page", index + 1),
      name: name.trim(),
      type: "text",
      title: { show: true, level: 1 },
      text: { format: HTML, content: marked.parse(lines.join("\n"), { async: false }) },
      sort: index + 1,
    });
  });
  return { documents: [stamped({ _id: idOf("rules"), name: "The rules of Notched Blades", pages, categories: [] })] };
}
