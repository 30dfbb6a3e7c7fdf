import type { MODELS } from "./data/models.ts";
import type { NotchedActor } from "./documents/actor.ts";
import type { NotchedMessage } from "./documents/chat-message.ts";
import type { NotchedCombat } from "./documents/combat.ts";
import type { NotchedCombatant } from "./documents/combatant.ts";
import type { NotchedItem } from "./documents/item.ts";
import type { Spot } from "./helpers/spots.ts";
import type { CommandInput } from "./rules/commands.ts";
import type { StoredEvent } from "./rules/events.ts";
import type { Tables } from "./rules/tables.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: NotchedActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: NotchedItem<SubType>;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: NotchedCombat<SubType>;
  }

  interface ConfiguredCombatant<SubType extends Combatant.SubType> {
    document: NotchedCombatant<SubType>;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: NotchedMessage<SubType>;
  }

  namespace Hooks {
    interface HookConfig {
      "notched-blades.preAct": (commands: CommandInput[]) => boolean | undefined;
      "notched-blades.acted": (events: StoredEvent[], card: ChatMessage) => void;
      "notched-blades.undone": (events: StoredEvent[], card: ChatMessage) => void;
      "item-piles-ready": () => void;
    }
  }
}

declare global {
  interface CONFIG {
    NOTCHED_BLADES: Tables;
  }

  interface AssumeHookRan {
    ready: never;
  }

  /** What other modules add to `game`. A method is optional, since another version of the module may lack it. */
  interface ReadyGame {
    itempiles?: {
      API: {
        addSystemIntegration?: (integration: object) => void;
        isValidItemPile?: (token: TokenDocument) => boolean;
      };
    };
    dice3d?: { waitFor3DAnimationByMessageID?: (id: string | null) => Promise<boolean> };
  }

  interface DataModelConfig {
    Actor: typeof MODELS.Actor;
    Item: typeof MODELS.Item;
    Combat: typeof MODELS.Combat;
    Combatant: typeof MODELS.Combatant;
    ChatMessage: typeof MODELS.ChatMessage;
  }

  interface DocumentClassConfig {
    Actor: typeof NotchedActor;
    Item: typeof NotchedItem;
    Combat: typeof NotchedCombat;
    Combatant: typeof NotchedCombatant;
    ChatMessage: typeof NotchedMessage;
  }

  interface FlagConfig {
    Actor: { "notched-blades": { packFellAt?: Spot | null; importedAs?: string } };
    ChatMessage: { "notched-blades": { sender?: string; ticket?: string; follows?: string } };
    RollTable: { "notched-blades": { table?: string } };
    Token: { "notched-blades": { ownLight?: { bright: number; dim: number } | null; wanderedOn?: string } };
  }

  interface SettingConfig {
    [key: `notched-blades.${string}`]: string | number | boolean;
    "core.messageMode": string;
  }
}
