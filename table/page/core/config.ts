import type { Data } from "../../shared/objects.ts";
import { OWNERSHIP } from "../../shared/seats.ts";
import type { TypeDataModel } from "../data/type-data-model.ts";
import type { Document } from "../documents/document.ts";
import type { Token } from "../ui/canvas.ts";
import { manifest } from "./manifest.ts";
import { generation } from "./seat.ts";
import { strict } from "./strict.ts";

interface DocumentConfig {
  documentClass?: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
}

const forDocument = <T extends object>(name: string, extra: T): DocumentConfig & T =>
  strict(`CONFIG.${name}`, { dataModels: {}, typeLabels: {}, ...extra });

const placeable: { objectClass?: typeof Token } = { objectClass: undefined };

const documents = {
  Actor: forDocument("Actor", { trackableAttributes: {} }),
  Item: forDocument("Item", {}),
  ActiveEffect: forDocument("ActiveEffect", generation === 13 ? { legacyTransferral: false } : {}),
  Combat: forDocument("Combat", {
    initiative: { formula: manifest.initiative, decimals: 2 },
  }),
  Combatant: forDocument("Combatant", {}),
  ChatMessage: forDocument("ChatMessage", {}),
  Scene: forDocument("Scene", {}),
  Token: forDocument("Token", placeable),
  User: forDocument("User", {}),
  Macro: forDocument("Macro", {}),
  Folder: forDocument("Folder", {}),
  JournalEntry: forDocument("JournalEntry", {}),
  JournalEntryPage: forDocument("JournalEntryPage", {}),
  RollTable: forDocument("RollTable", {}),
  TableResult: forDocument("TableResult", {}),
};
if (generation === 14)
  Object.defineProperty(documents.ActiveEffect, "legacyTransferral", { get: throwRemovedIn14, set: throwRemovedIn14 });

function throwRemovedIn14(): never {
  throw new Error("CONFIG.ActiveEffect.legacyTransferral is not part of Foundry 14");
}

const statusEffects: Data[] = Object.entries({
  dead: "Dead",
  sleep: "Asleep",
  paralysis: "Paralyzed",
  blind: "Blind",
  fear: "Frightened",
  poison: "Poisoned",
  flying: "Flying",
}).map(([id, name]) => ({ id, name, img: "icons/svg/aura.svg" }));
const sidebar: Data = {};

export const CONFIG = strict("CONFIG", {
  ...documents,
  statusEffects,
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  time: strict("CONFIG.time", { roundTime: 0, turnTime: 0 }),
  Dice: strict("CONFIG.Dice", { randomUniform: (): number => Math.random() }),
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" }),
  ui: strict("CONFIG.ui", sidebar),
});

export function documentConfig(name: string): DocumentConfig {
  const config = Object.entries(documents).find(([key]) => key === name)?.[1];
  if (!config) throw new Error(`The practice table has no ${name} documents`);
  return config;
}

export const registeredDataModels = (): (typeof TypeDataModel)[] =>
  Object.values(documents).flatMap(({ dataModels }) => Object.values(dataModels));

export function documentClass(name: string): typeof Document {
  const found = documentConfig(name).documentClass;
  if (!found) throw new Error(`CONFIG.${name}.documentClass is not set`);
  return found;
}

export const EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };
export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

const enums = {
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  ...(generation === 13 ? { ACTIVE_EFFECT_MODES: EFFECT_MODES } : { ACTIVE_EFFECT_SHOW_ICON: SHOW_ICON }),
};

export const DEFAULT_TOKEN = "icons/svg/mystery-man.svg";

export const CONST = strict("CONST", {
  ...Object.fromEntries(Object.entries(enums).map(([name, values]) => [name, strict(`CONST.${name}`, values)])),
  DEFAULT_TOKEN,
});
