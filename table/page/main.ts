// Systems may count on the Signika font, because Foundry ships it.
import "@fontsource/signika/latin-400.css";
import "@fontsource/signika/latin-700.css";
import { CHILD_FIELDS } from "../shared/operations.ts";
import { registeredDataModels } from "./core/config.ts";
import { closed, listen, worldLoaded } from "./core/connection.ts";
import { game } from "./core/game.ts";
import { Hooks } from "./core/hooks.ts";
import { manifest } from "./core/manifest.ts";
import { loadScripts, loadStyles, loadTranslations } from "./core/packages.ts";
import { seat } from "./core/seat.ts";
import { localizeDataModel } from "./data/localize-model.ts";
import { Pack } from "./documents/pack.ts";
import { syncCollection } from "./documents/sync.ts";
import { exposeGlobals } from "./globals.ts";
import { receive } from "./receive.ts";
import { registerCoreKeys } from "./ui/core-keys.ts";
import { openInterface } from "./ui/interface.ts";
import { openMap } from "./ui/map.ts";
import { notifications } from "./ui/notifications.ts";
import { showTooltips } from "./ui/tooltips.ts";
import { openTopBar } from "./ui/top-bar.ts";

void closed.then((reason) => {
  notifications.error(reason || "The table's server has stopped. Start it again and reload.", { permanent: true });
});

document.title = `${seat.name} - Practice table`;
exposeGlobals();
const [online] = await Promise.all([worldLoaded, loadStyles()]);
await loadScripts();
Hooks.callAll("init");
await loadTranslations();
for (const model of registeredDataModels()) localizeDataModel(model);
Hooks.callAll("i18nInit");

for (const pack of manifest.packs.map((metadata) => new Pack(metadata))) game.packs.set(pack.collection, pack);
for (const name of Object.keys(CHILD_FIELDS.World ?? {})) syncCollection(name);
for (const user of game.users) {
  user.active = online.includes(user.id);
  user.reset(); // Now that the actors are loaded, a user can find their character.
}
Hooks.callAll("setup");

registerCoreKeys();
openTopBar();
showTooltips();
await openInterface();
openMap();
game.ready = true;
Hooks.callAll("ready");
listen(receive);
