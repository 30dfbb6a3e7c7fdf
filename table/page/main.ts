// Foundry supplies this face to its systems.
import "@fontsource/signika/latin-400.css";
import "@fontsource/signika/latin-700.css";
import { exposeGlobals } from "./globals.ts";
import { closed, listen, welcomed } from "./core/connection.ts";
import { game } from "./core/game.ts";
import { Hooks } from "./core/hooks.ts";
import { loadTranslations } from "./core/i18n.ts";
import { manifest, SYSTEM_ROOT } from "./core/manifest.ts";
import { seat } from "./core/seat.ts";
import { Pack } from "./documents/pack.ts";
import { syncCollection } from "./documents/sync.ts";
import { receive } from "./receive.ts";
import { h } from "./ui/dom.ts";
import { openMap } from "./ui/map.ts";
import { notifications } from "./ui/notifications.ts";
import { openSidebar } from "./ui/sidebar.ts";
import { showTooltips } from "./ui/tooltips.ts";
import { openTopBar } from "./ui/top-bar.ts";

function loadStyles(): Promise<unknown> {
  const sources = manifest.styles.map((style) => (typeof style === "string" ? style : style.src));
  if (sources.length === 0) return Promise.resolve();
  const imports = sources.map((source) => `@import url("${SYSTEM_ROOT}${source}") layer(system);`);
  return new Promise((load) => document.head.append(h("style", { load, error: load }, imports.join("\n"))));
}

void closed.then((reason) => {
  notifications.error(reason || "The table's server has stopped. Start it again and reload.", { permanent: true });
});

document.title = `${seat.name} - Practice table`;
exposeGlobals();
const [online] = await Promise.all([welcomed, loadStyles()]);
for (const path of manifest.esmodules) await import(/* @vite-ignore */ SYSTEM_ROOT + path);
Hooks.callAll("init");
await loadTranslations();
Hooks.callAll("i18nInit");

for (const pack of manifest.packs.map((metadata) => new Pack(metadata))) game.packs.set(pack.collection, pack);
for (const name of ["User", "Actor", "Item", "Scene", "Combat", "ChatMessage", "Macro"]) syncCollection(name);
for (const user of game.users) {
  user.active = online.includes(user.id);
  user.reset(); // Now that the actors are loaded, a user can find their character.
}
Hooks.callAll("setup");

openTopBar();
showTooltips();
await openSidebar();
openMap();
game.ready = true;
Hooks.callAll("ready");
listen(receive);
