import * as v from "valibot";
import { documentAt, actorAt } from "../helpers/lookup.ts";
import { actorStateOf } from "../helpers/snapshot.ts";
import { assetPath } from "../helpers/system.ts";
import { t, warn } from "../helpers/text.ts";
import { usablesOf } from "../rules/powers/uses.ts";
import { ABILITIES } from "../rules/state/names.ts";
import { TABLES } from "../rules/tables.ts";

const DraggedItem = v.object({ type: v.literal("Item"), uuid: v.string() });

/** A save, a check or a skill, dragged from an actor's sheet. */
const DraggedRoll = v.object({
  type: v.literal("NotchedRoll"),
  who: v.string(),
  roll: v.picklist(["save", "check", "skill"]),
  key: v.string(),
});
type DraggedRoll = v.InferOutput<typeof DraggedRoll>;

interface Shortcut {
  name: string;
  img: string;
  command: string;
}

const call = (method: string, ...given: unknown[]): string =>
  `await game.system.api.${method}(${given.map((each) => JSON.stringify(each)).join(", ")});`;

function itemShortcut(uuid: string): Shortcut | undefined {
  const item = documentAt(uuid);
  if (!(item instanceof Item) || !item.actor) return undefined;
  const who = item.actor.uuid;
  const look = { name: item.name, img: item.img ?? "" };
  if (item.type === "weapon") return { ...look, command: call("attack", who, { weapon: item.id }) };
  const usable = usablesOf(actorStateOf(item.actor)).find(({ id }) => id === item.id);
  // A potion is gone once it is drunk, and its name finds the next one.
  return usable && { ...look, command: call("use", who, usable.type === "gear" ? usable.name : usable.id) };
}

function labelOf(roll: DraggedRoll["roll"], key: string): string | undefined {
  if (roll === "check") return ABILITIES.some((ability) => ability === key) ? t(`term.${key}`) : undefined;
  const [, entry] = Object.entries(roll === "save" ? TABLES.saves : TABLES.skills).find(([id]) => id === key) ?? [];
  return entry && game.i18n.localize(entry.label);
}

function rollShortcut({ who, roll, key }: DraggedRoll): Shortcut | undefined {
  const [actor, name] = [actorAt(who), labelOf(roll, key)];
  if (!actor || !name) return undefined;
  const command = { type: roll, who, [roll === "check" ? "ability" : roll]: key };
  return {
    name: t("hud.macro", { who: actor.name, name }),
    img: assetPath(roll === "save" ? "icons/checked-shield.svg" : "icons/perspective-dice-six-faces-one.svg"),
    command: key === "sneakAttack" ? call("attack", who, { sneak: true }) : call("act", command),
  };
}

function shortcutFor(data: unknown): Shortcut | undefined {
  if (v.is(DraggedRoll, data)) return rollShortcut(data);
  return v.is(DraggedItem, data) ? itemShortcut(data.uuid) : undefined;
}

async function assign(shortcut: Shortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return warn(t("notice.noScripts"));
  const macro =
    game.macros.find(({ command, isAuthor }) => isAuthor && command === shortcut.command) ??
    (await Macro.implementation.create({ ...shortcut, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** A weapon, a power, a save, a check or a skill dragged to the hotbar becomes a macro. Anything else is left to core. */
export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (bar, data, slot) => {
    const shortcut = shortcutFor(data);
    // Core calls this hook before it looks at the lock.
    if (shortcut && !bar.locked) void assign(shortcut, Number(slot));
    return !shortcut;
  });
}
