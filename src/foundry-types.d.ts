import type { MODELS } from "./data/models.ts";

declare global {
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
