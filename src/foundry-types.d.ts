import type { MODELS } from "./data/models.ts";
import type { NotchedMessage } from "./apps/card/message.ts";
import type { NotchedActor } from "./foundry/documents/actor.ts";
import type { NotchedCombat } from "./foundry/documents/combat.ts";
import type { NotchedItem } from "./foundry/documents/item.ts";

declare global {
  interface DocumentClassConfig {
    Actor: typeof NotchedActor;
    Item: typeof NotchedItem;
    Combat: typeof NotchedCombat;
    ChatMessage: typeof NotchedMessage;
  }

  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: typeof MODELS.Actor;
    Item: typeof MODELS.Item;
    ChatMessage: typeof MODELS.ChatMessage;
  }

  interface SettingConfig {
    [key: `notched-blades.${string}`]: string | number | boolean;
    "core.messageMode": string;
  }
}
