import * as v from "valibot";
import { documentAt, actorAt } from "../helpers/lookup.ts";
import { assetPath } from "../helpers/system.ts";
import { t, warn } from "../helpers/text.ts";
import { TABLES } from "../rules/tables.ts";

const DraggedItem = v.object({ type: v.literal("Item"), uuid: v.string() });

/** A save or a skill, dragged from an actor's sheet. */
const DraggedRoll = v.object({
  type: v.literal("NotchedRoll"),
  who: v.string(),
  roll: v.picklist(["save", "skill"]),
  key: v.string(),
});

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
  if (item.type === "spell") {
    return { ...look, command: call("act", { type: "cast", who, item: item.id }, { thisRound: true }) };
  }
  return item.type === "weapon" ? { ...look, command: call("attack", who, { weapon: item.id }) } : undefined;
}

function rollShortcut({ who, roll, key }: v.InferOutput<typeof DraggedRoll>): Shortcut | undefined {
  const actor = actorAt(who);
  const [, entry] = Object.entries(roll === "save" ? TABLES.saves : TABLES.skills).find(([id]) => id === key) ?? [];
  if (!actor || !entry) return undefined;
  return {
    name: t("hud.macro", { who: actor.name, name: game.i18n.localize(entry.label) }),
    img: assetPath(roll === "save" ? "icons/checked-shield.svg" : "icons/perspective-dice-six-faces-one.svg"),
    command:
      key === "sneakAttack" ? call("attack", who, { sneak: true }) : call("act", { type: roll, who, [roll]: key }),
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

/** A weapon, spell, save or skill dragged to the hotbar becomes a macro. Anything else is left to core. */
export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (bar, data, slot) => {
    const shortcut = shortcutFor(data);
    // Core calls this hook before it looks at the lock.
    if (shortcut && !bar.locked) void assign(shortcut, Number(slot));
    return !shortcut;
  });
}
