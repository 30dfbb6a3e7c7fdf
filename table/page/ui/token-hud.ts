import type { Data } from "../../shared/objects.ts";
import { createCombat } from "../apps/combat-tracker.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { localizeIfKey } from "../core/i18n.ts";
import { generation } from "../core/seat.ts";
import type { Actor } from "../documents/actor.ts";
import { GRID_SIZE } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { canvas, type Token } from "./canvas.ts";
import { button, byId, h } from "./dom.ts";
import { notifications } from "./notifications.ts";

/** What may be typed for a bar. Examples: `5` and `=-3` set its value, and `+2` and `-3` add to it. */
const BAR_INPUT = /^(=?)([+-]?)(\d+)$/;

function barInput(token: Token, name: string): HTMLElement | null {
  const bar = token.document.getBarAttribute(name);
  if (!bar) return null;
  const input = h("input", { type: "text", name, value: bar.value, "aria-label": bar.attribute });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", ({ key }) => key === "Enter" && input.blur());
  input.addEventListener("change", () => {
    const [, equals, sign, digits] = BAR_INPUT.exec(input.value.trim()) ?? [];
    input.value = String(bar.value);
    if (digits)
      void token.actor?.modifyTokenAttribute(bar.attribute, Number(sign + digits), !equals && sign !== "", true);
  });
  return h("div", { class: `attribute ${name}` }, input);
}

function statusControls({ actor }: Token): HTMLElement[] {
  const statuses = CONFIG.statusEffects.filter((status) => status.hud !== false);
  // Foundry 13 keeps the list's own order.
  const byOrder = (a: Data, b: Data): number =>
    Number(a.order ?? 0) - Number(b.order ?? 0) || localizeIfKey(a.name).localeCompare(localizeIfKey(b.name));
  if (generation === 14) statuses.sort(byOrder);
  return statuses.map(({ id, name, img }) =>
    h("img", {
      class: `effect-control ${actor?.statuses.has(String(id)) ? "active" : ""}`,
      src: String(img),
      alt: localizeIfKey(name),
      "data-status-id": String(id),
      "data-tooltip-text": localizeIfKey(name),
      click: () => actor?.toggleStatusEffect(String(id), { overlay: false }),
    }),
  );
}

/** The view goes with a token that is sent to another level. */
function levelControls({ document }: Token): HTMLElement[] {
  const scene = canvas.scene;
  if (!scene?.levels) return [];
  return scene.levels.map(({ _id, name }) =>
    button(String(name), () => {
      scene.viewedLevel = String(_id);
      return document.update({ level: _id });
    }),
  );
}

async function toggleCombat(token: Token): Promise<void> {
  const selected = canvas.tokens.controlled.map(({ document }) => document);
  if (!game.combat && game.user.isGM) await createCombat();
  const { combat } = game;
  if (!combat) return void notifications.warn("There is no encounter to join.");
  if (token.document.combatant) {
    const leaving = selected.flatMap(({ combatant }) => combatant?.id ?? []);
    await combat.deleteEmbeddedDocuments("Combatant", leaving);
    return;
  }
  const joining = selected
    .filter(({ combatant }) => !combatant)
    .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
  await combat.createEmbeddedDocuments("Combatant", joining);
}

const control = (action: string, name: string, symbol: string, active: boolean, click: () => unknown): HTMLElement =>
  button(symbol, click, {
    class: `control-icon ${active ? "active" : ""}`,
    "data-action": action,
    "aria-label": name,
    "data-tooltip-text": name,
  });

class TokenHUD {
  object: Token | null = null;
  element: HTMLElement | null = null;
  #openPalette: string | null = null;

  get document(): TokenDocument | undefined {
    return this.object?.document;
  }
  get actor(): Actor | null | undefined {
    return this.object?.actor;
  }

  open(token: Token): void {
    this.object = token;
    this.#openPalette = null;
    this.render();
  }
  close(): void {
    this.object = null;
    this.element?.remove();
    this.element = null;
  }

  /** Opens or shuts a palette, and shuts the others. The HUD is not rendered again. */
  togglePalette(name: string): void {
    this.#openPalette = this.#openPalette === name ? null : name;
    for (const part of this.element?.querySelectorAll<HTMLElement>("[data-palette]") ?? []) {
      part.classList.toggle("active", part.dataset.palette === this.#openPalette);
    }
  }

  /** A button, and the palette that it opens on the outer side of its column. */
  #palette(name: string, label: string, symbol: string, kind: string, controls: HTMLElement[]): HTMLElement[] {
    const isOpen = this.#openPalette === name;
    const parts = [
      control("togglePalette", label, symbol, isOpen, () => this.togglePalette(name)),
      h("div", { class: `palette ${kind} ${isOpen ? "active" : ""}` }, ...controls),
    ];
    for (const part of parts) part.dataset.palette = name;
    return parts;
  }

  render(): void {
    const token = this.object;
    if (!token?.controlled) return this.close();
    const { document } = token;
    const { isGM } = game.user;
    const { x: left, y: top, width, height } = document;
    const box = Object.entries({ left, top, width: width * GRID_SIZE, height: height * GRID_SIZE });
    const style = box.map(([side, pixels]) => `${side}: ${pixels}px`).join("; ");
    const levels = levelControls(token);
    const element = h(
      "div",
      { id: "token-hud", style },
      h(
        "div",
        { class: "col left" },
        isGM && control("delete", "Delete token", "×", false, () => document.delete()),
        ...(levels.length > 1 ? this.#palette("levels", "Change level", "≡", "levels", levels) : []),
      ),
      h("div", { class: "col middle" }, barInput(token, "bar2"), barInput(token, "bar1")),
      h(
        "div",
        { class: "col right" },
        isGM &&
          control("visibility", "Hide token", "◐", document.hidden, () =>
            document.update({ hidden: !document.hidden }),
          ),
        control("combat", "Toggle combat", "⚔", document.combatant !== null, () => toggleCombat(token)),
        ...this.#palette("effects", "Assign status effects", "✦", "status-effects", statusControls(token)),
      ),
    );
    this.element?.remove();
    this.element = byId("stage").appendChild(element);
    Hooks.callAll("renderTokenHUD", this, element, {}, {});
  }
}

export const hud = new TokenHUD();
