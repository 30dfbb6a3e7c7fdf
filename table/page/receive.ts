import { WORLD_TIME } from "../shared/operations.ts";
import type { FromServer, Operation } from "../shared/protocol.ts";
import { worldData } from "./core/connection.ts";
import { game, socketListeners } from "./core/game.ts";
import { Hooks } from "./core/hooks.ts";
import { generation } from "./core/seat.ts";
import { notifySettingChanged } from "./core/settings.ts";
import { logErrors } from "./core/strict.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { effectRegistry } from "./documents/effect-registry.ts";
import { receiveOperation } from "./documents/sync.ts";
import { ui } from "./ui/interface.ts";
import { drawMap } from "./ui/map.ts";

function applyAndDraw(operation: Operation, userId: string): void {
  const { documentName, action, parent, data, options } = operation;
  for (const document of receiveOperation(operation, userId)) {
    if (!(document instanceof ChatMessage)) continue;
    if (action === "create") void ui.chat?.postOne(document, { notify: true });
    else void ui.chat?.updateMessage(document);
  }
  if (documentName === "ChatMessage") return;
  drawMap();
  if (documentName === "User" || documentName === "Macro") void ui.hotbar?.render();
  if (documentName === "User" && data.some((entry) => "permissions" in entry)) void ui.actors?.render();
  if (["Combat", "Combatant", "Scene"].includes(documentName) && options.render !== false) void ui.combat?.render();
  const changesDirectory =
    action !== "update" || data.some((entry) => ["name", "img", "ownership"].some((key) => key in entry));
  if (documentName === "Actor" && !parent && changesDirectory) void ui.actors?.render();
  if (documentName === "RollTable" && changesDirectory) void ui.tables?.render();
}

/** Acts on one message from the server. */
export function receive(message: FromServer): void {
  if (message.type === "reset") location.reload();
  else if (message.type === "socket") {
    for (const listener of socketListeners) logErrors(() => listener(message.data, message.userId));
  } else if (message.type === "presence") {
    const user = game.users.get(message.userId);
    if (user) user.active = message.active;
    Hooks.callAll("userConnected", user, message.active);
  } else if (message.type === "written") {
    const { write, userId } = message;
    const before = game.time.worldTime;
    if (write.kind === "documents") logErrors(() => applyAndDraw(write.operation, userId));
    else {
      worldData.settings[write.key] = write.value;
      if (write.key !== WORLD_TIME) notifySettingChanged(write.key);
      if (write.key === "core.combatTrackerConfig") void ui.combat?.render();
    }
    const { worldTime } = game.time;
    if (worldTime === before) return;
    Hooks.callAll("updateWorldTime", worldTime, worldTime - before, {}, userId);
    if (generation === 14) void effectRegistry.refresh("updateWorldTime");
  }
}
