import type { Data } from "../../shared/objects.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { checkOptions, strict } from "../core/strict.ts";
import type { Actor } from "../documents/actor.ts";
import type { Grid, Point, Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { byId, h } from "./dom.ts";
import { animatePan, clientCoordinatesFromCanvas, pan } from "./view.ts";

const PING_MS = 900;

/** Fires "change" when the selection, the targets or the hovered token change. */
export const selectionEvents = new EventTarget();

const controlled = new Set<Token>();
const placeables = new WeakMap<TokenDocument, Token>();

function setMembership(set: Set<Token>, token: Token, on: boolean): boolean {
  if (set.has(token) === on) return false;
  set[on ? "add" : "delete"](token);
  selectionEvents.dispatchEvent(new Event("change"));
  return true;
}

/** A token's placeable object, which holds this user's selection and targeting. */
export class Token {
  hover = false;

  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get center(): Point {
    return this.document.getCenterPoint();
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get visible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }
  get isVisible(): boolean {
    return this.visible;
  }
  get controlled(): boolean {
    return controlled.has(this);
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (setMembership(controlled, this, true)) Hooks.callAll("controlToken", this, true);
    return true;
  }
  release(): void {
    if (setMembership(controlled, this, false)) Hooks.callAll("controlToken", this, false);
  }
  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (setMembership(targets, this, targeted)) Hooks.callAll("targetToken", game.user, this, targeted);
  }

  /** Whether a double click does anything. */
  _canView(user: User, _event: Event): boolean {
    return this.actor?.testUserPermission(user, "LIMITED") ?? false;
  }
  _onClickLeft2(_event: Event): void {
    void this.actor?.sheet?.render({ force: true });
  }
  _onHoverIn(event: Event, { hoverOutOthers = false } = {}): void {
    if (hoverOutOthers) for (const other of tokens.placeables) if (other !== this) other._onHoverOut(event);
    this.#setHover(true);
  }
  _onHoverOut(_event: Event): void {
    this.#setHover(false);
  }
  #setHover(hover: boolean): void {
    if (this.hover === hover) return;
    this.hover = hover;
    selectionEvents.dispatchEvent(new Event("change"));
    Hooks.callAll("hoverToken", this, hover);
  }
}

export function placeableOf(document: TokenDocument): Token {
  const token = placeables.get(document) ?? new (CONFIG.Token.objectClass ?? Token)(document);
  placeables.set(document, token);
  return token;
}

const tokens = {
  get placeables(): Token[] {
    return game.scenes.active?.tokens.contents.flatMap(({ object }) => object ?? []) ?? [];
  },
  get controlled(): Token[] {
    return [...controlled];
  },
  get: (id: string): Token | undefined => tokens.placeables.find((token) => token.id === id),
  releaseAll: (): void => controlled.forEach((token) => token.release()),
  setTargets(ids: Iterable<string>): void {
    const wanted = new Set(ids);
    for (const token of tokens.placeables) token.setTarget(wanted.has(token.id), { releaseOthers: false });
  },
};

/** Puts an element on the map at a point of the scene. It moves with the map, and keeps its size. */
const pin = (kind: string, { x, y }: Point, text = ""): HTMLElement =>
  byId("map").appendChild(h("span", { class: `pinned ${kind}`, style: `--x: ${x}px; --y: ${y}px` }, text));

/** Foundry shows a ping to everyone on the scene. Here only its sender sees it. */
async function ping(origin: Point, options: Data = {}): Promise<boolean> {
  checkOptions("canvas.ping", options, []);
  const element = pin("ping", origin);
  await element.animate({ scale: [0.2, 1], opacity: [1, 1, 0] }, PING_MS).finished;
  element.remove();
  return true;
}

async function createScrollingText(origin: Point, text: string, { fill }: Data = {}): Promise<void> {
  const element = pin("scrolling-text", origin, text);
  element.style.color = typeof fill === "number" ? `#${fill.toString(16).padStart(6, "0")}` : String(fill ?? "");
  await element.animate({ translate: "-50% -70px", opacity: [1, 1, 0] }, 2000).finished;
  element.remove();
}

export const canvas = strict("canvas", {
  ready: false,
  loading: false,
  get scene(): Scene | null {
    return game.scenes.active ?? null;
  },
  get grid(): Grid | null {
    return game.scenes.active?.grid ?? null;
  },
  pan,
  animatePan,
  clientCoordinatesFromCanvas,
  ping,
  tokens: strict("canvas.tokens", tokens),
  interface: strict("canvas.interface", { createScrollingText }),
});
