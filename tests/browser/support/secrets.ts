// In a test of secrecy, every secret name and word has ZZ in it, and every secret figure is one that nothing else comes to.
import { waitForFollowUps } from "./page.ts";

const MARKER = /ZZ\w*|\b(?:37\d\d|41\d\d|53\d|61\d|97\d|47)\b/g;
/** Foundry's ids are 16 letters and digits at random, so now and then one has ZZ in it. */
const ID = /\b[a-z\d]{16}\b/gi;

/** Starts keeping every piece of text and every attribute that appears in the system's part of a page. */
export async function watch(page) {
  await page.evaluate(() => {
    globalThis.seen = new Set();
    const OURS = ".nb, .nb-window, .chat-message, .combatant, .notification, .scrolling-text, #tooltip, dialog";
    const SHOWN = ["data-tooltip-text", "data-tooltip", "aria-label", "title", "alt", "placeholder", "value"];
    const keep = (root) => {
      for (const element of root.querySelectorAll ? [root, ...root.querySelectorAll("*")] : []) {
        if (!element.closest(OURS) || element.closest(".message-metadata")) continue;
        for (const name of SHOWN) seen.add(element.getAttribute(name));
        for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) seen.add(node.data);
      }
    };
    keep(document.body);
    new MutationObserver((changes) => {
      for (const { target, addedNodes, type } of changes) {
        for (const node of type === "childList" ? addedNodes : [target])
          keep(node.nodeType === Node.TEXT_NODE ? (node.parentElement ?? node) : node);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: SHOWN });
  });
  /** The markers seen so far, each with the text that it was in. Rolls and stored summaries count too: modules show them. */
  return async () => {
    await waitForFollowUps(page);
    const texts = await page.evaluate(() => [
      ...seen,
      ...game.messages.contents
        .filter(({ isContentVisible }) => isContentVisible)
        .flatMap(({ content, speaker, rolls }) => [content, speaker.alias, ...rolls.map(({ total }) => String(total))]),
    ]);
    return texts.filter((text) => text?.replace(ID, "").match(MARKER));
  };
}
