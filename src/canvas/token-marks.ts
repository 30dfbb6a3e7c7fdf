// A status icon cannot say how long it has left, so pointing at a token shows its conditions above it, in words.

import { statusMarks } from "../applications/shared/marks.ts";
import { renderElement } from "../applications/ui/templates.ts";
import { isKnown } from "../helpers/privacy.ts";
import { readOnce } from "../helpers/read-once.ts";
import { gameStateFor } from "../helpers/snapshot.ts";
import { personOf } from "../rules/state/game.ts";

const CLASS = "nb-token-marks";

let hovered: foundry.canvas.placeables.Token | undefined;

function hide(): void {
  hovered = undefined;
  document.querySelector(`.${CLASS}`)?.remove();
}

async function show(token: foundry.canvas.placeables.Token): Promise<void> {
  const { actor } = token;
  hide();
  if (!actor?.system.conditions || (actor.system.conditions.length === 0 && actor.statuses.size === 0)) return;
  const marks = readOnce(() => {
    const world = gameStateFor([actor]);
    return isKnown(actor.uuid) ? statusMarks(world, personOf(world, actor.uuid)) : [];
  });
  if (marks.length === 0) return;

  hovered = token;
  const { x, y } = canvas.clientCoordinatesFromCanvas({ x: token.center.x, y: token.document.y });
  const label = await renderElement("hud/token-marks", { marks: marks.map(({ edit, ...mark }) => mark) }, CLASS);
  if (hovered !== token) return;
  Object.assign(label.style, { left: `${x}px`, top: `${y}px` });
  document.querySelector(`.${CLASS}`)?.remove();
  document.body.append(label);
}

export function registerTokenMarks(): void {
  Hooks.on("hoverToken", (token, isHovered) => {
    if (isHovered) void show(token);
    else if (token === hovered) hide();
  });
  // After any of these it would be in the wrong place, or in the way.
  for (const hook of ["canvasPan", "canvasReady", "updateToken", "deleteToken", "renderTokenHUD"] as const)
    Hooks.on(hook, hide);
}
