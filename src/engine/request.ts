import * as v from "valibot";
import { Amendment } from "../rules/combat/amendments.ts";
import { Command, recordOf } from "../rules/commands.ts";
import { PURPOSES } from "../rules/dice.ts";
import { isPlain } from "../rules/plain.ts";
import { ANYTHING, booleanField, choiceField, faultOf, FINITE, integerBetween, listOf } from "../rules/state/fields.ts";
import type { GameState } from "../rules/state/game.ts";

export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

const MOST_COMMANDS = 1000;

const key = v.pipe(v.string(), v.nonEmpty(), v.maxLength(300));

/** Commands to be played together, as one card with one undo. A second request with the same id does nothing. */
export const PlayRequest = v.strictObject({
  id: key,
  commands: v.pipe(listOf(Command, MOST_COMMANDS), v.nonEmpty()),
  /** The Combat's UUID. Left out, it is the fight of the first person named who is in one. */
  fight: v.optional(key),
  mode: choiceField(MODES),
  /** The GM overrules any refusal that can be waived. */
  anyway: booleanField(),
  /** If it is refused for such a reason, put it to the GM. */
  askGm: booleanField(),
  /** It was asked for in this round, or for 0 outside a fight, and has lapsed in any other. */
  round: v.optional(FINITE),
  /** The sender rolls their own dice when asked, and sends the request again with what they `rolled`. */
  ownDice: booleanField(),
  rolled: v.optional(v.strictObject({ at: FINITE, faces: v.pipe(v.array(integerBetween(1, 1000)), v.maxLength(200)) })),
});
export type PlayRequest = v.InferOutput<typeof PlayRequest>;

/** Without `force`, an undo that would take more with it, or overwrite an edit, only reports that. */
export const UndoRequest = v.strictObject({ id: key, undo: key, force: booleanField() });
export type UndoRequest = v.InferOutput<typeof UndoRequest>;

/** Takes a card back and plays it again with one blow changed. `force` is as for an undo. */
export const AmendRequest = v.strictObject({ id: key, amend: key, blow: Amendment, force: booleanField() });
export type AmendRequest = v.InferOutput<typeof AmendRequest>;

/** Takes a card back and plays it again on the same dice, but for those that it rolled on a table. */
export const RedrawRequest = v.strictObject({ id: key, redraw: key, force: booleanField() });
export type RedrawRequest = v.InferOutput<typeof RedrawRequest>;

export type Request = v.InferInput<
  typeof PlayRequest | typeof UndoRequest | typeof AmendRequest | typeof RedrawRequest
>;

/** What only a GM may do to a card. */
export type Correction = UndoRequest | AmendRequest | RedrawRequest;
export type AnyRequest = PlayRequest | Correction;

export function parseRequest(request: unknown): v.SafeParseResult<v.GenericSchema<unknown, AnyRequest>> {
  const corrections = { undo: UndoRequest, amend: AmendRequest, redraw: RedrawRequest };
  const [, schema = PlayRequest] =
    Object.entries(corrections).find(([name]) => isPlain(request) && name in request) ?? [];
  return v.safeParse<v.GenericSchema<unknown, AnyRequest>>(schema, request, { abortEarly: true });
}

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
  "tooLong",
  "mayNotRecruit",
  "lapsed",
  "otherOwnerWrites",
  "nothingToAmend",
  "nothingToRedraw",
] as const;

const Conflict = v.object({ doc: v.string(), path: v.string(), now: ANYTHING, back: ANYTHING });
export type Conflict = v.InferOutput<typeof Conflict>;

const REFUSED = {
  reason: v.string(),
  who: v.optional(v.string()),
  item: v.optional(v.string()),
  amount: v.optional(FINITE),
};
export const Refused = v.object(REFUSED);
export type Refused = v.InferOutput<typeof Refused>;

export const Reply = v.variant("kind", [
  /** If it is `unfinished`, its card has been posted, and the next writer to answer will make its changes. */
  v.strictObject({ kind: v.literal("done"), card: v.optional(v.string()), unfinished: v.optional(v.boolean()) }),
  v.strictObject({ kind: v.literal("refused"), ...REFUSED }),
  v.strictObject({ kind: v.literal("needsConfirmation"), later: FINITE, conflicts: v.array(Conflict) }),
  v.strictObject({ kind: v.literal("roll"), at: FINITE, purpose: v.picklist(PURPOSES), count: FINITE, sides: FINITE }),
  /** This tab has stopped being the writer. Ask the one that is. */
  v.strictObject({ kind: v.literal("notWriter") }),
]);
export type Reply = v.InferOutput<typeof Reply>;

export const refusal = (reason: (typeof ENGINE_REASONS)[number], item?: string): Reply => ({
  kind: "refused",
  reason,
  item,
});

/** A list or a text that is past its limit is refused with that limit. */
export function malformed(issues: Parameters<typeof faultOf>[0]): Reply {
  const [{ type, requirement, path = [] }] = issues;
  if (type !== "max_length") return refusal("malformed", faultOf(issues));
  return { kind: "refused", reason: "tooLong", item: String(path.at(-1)?.key), amount: Number(requirement) };
}

/** One sending of a request, however often its packet is repeated. */
export interface Delivery {
  ticket: string;
  /** By the server's clock. After this it is not to be begun, since its sender is about to stop waiting. */
  until: number;
}

/** Whoever the socket says sent a request. */
export interface Sender {
  id: string;
  isGM: boolean;
  owns: (person: string) => boolean;
  mayRollByHand: boolean;
}

export function whyForbidden(
  world: GameState,
  request: PlayRequest,
  sender: Sender,
  isHidden: (id: string) => boolean,
): "gmOnly" | "notYours" | null {
  if (sender.isGM) return null;
  if (request.anyway) return "gmOnly";
  const owned: string[] = [];
  for (const [index, command] of request.commands.entries()) {
    const { mustOwn, mustComeFirst, looting } = recordOf(command);
    const loot = looting?.(command, world);
    if (loot && sender.owns(loot.by) && !isHidden(loot.from)) continue;
    const people = mustOwn?.(command, world);
    if (!people || (mustComeFirst && index > 0)) return "gmOnly";
    owned.push(...people);
  }
  return owned.every(sender.owns) ? null : "notYours";
}
