import { getProperty } from "../../shared/objects.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { hasFocus } from "../core/keybindings.ts";
import { Actor } from "../documents/actor.ts";
import { fromUuid } from "../documents/lookup.ts";
import { GRID_SIZE, type Point, type Scene } from "../documents/scene.ts";
import { getDragEventData } from "../ux/drag-drop.ts";
import { canvas, selectionEvents, type Token } from "./canvas.ts";
import { byId, followPointer, h } from "./dom.ts";
import { notifications } from "./notifications.ts";
import { hud } from "./token-hud.ts";
import { listenForPanning, resetView, scenePointAt, viewScale } from "./view.ts";

const DOUBLE_CLICK_MS = 300;
const elements = new Map<Token, HTMLElement>();

const drawnStates = new WeakMap<Element, string>();
let drawnScene: Scene | null = null;

const snap = (pixels: number): number => Math.max(0, Math.round(pixels / GRID_SIZE) * GRID_SIZE);
const toggleTarget = (token: Token, { shiftKey }: { shiftKey: boolean }): void =>
  token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });

/** A picture faces down at 0 degrees, and turns clockwise. */
const facing = (from: Point, to: Point): number =>
  ((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 270) % 360;

/** A dragged token turns to face the way that it went. */
function drag({ document }: Token, element: HTMLElement, event: PointerEvent): void {
  const to = { x: document.x, y: document.y };
  const move = (screenRight: number, screenDown: number): void => {
    const [right, down] = [screenRight / viewScale(), screenDown / viewScale()];
    element.style.translate = `${right}px ${down}px`;
    Object.assign(to, { x: snap(document.x + right), y: snap(document.y + down) });
  };
  followPointer(event, move, () => {
    const hasMoved = to.x !== document.x || to.y !== document.y;
    const changes = hasMoved ? { ...to, rotation: facing(document, to) } : {};
    void document.update(changes).finally(() => (element.style.translate = ""));
  });
}

function createElement(token: Token): HTMLElement {
  const target = h("button", { type: "button", class: "target" });
  const face = h("div", { class: "face" });
  const element = h(
    "div",
    { class: "token", "data-token-id": token.id },
    h("div", { class: "turn-marker" }),
    face,
    target,
  );
  let lastRightClick = -Infinity;
  target.addEventListener("click", (event) => toggleTarget(token, event));
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || event.target === target) return;
    hud.close();
    if (event.shiftKey && token.controlled) token.release();
    else if (token.control({ releaseOthers: !event.shiftKey })) drag(token, element, event);
  });
  element.addEventListener("pointerenter", (event) => token._onHoverIn(event, { hoverOutOthers: true }));
  element.addEventListener("pointerleave", (event) => token._onHoverOut(event));
  element.addEventListener("dblclick", (event) => {
    if (event.target !== target && token._canView(game.user, event)) token._onClickLeft2(event);
  });
  element.addEventListener("contextmenu", (event) => {
    if (event.timeStamp - lastRightClick < DOUBLE_CLICK_MS) {
      hud.close();
      toggleTarget(token, event);
    } else if (token.control({ releaseOthers: !token.controlled })) hud.open(token);
    lastRightClick = event.timeStamp;
  });
  elements.set(token, element);
  return byId("stage").appendChild(element);
}

/** Draws a token's picture, bars, icons and name, if any of them has changed. */
function drawFace({ document, actor, name, isOwner }: Token, face: Element): void {
  const bars = ["bar1", "bar2"].flatMap((key) => {
    const bar = isOwner && document.getBarAttribute(key);
    return bar ? [{ class: `bar ${key}`, value: bar.value, max: bar.max, "aria-label": bar.attribute }] : [];
  });
  const icons = (actor?.appliedEffects ?? []).flatMap(({ img, name, statuses }) =>
    statuses.size > 0 ? [{ src: img, alt: name, "data-status": [...statuses].join(" ") }] : [],
  );
  const state = JSON.stringify([document.texture.src, name, bars, icons]);
  if (drawnStates.get(face) === state) return;
  drawnStates.set(face, state);
  face.replaceChildren(
    h("img", { class: "portrait", src: document.texture.src, alt: "" }),
    h("div", { class: "statuses" }, ...icons.map((icon) => h("img", icon))),
    h("div", { class: "bars" }, ...bars.map((bar) => h("progress", bar))),
    h("span", { class: "name" }, name),
  );
}

function drawSelection(): void {
  for (const [token, element] of elements) {
    element.classList.toggle("controlled", token.controlled);
    element.classList.toggle("hovered", token.hover);
    element.classList.toggle("targeted", token.isTargeted);
    element.querySelector(".target")?.setAttribute("aria-pressed", String(token.isTargeted));
  }
}

