import { type Data, listOf } from "../../shared/objects.ts";
import { isGM } from "../../shared/seats.ts";
import { seat } from "./seat.ts";
import { checkOptions, invoke } from "./strict.ts";

export const MODIFIER_KEYS = { ALT: "Alt", CONTROL: "Control", SHIFT: "Shift" };

const bindings: Data[] = [];

export const keybindings = {
  register(_namespace: string, action: string, config: Data): void {
    const known = ["name", "hint", "editable", "uneditable", "onDown", "restricted", "precedence"];
    checkOptions(`The keybinding ${action}`, config, known);
    if (!config.restricted || isGM(seat)) bindings.push(config);
  },
};

export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches("input, textarea, select, [contenteditable]");

addEventListener("keydown", (event) => {
  if (isTyping(event) || event.repeat) return;
  const held = { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey };
  const pressed = ({ key, modifiers }: Data): boolean =>
    key === event.code &&
    Object.entries(held).every(([name, down]) => down === (Array.isArray(modifiers) && modifiers.includes(name)));
  const context = { event, key: event.code, isAlt: held.Alt, isControl: held.Control, isShift: held.Shift };
  for (const { editable, uneditable, onDown } of bindings) {
    if (![...listOf(editable), ...listOf(uneditable)].some(pressed)) continue;
    if (invoke(onDown, undefined, context)) return event.preventDefault();
  }
});
