// What tabs say to one another over the system's socket, and what each needs of its host to do so.
import * as v from "valibot";
import { ANYTHING, FINITE } from "../rules/state/fields.ts";
import { Reply } from "./request.ts";

/** A sender repeats its packet this often. One such silence from the writer lets another GM's tab take over. */
export const REPEAT_MS = 2500;

export const RequestPacket = v.strictObject({
  kind: v.literal("request"),
  ticket: v.string(),
  request: ANYTHING,
  /** Both by the server's clock. */
  sentAt: FINITE,
  until: FINITE,
  /** The tab that was the writer, if it did not acknowledge the last packet. */
  unheardBy: v.optional(v.string()),
});
export type RequestPacket = v.InferOutput<typeof RequestPacket>;

/** Without a reply, it only acknowledges the request. */
export const AnswerPacket = v.strictObject({
  kind: v.literal("answer"),
  ticket: v.string(),
  tab: v.string(),
  reply: v.optional(Reply),
});
export type AnswerPacket = v.InferOutput<typeof AnswerPacket>;

export const Packet = v.variant("kind", [RequestPacket, AnswerPacket]);
export type Packet = v.InferOutput<typeof Packet>;

export interface Network {
  readonly userId: string;
  readonly tab: string;
  /** Sends to every other tab. */
  emit(packet: Packet): void;
  /** Whether any GM who can be the writer is logged in. */
  hasGm(): boolean;
  /** The tab that the world names as its writer. */
  chosenTab(): string;
  /** Names this tab as the writer, if its user may be. */
  claim(): Promise<void>;
}
