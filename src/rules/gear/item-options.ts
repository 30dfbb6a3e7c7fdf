import { parseCommand, type CommandInput } from "../commands.ts";
import { compact } from "../plain.ts";
import type { Reason } from "../refusal.ts";
import { dryRun } from "../resolve.ts";
import type { ActorState } from "../state/actor.ts";
import { fighting, isCreature, type GameState } from "../state/game.ts";
import type { ItemState } from "../state/item.ts";
import { isHeld } from "./hands.ts";
import { isLight } from "./light.ts";
import { widthOf } from "./slots.ts";

/** What can be done with an item in one step. */
export type ItemVerb =
  | "main"
  | "off"
  | "wear"
  | "sheathe"
  | "pack"
  | "drop"
  | "pickUp"
  | "rummage"
  | "recover"
  | "askBack"
  | "light"
  | "douse";

export interface ItemOption {
  verb: ItemVerb;
  command: CommandInput;
}

/** Refusals that mean a command is not for such an item at all. Any other is worth showing to the user. */
const POINTLESS: readonly Reason[] = ["cannotHold", "partOfTheBody", "needsNoRepair", "beyondRepair"];

function applies(world: GameState, command: CommandInput): boolean {
  const { refused } = dryRun(world, [parseCommand(command)], true);
  return !refused || !POINTLESS.includes(refused.reason);
}

function moves(world: GameState, person: ActorState, item: ItemState, isGm: boolean): ItemOption[] {
  const named = { who: person.id, item: item.id };
  const move = (verb: ItemVerb, to: "worn" | "main" | "off" | "pack" | "dropped"): ItemOption => ({
    verb,
    command: { type: "move", ...named, to },
  });
  const plain = (verb: "pickUp" | "rummage" | "recover"): ItemOption => ({ verb, command: { type: verb, ...named } });
  const packed = item.place === "pack";
  if (item.place === "lost") return [isGm ? plain("recover") : move("askBack", "worn")];
  if (item.place === "dropped") return compact([plain("pickUp"), isGm && plain("recover")]);
  if (packed && fighting(world, person)) return [plain("rummage")];
  return compact([
    item.hand !== "main" && move("main", "main"),
    item.hand !== "off" && move("off", "off"),
    packed ? move("wear", "worn") : isHeld(item) && move("sheathe", "worn"),
    !packed && move("pack", "pack"),
    move("drop", "dropped"),
  ]);
}

/** The one-step commands that make sense for an item where it now lies. A container does nothing with its contents. */
export function itemOptions(world: GameState, person: ActorState, item: ItemState, isGm: boolean): ItemOption[] {
  if (!isCreature(person) || item.quantity === 0) return [];
  const options = moves(world, person, item, isGm).filter(({ command }) => applies(world, command));
  if (!isLight(item)) return options;
  const { lit } = item.light;
  return [
    ...options,
    { verb: lit ? "douse" : "light", command: { type: "light", who: person.id, item: item.id, lit: !lit } },
  ];
}

export const canRenumber = (item: ItemState): boolean => item.slot > 0 && (item.place === "pack" || widthOf(item) > 0);

export const canRepair = (world: GameState, person: ActorState, item: ItemState): boolean =>
  item.place !== "lost" && applies(world, { type: "repair", who: person.id, item: item.id });
