import { CombatTracker } from "../apps/combat-tracker.ts";
import { CONFIG } from "../core/config.ts";
import { strict } from "../core/strict.ts";
import { openContextMenu } from "../ux/context-menu.ts";
import { ChatLog } from "./chat-log.ts";
import { ActorDirectory, CompendiumDirectory, RollTableDirectory } from "./directories.ts";
import { Hotbar } from "./hotbar.ts";
import { notifications } from "./notifications.ts";
import { sidebar } from "./sidebar.ts";

interface Applications {
  sidebar: typeof sidebar;
  chat: ChatLog;
  combat: CombatTracker;
  actors: ActorDirectory;
  tables: RollTableDirectory;
  hotbar: Hotbar;
}

/** These are made after the init and setup hooks, as in Foundry. */
const applications: Partial<Applications> = {
  sidebar: undefined,
  chat: undefined,
  combat: undefined,
  actors: undefined,
  tables: undefined,
  hotbar: undefined,
};

Object.defineProperty(applications, "context", { get: () => openContextMenu });

export const ui = strict(
  "ui",
  Object.assign(applications, { notifications: strict("ui.notifications", notifications) }),
);

export async function openInterface(): Promise<void> {
  const combat: unknown = typeof CONFIG.ui.combat === "function" && Reflect.construct(CONFIG.ui.combat, []);
  if (!(combat instanceof CombatTracker)) throw new Error("CONFIG.ui.combat must extend CombatTracker");
  const tabs = {
    chat: new ChatLog(),
    combat,
    actors: new ActorDirectory(),
    tables: new RollTableDirectory(),
    compendium: new CompendiumDirectory(),
  };
  const hotbar = new Hotbar();
  Object.assign(ui, tabs, { sidebar, hotbar });
  await Promise.all([...Object.values(tabs), hotbar].map((app) => app.render({ force: true }).catch(console.error)));
  sidebar._open(tabs);
}
