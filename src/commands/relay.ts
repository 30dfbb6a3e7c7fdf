import * as v from "valibot";
import { refusal, Reply, type Request, type Sender } from "../engine/request.ts";
import { Writer } from "../engine/writer.ts";
import { documentAt } from "../helpers/lookup.ts";
import { SYSTEM } from "../helpers/system.ts";
import { inform, t } from "../helpers/text.ts";
import { isPlain } from "../rules/plain.ts";
import { ANYTHING } from "../rules/state/fields.ts";
import { claimWriter, gmInCharge, isGmWriter, isWriter } from "./election.ts";
import { createRecruit, type RecruitRequest } from "./recruits.ts";
import { FoundryStore } from "./store.ts";

const CHANNEL = `system.${SYSTEM}`;
const REPLY_TIMEOUT_MS = 2500;
const ATTEMPTS = 8;

const Packet = v.variant("kind", [
  /** `unheard`: nobody acknowledged the last attempt, so the tab that was the writer has probably been closed. */
  v.strictObject({ kind: v.literal("request"), id: v.string(), request: ANYTHING, unheard: v.boolean() }),
  v.strictObject({ kind: v.literal("heard"), id: v.string() }),
  v.strictObject({ kind: v.literal("reply"), id: v.string(), reply: Reply }),
]);
type Packet = v.InferOutput<typeof Packet>;

export const store = new FoundryStore();
export const writer = new Writer(store);

const listeners = new Map<string, (packet: Packet) => void>();

function emit(packet: Packet): void {
  game.socket.emit(CHANNEL, packet);
}

let afterCommand = (): void => undefined;

function senderFor(user: User): Sender {
  const owns = (id: string): boolean => {
    const found = documentAt(id);
    return (found instanceof Actor || found instanceof Combatant) && found.testUserPermission(user, "OWNER");
  };
  return { id: user.id ?? "", isGM: user.isGM, owns, mayRollByHand: user.hasPermission("MANUAL_ROLLS") };
}

async function handle(request: unknown, user: User): Promise<Reply> {
  const { recruit, undo } = isPlain(request) ? request : {};
  if (recruit) return createRecruit(request, user);
  const reply = await writer.submit(request, senderFor(user));
  if (reply.kind === "done" && !undo) afterCommand();
  return reply;
}

/** The socket names the true sender. Nothing inside a packet is believed about who sent it. */
async function receive(data: unknown, senderId: unknown): Promise<void> {
  const { success, output: packet } = v.safeParse(Packet, data);
  const user = game.users.get(String(senderId));
  if (!success || !user) return;
  if (packet.kind !== "request") return user.isGM ? listeners.get(packet.id)?.(packet) : undefined;

  if (packet.unheard) await claimWriter();
  if (!isGmWriter()) return;
  const { id } = packet;
  emit({ kind: "heard", id });
  emit({ kind: "reply", id, reply: await handle(packet.request, user) });
}

/** `onCommand` is called on the writer after each command that it carries out. */
export function listen(onCommand: () => void): void {
  afterCommand = onCommand;
  game.socket.on(CHANNEL, (data: unknown, senderId: unknown) => void receive(data, senderId));
}

/** Sends a request once. Resolves to the reply, or after the timeout to whether a writer acknowledged the request. */
function sendOnce(request: Request | RecruitRequest, unheard: boolean): Promise<Reply | "heard" | "silence"> {
  return new Promise<Reply | "heard" | "silence">((resolve) => {
    let heard = false;
    setTimeout(() => resolve(heard ? "heard" : "silence"), REPLY_TIMEOUT_MS);
    listeners.set(request.id, (packet) => {
      if (packet.kind === "reply") resolve(packet.reply);
      else heard = true;
    });
    emit({ kind: "request", id: request.id, request, unheard });
  }).finally(() => listeners.delete(request.id));
}

/** Gets a request to the writer, wherever that is. Sending it again is safe: a repeat does nothing. */
export async function deliver(request: Request | RecruitRequest): Promise<Reply> {
  let last: Reply | "heard" | "silence" | undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    // The GM who left may have begun the request, so this player must not carry it out as well.
    if (attempt > 0 && !gmInCharge()) break;
    if (last === "silence") await claimWriter();
    if (attempt === 2) inform(t("notice.waitingForGm"));
    last = isWriter() ? await handle(request, game.user) : await sendOnce(request, last === "silence");
    if (typeof last === "object" && last.kind !== "notWriter") return last;
  }
  return refusal("noAnswer");
}
