// Core replaces a part's elements on every render, and our screens are rendered on every change in a fight. Changing
// only what differs keeps half-typed text, an open list, the focus and a button that is being pressed.

import { Idiomorph } from "idiomorph";
import { dataOf, isElement } from "./dom.ts";
import { openEditorIn } from "./editor.ts";
import { hasUnsavedText, isBeingSaved } from "./fields.ts";
import { focusWithin } from "./focus.ts";

/** Idiomorph pairs elements by id. Without one, a button could become a different button while it is pressed. */
function identifyControls(root: HTMLElement, prefix: string): void {
  const seen = new Map<string, number>();
  for (const control of root.querySelectorAll<HTMLElement>("[data-name]")) {
    const key = [prefix, dataOf(control, "item-id"), control.dataset["name"]].join("-");
    const count = seen.get(key) ?? 0;
    seen.set(key, count + 1);
    control.id = `${key}-${count}`;
  }
}

/** Core's editor builds its own children, so it is replaced whole, and only while it is closed. */
function updateEditor(from: HTMLElement, to: HTMLElement): void {
  const { value, enriched } = to.dataset;
  const unchanged = from.dataset["value"] === value && from.dataset["enriched"] === enriched;
  if (unchanged || openEditorIn(from)) return;
  Object.assign(from.dataset, { value, enriched });
  from.replaceChildren(...to.childNodes);
}

function beforeNodeMorphed(from: Node, to: Node): boolean {
  if (!isElement(from) || !isElement(to)) return true;
  if (from.matches("details")) to.toggleAttribute("open", from.hasAttribute("open"));
  if (!from.matches(".nb-editor") || !to.matches(".nb-editor")) return !hasUnsavedText(from) && !isBeingSaved(from);
  updateEditor(from, to);
  return false;
}

/** Tab selects all of a field. It stays so if its value then changes, or what is typed next would be added to that value. */
function rememberSelection(root: HTMLElement): () => void {
  const field = root.querySelector<HTMLInputElement>("input[type=text]:focus");
  const isSelected = field?.selectionStart === 0 && field.selectionEnd === field.value.length;
  return () => (isSelected && field.matches(":focus") ? field.select() : undefined);
}

/** Changes the children of `from` into those of `to`. */
export function morph(from: HTMLElement, to: HTMLElement): void {
  const prefix = foundry.utils.randomID();
  identifyControls(from, prefix);
  identifyControls(to, prefix);
  const hadFocus = from.contains(from.ownerDocument.activeElement);
  const restoreSelection = rememberSelection(from);
  void Idiomorph.morph(from, [...to.childNodes], { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } });
  restoreSelection();
  if (hadFocus && !from.contains(from.ownerDocument.activeElement)) focusWithin(from);
}

type Parts = Record<string, HTMLElement>;

/** For `_replaceHTML`: morphs the parts that a window already shows, and returns the others for core to insert. */
export function morphParts(rendered: Parts, content: HTMLElement): Parts {
  const others: Parts = {};
  for (const [id, part] of Object.entries(rendered)) {
    const shown = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
    // A new editor must be inserted as it is: Idiomorph would insert a copy, and a copy has lost its text.
    const gainsEditor = part.querySelector(".nb-editor") && !shown?.querySelector(".nb-editor");
    if (shown && !gainsEditor) morph(shown, part);
    else others[id] = part;
  }
  return others;
}
