import { SEATS } from "../../shared/seats.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { worldData, send } from "../core/connection.ts";
import { game } from "../core/game.ts";
import { generation, linkTo, seatName, worldName } from "../core/seat.ts";
import { button, byId, h } from "./dom.ts";
import { SettingsConfig } from "./settings-window.ts";

/** Each world has its own help, which is dismissed by itself. */
const HELP_KEY = `help.${worldName}`;

function setTheme(dark: boolean): void {
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
  localStorage.setItem("theme", dark ? "dark" : "light");
}

async function resetWorld(): Promise<void> {
  const content = "<p>Put this world back as it began, for every seat?</p>";
  if (await DialogV2.confirm({ window: { title: "Reset world" }, content })) send({ type: "reset" });
}

function helpBox(): HTMLElement {
  const dismiss = (): void => {
    box.hidden = true;
    sessionStorage.setItem(HELP_KEY, "dismissed");
  };
  const box = h(
    "aside",
    { id: "help", hidden: worldData.help.length === 0 || sessionStorage.getItem(HELP_KEY) !== null },
    h("ol", {}, ...worldData.help.map((line) => h("li", {}, line))),
    button("×", dismiss, { "aria-label": "Dismiss help" }),
  );
  return box;
}

export function openTopBar(): void {
  setTheme(localStorage.getItem("theme") === "dark");
  const help = byId("board").appendChild(helpBox());
  const settings = new SettingsConfig();
  const seats = Object.entries(SEATS).map(([user, { name }]) =>
    h("a", { href: linkTo({ user }), target: "_blank", "aria-current": user === seatName && "page" }, name),
  );
  const versions = [13, 14].map((v) =>
    h("a", { href: linkTo({ v: String(v) }), "aria-current": v === generation && "page" }, `v${v}`),
  );
  const worlds = Object.entries({ duel: "Duel", dawn: "Duel at dawn", campaign: "New campaign" }).map(([world, name]) =>
    h("a", { href: linkTo({ world }), "aria-current": world === worldName && "page" }, name),
  );
  byId("top-bar").append(
    h("nav", { "aria-label": "Open a seat in a new tab" }, ...seats),
    h("nav", { "aria-label": "World" }, ...worlds),
    h("nav", { "aria-label": "Foundry generation to play" }, ...versions),
    h(
      "div",
      {},
      worldData.help.length > 0 && button("Help", () => (help.hidden = !help.hidden)),
      button("Light / dark", () => setTheme(!document.body.classList.contains("theme-dark")), { id: "theme" }),
      game.user.isGM && button("Reset world", resetWorld),
      button("Settings", () => settings.render({ force: true })),
    ),
  );
}
