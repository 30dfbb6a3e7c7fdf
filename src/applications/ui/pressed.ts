// A button whose command is on its way says so at once. It and those beside it take no click until the result shows.

import { t } from "../../helpers/text.ts";
import { dataOf } from "./dom.ts";

/** Someone who has waited this long may be about to click again. */
const SLOW_MS = 300;
/** A click that comes this soon after a change was aimed at what was there before. */
const REACTION_MS = 400;

interface Press {
  root: HTMLElement;
  button: HTMLElement;
}

let latest: Press | undefined;
let unseenWaits = 0;

/** Any command that is sent before the click has been dealt with is that button's. */
export function notePress(root: HTMLElement, button: HTMLElement): void {
  latest = { root, button };
  setTimeout(() => (latest = undefined));
}

export const isHeld = (button: HTMLElement): boolean => button.closest("[aria-disabled=true]") !== null;

/** The tracker's elements are replaced at each render, so its rows and its footer are looked for anew. */
function groupFinder({ root, button }: Press): () => Element | null {
  const row = dataOf(button, "combatant-id");
  const selector = row ? `[data-combatant-id="${row}"]` : button.closest(".nb-controls") && ".nb-controls";
  const group = button.closest(".nb-buttons") ?? button;
  return () => (selector ? root.querySelector(selector) : group);
}

/** Marks a button and its group, through any render, until the function that it returns is called. */
function hold(press: Press): () => void {
  const [findGroup, { root, button }] = [groupFinder(press), press];
  const marked = new Set<Element>();
  const mark = (element: Element | null | undefined, attribute: string): void => {
    if (!element || element.hasAttribute(attribute)) return;
    element.setAttribute(attribute, "true");
    marked.add(element);
  };
  const markAll = (): void => {
    const group = findGroup();
    mark(group, "aria-disabled");
    mark(button.isConnected ? button : group?.querySelector(`[data-name="${button.dataset["name"]}"]`), "aria-busy");
  };
  const observer = new MutationObserver(markAll);
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ["aria-disabled", "aria-busy"] });
  markAll();
  return () => {
    observer.disconnect();
    for (const element of marked) for (const name of ["aria-disabled", "aria-busy"]) element.removeAttribute(name);
  };
}

/** For a command from a key, a drag, a menu or a macro, which leaves no button to mark. */
function showSending(): () => void {
  if (unseenWaits++ === 0) {
    const sign = Object.assign(document.createElement("p"), { id: "nb-sending", textContent: t("notice.sending") });
    sign.setAttribute("role", "status");
    document.body.append(sign);
  }
  return () => {
    if (--unseenWaits === 0) document.querySelector("#nb-sending")?.remove();
  };
}

/** Call as a command is sent. `shown` resolves once its result is on the screen. */
export async function showTaken(shown: Promise<unknown>): Promise<void> {
  const [press, start] = [latest, performance.now()];
  const release = press ? hold(press) : showSending();
  await Promise.allSettled([shown]);
  if (press && performance.now() - start > SLOW_MS) setTimeout(release, REACTION_MS);
  else release();
}
