import type { Data } from "../../shared/objects.ts";
import { i18n } from "../core/i18n.ts";
import { checkOptions } from "../core/strict.ts";
import { byId, h, sanitizeHTML } from "./dom.ts";

const LIFETIME_MS = 5000;

interface NoticeOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
  progress?: boolean;
}

interface Notice {
  element: HTMLElement;
  /** Only for one with a progress bar, which goes when it is full. */
  update: (changes: { pct?: number; message?: string }) => void;
}

const notifier =
  (level: string) =>
  (message: string, options: NoticeOptions = {}): Notice => {
    checkOptions("A notification", options, ["localize", "format", "permanent", "console", "progress"]);
    const text = h(
      "span",
      {},
      sanitizeHTML(options.localize || options.format ? i18n.format(message, options.format) : message),
    );
    const bar = options.progress && h("progress", { value: 0 });
    const element: HTMLElement = h("li", { class: `notification ${level}`, click: () => element.remove() }, text, bar);
    const removeLater = (): unknown => options.permanent || setTimeout(() => element.remove(), LIFETIME_MS);
    byId("notifications").append(element);
    if (!bar) removeLater();
    const update: Notice["update"] = (changes) => {
      checkOptions("A notification's update", changes, ["pct", "message"]);
      if (!bar) throw new Error("This notification has no progress bar");
      if (changes.message) text.replaceChildren(sanitizeHTML(changes.message));
      if (changes.pct !== undefined) bar.setAttribute("value", String(changes.pct));
      if (changes.pct === 1) removeLater();
    };
    return { element, update };
  };

export const notifications = {
  info: notifier("info"),
  warn: notifier("warning"),
  error: notifier("error"),
  remove: ({ element }: Notice): void => element.remove(),
};
