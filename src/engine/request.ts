import * as v from "valibot";
import { currentId } from "../rules/combat/turns.ts";
import { Command } from "../rules/commands.ts";
import { PURPOSES } from "../rules/dice.ts";
import { integer } from "../rules/state/fields.ts";
import type { World } from "../rules/state/world.ts";

export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

const flag = v.optional(v.boolean(), false);
const key = v.pipe(v.string(), v.nonEmpty(), v.maxLength(300));

/** Commands to be played together, as one card with one undo. A second request with the same id does nothing. */
export const PlayRequest = v.strictObject({
  id: key,
  commands: v.pipe(v.array(Command), v.nonEmpty(), v.maxLength(1000)),
  /** The Combat's UUID. Left out, it is the fight of the first person named who is in one. */
  fight: v.optional(key),
  mode: v.optional(v.picklist(MODES), "public"),
  /** The GM overrules any refusal that can be waived. */
  anyway: flag,
  /** If it is refused for such a reason, put it to the GM. */
  plead: flag,
  /** The sender rolls their own dice when asked, and sends the request again with what they `rolled`. */
  ownDice: flag,
  rolled: v.optional(v.strictObject({ at: v.number(), faces: v.pipe(v.array(integer(1, 1000)), v.maxLength(200)) })),
});
export type PlayRequest = v.InferOutput<typeof PlayRequest>;

/** Without `force`, an undo that would take more with it, or overwrite an edit, only reports that. */
export const UndoRequest = v.strictObject({ id: key, undo: key, force: flag });
export type UndoRequest = v.InferOutput<typeof UndoRequest>;

export type Request = v.InferInput<typeof PlayRequest> | v.InferInput<typeof UndoRequest>;

/** Refusals that come from the engine, not from the rules. */
export const ENGINE_REASONS = [
  "malformed",
  "notYours",
  "gmOnly",
  "needsGm",
  "vetoed",
  "failed",
  "nothingToUndo",
  "noAnswer",
  "mayNotRecruit",
] as const;

const Conflict = v.object({ doc: v.string(), path: v.string(), now: v.unknown(), back: v.unknown() });
export type Conflict = v.InferOutput<typeof Conflict>;

export const Refused = v.object({
  reason: v.string(),
  who: v.optional(v.string()),
  item: v.optional(v.string()),
  amount: v.optional(v.number()),
});
export type Refused = v.InferOutput<typeof Refused>;

export const Reply = v.variant("kind", [
  v.object({ kind: v.literal("done"), card: v.optional(v.string()) }),
  v.object({ kind: v.literal("refused"), ...Refused.entries }),
  v.object({ kind: v.literal("doubt"), later: v.number(), conflicts: v.array(Conflict) }),
  v.object({
    kind: v.literal("roll"),
    at: v.number(),
    purpose: v.picklist(PURPOSES),
    count: v.number(),
    sides: v.number(),
  }),
  /** This tab stopped being the writer before it had changed anything. */
  v.object({ kind: v.literal("deposed") }),
]);
export type Reply = v.InferOutput<typeof Reply>;

export const refusal = (reason: (typeof ENGINE_REASONS)[number], item?: string): Reply => ({
  kind: "refused",
  reason,
  item,
});

export const malformed = ([issue]: readonly [v.BaseIssue<unknown>, ...unknown[]]): Reply =>
  refusal("malformed", `${v.getDotPath(issue) ?? ""}: ${issue.message}`.slice(0, 200));

/** Whoever the socket says sent a request. */
export interface Sender {
  id: string;
  isGM: boolean;
  owns: (person: string) => boolean;
  mayRollByHand: boolean;
}

const GM_COMMANDS: readonly Command["type"][] = [
  "begin",
  "closeDeclarations",
  "endRound",
  "endFight",
  "endHold",
  "passTime",
  "recover",
  "mobTurn",
  "sideMorale",
  "reaction",
  "shareOut",
];

function isForGm(world: World, command: Command): boolean {
  if (command.type === "repair") return command.price !== undefined;
  return command.type === "endTurn" ? world.fight?.phase !== "act" : GM_COMMANDS.includes(command.type);
}

function actorsOf(world: World, command: Command): string[] {
  if ("who" in command) return [command.who];
  if ("members" in command) return command.members.map(({ who }) => who);
  return "people" in command ? command.people : [currentId(world) ?? ""];
}

export function whyForbidden(world: World, request: PlayRequest, sender: Sender): "gmOnly" | "notYours" | null {
  if (sender.isGM) return null;
  const { anyway, commands } = request;
  if (anyway || commands.some((command) => isForGm(world, command))) return "gmOnly";
  // Whose turn it is has been checked against the world as it stands, so nothing may come first and move it.
  if (commands.slice(1).some(({ type }) => type === "endTurn")) return "gmOnly";
  return commands.every((command) => actorsOf(world, command).every(sender.owns)) ? null : "notYours";
}