function pictureOf(scene: Scene | null): URL | undefined {
  const src = getProperty(scene?.levels?.get(scene.viewedLevel) ?? scene, "background.src");
  return src ? new URL(String(src), location.origin) : undefined;
}

function drawScenery(scene: Scene | null): void {
  const [scenery, picture] = [byId("scenery"), pictureOf(scene)];
  scenery.hidden = !picture;
  if (!scene || !picture) return;
  scenery.style.setProperty("--picture", `url(${JSON.stringify(picture)})`);
  scenery.style.width = `${scene.width}px`;
  scenery.style.height = `${scene.height}px`;
}

/** As in Foundry, whoever activates a scene does not wait for this. A picture that cannot be loaded is left out. */
async function loadScene(scene: Scene | null): Promise<void> {
  drawnScene = scene;
  Object.assign(canvas, { ready: false, loading: scene !== null });
  resetView(scene?.initial);
  const picture = pictureOf(scene);
  if (picture) await new Promise((done) => h("img", { load: done, error: done, src: picture.href }));
  if (!scene || scene !== drawnScene) return;
  Object.assign(canvas, { ready: true, loading: false });
  Hooks.callAll("canvasReady", canvas);
}

export function drawMap(): void {
  drawScenery(canvas.scene);
  const shown = canvas.tokens.placeables.filter((token) => token.visible);
  for (const [token, element] of elements) {
    if (shown.includes(token)) continue;
    elements.delete(token);
    element.remove();
    token.release();
    token.setTarget(false, { releaseOthers: false });
  }
  for (const token of shown) {
    const element = elements.get(token) ?? createElement(token);
    const { x, y, width, height, hidden, light, disposition, rotation, lockRotation } = token.document;
    const box = { left: x, top: y, width: width * GRID_SIZE, height: height * GRID_SIZE };
    for (const [side, pixels] of Object.entries(box)) element.style.setProperty(side, `${pixels}px`);
    element.style.setProperty("--rotation", `${lockRotation ? 0 : rotation}deg`);
    element.dataset.disposition = String(disposition);
    const hasTurn = game.combat?.started === true && game.combat.combatant?.tokenId === token.id;
    element.querySelector(".turn-marker")?.toggleAttribute("hidden", !hasTurn);
    element.classList.toggle("unseen", hidden);
    element.classList.toggle("lit", light.bright > 0);
    for (const face of element.querySelectorAll(".face")) drawFace(token, face);
    element.querySelector(".target")?.setAttribute("aria-label", `Target ${token.name}`);
  }
  drawSelection();
  hud.render();
  if (canvas.scene !== drawnScene) void loadScene(canvas.scene);
}

async function drop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const point = scenePointAt(event);
  const data = getDragEventData(event);
  if (!Hooks.call("dropCanvasData", canvas, { ...data, ...point }, event) || data.type !== "Actor") return;
  if (!game.user.can("TOKEN_CREATE")) return void notifications.warn("Only a GM may place tokens.");
  let actor: unknown = await fromUuid(String(data.uuid));
  if (actor instanceof Actor && actor.pack) actor = await Actor.create(game.actors.fromCompendium(actor));
  if (!(actor instanceof Actor)) return;
  const corner = { x: snap(point.x - GRID_SIZE / 2), y: snap(point.y - GRID_SIZE / 2) };
  const level = canvas.scene?.viewedLevel;
  const token = await actor.getTokenDocument({ ...corner, ...(level && { level }) }, { parent: canvas.scene });
  await canvas.scene?.createEmbeddedDocuments("Token", [token.toObject()]);
}

export function openMap(): void {
  const map = byId("map");
  map.style.setProperty("--square", `${GRID_SIZE}px`);
  map.append(h("div", { id: "stage" }, byId("scenery")));
  resetView();
  listenForPanning(map);
  map.addEventListener("dragover", (event) => event.preventDefault());
  map.addEventListener("drop", drop);
  map.addEventListener("pointerdown", (event) => {
    if (event.target !== map || event.button !== 0) return;
    hud.close();
    canvas.tokens.releaseAll();
  });
  addEventListener("keydown", (event) => {
    if (hasFocus()) return;
    if (event.key === "Escape") hud.close();
    if (event.code !== "KeyT") return;
    for (const [token, element] of elements) if (element.matches(":hover")) toggleTarget(token, event);
  });
  selectionEvents.addEventListener("change", drawSelection);
  drawMap();
}
