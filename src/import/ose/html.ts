import { compile } from "html-to-text";

/** A Foundry link or inline roll: "@UUID[Item.abc]{Rope}". */
const LINK_OR_INLINE_ROLL = /@\w+\[[^[\]]*\](?:\{([^{}]*)\})?|\[\[(?:\/\w+ )?([^[\]#]*?) ?(?:#[^[\]]*)?\]\]/g;
/** The start of a tag or an entity: "<p>". */
const HTML = /[<&]/;
/** Some pages' worth of HTML, up to a tag. The parser slows with the square of the tags left open: "<b><b>". */
const PIECE = /[^]{1,20000}[^<]*/g;

const ONE_LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1, uppercase: false };

const htmlToText = compile({
  wordwrap: false,
  preserveNewlines: true,
  limits: { maxDepth: 50 },
  selectors: [
    { selector: "a", options: { ignoreHref: true } },
    { selector: "img", format: "skip" },
    { selector: "ul", options: { ...ONE_LINE, itemPrefix: "- " } },
    { selector: "table", format: "dataTable", options: { ...ONE_LINE, uppercaseHeaderCells: false } },
    ...["p", "h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: ONE_LINE })),
  ],
});

/** HTML as plain text. A Foundry link leaves its label, since its target is in another system's packs. */
export const withoutHtml = (html: string): string =>
  (HTML.test(html) ? (html.match(PIECE) ?? []).map((piece) => htmlToText(piece)).join("\n") : html)
    .replace(LINK_OR_INLINE_ROLL, "$1$2")
    .trim();
