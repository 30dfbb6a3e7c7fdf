import { explain, type ActOptions } from "../../commands/act.ts";
import { thisRoundOf } from "../../commands/this-round.ts";
import type { Reason } from "../../rules/refusal.ts";
import { closestTo, dataOf } from "./dom.ts";
import { shareKeys } from "./keyboard.ts";
import { isHeld, notePress } from "./pressed.ts";

/** Handlers by the `data-action` of their buttons, as in an application's `DEFAULT_OPTIONS.actions`. */
export type Actions = Record<string, (event: MouseEvent, target: HTMLElement) => void | Promise<void>>;

/** The UUID of the actor that a button is for. */
export const actorUuidOf = (target: HTMLElement): string => dataOf(target, "actor-uuid") ?? "";

/** The fight and the round that a button was drawn for, or else pressed in. Its command lapses in any other round. */
export function shownOn(target: HTMLElement): ActOptions {
  const round = dataOf(target, "round");
  return round ? { fight: dataOf(target, "combat-uuid"), round: Number(round) } : thisRoundOf([actorUuidOf(target)]);
}

export const itemIdOf = (target: HTMLElement): string => dataOf(target, "item-id") ?? "";

/** Why the rules would refuse a button. Such a button is greyed, but can still be pressed to ask the GM. */
export const disabledBecause = (reason: Reason | null, who: string, item?: string): string | undefined =>
  reason ? explain({ reason, who, item }) : undefined;

/**
 * Makes a double click on one of our buttons count as one click: the second would land on whichever button the first
 * has just put there. A button marked `data-repeats` takes every click. Nor does a button take one while
 * its last command, or that of one beside it, is on its way.
 */
export function ignoreDoubleClicks(root: HTMLElement): void {
  const ignore = (event: MouseEvent): void => {
    const button = closestTo(event, ".nb button");
    if (!button) return;
    const isSingle = event.detail < 2 || (event.type === "click" && "repeats" in button.dataset);
    if (isSingle && !isHeld(button)) return notePress(root, button);
    event.preventDefault();
    event.stopPropagation();
  };
  // Core listens on the same element, and opens a combatant's sheet on a double click. Capturing comes first.
  root.addEventListener("click", ignore, { capture: true });
  root.addEventListener("dblclick", ignore, { capture: true });
}

/** Gives actions to markup that we add to one of core's applications: a chat card, the Token HUD, the Actors tab. */
export function bindActions(root: HTMLElement, actions: Actions): void {
  ignoreDoubleClicks(root);
  shareKeys(root);
  root.addEventListener("click", (event) => {
    const target = closestTo(event, "button[data-action]");
    const handler = actions[target?.dataset["action"] ?? ""];
    if (!target || !handler) return;
    event.stopPropagation();
    void handler(event, target);
  });
}
