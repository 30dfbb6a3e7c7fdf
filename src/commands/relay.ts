// Joins the engine's inbox, outbox and writer to Foundry's socket.

import * as v from "valibot";
import { Inbox } from "../engine/inbox.ts";
import { Outbox, type Errand } from "../engine/outbox.ts";
import { Packet, type Network } from "../engine/packets.ts";
import { parseRequest, refusal, type Delivery, type Reply, type Request, type Sender } from "../engine/request.ts";
import { outcomeOf } from "../engine/outcome.ts";
import { Writer } from "../engine/writer.ts";
import { documentAt } from "../helpers/lookup.ts";
import { SYSTEM } from "../helpers/system.ts";
import { inform, t } from "../helpers/text.ts";
import { recordOf } from "../rules/commands.ts";
import { isPlain } from "../rules/plain.ts";
import { gmCards } from "./card-log.ts";
import { doneRequests } from "./done-requests.ts";
import { chosenTab, claimWriter, gmInCharge, thisTab } from "./election.ts";
import { createRecruit, type RecruitRequest } from "./recruits.ts";
import { FoundryStore, LoneStore } from "./store.ts";
import { retract, withdraw } from "./withdrawals.ts";

const CHANNEL = `system.${SYSTEM}`;

const network: Network = {
  get userId() {
    return game.user.id;
  },
  get tab() {
    return thisTab();
  },
  emit: (packet) => void game.socket.emit(CHANNEL, packet),
  hasGm: () => gmInCharge() !== undefined,
  chosenTab,
  claim: claimWriter,
};

let afterCommand = (): void => undefined;
let onSending = (_reply: Promise<Reply>): void => undefined;

function senderFor(user: User): Sender {
  const owns = (id: string): boolean => {
    const found = documentAt(id);
    return (found instanceof Actor || found instanceof Combatant) && found.testUserPermission(user, "OWNER");
  };
  return { id: user.id ?? "", isGM: user.isGM, owns, mayRollByHand: user.hasPermission("MANUAL_ROLLS") };
}

async function handle(request: unknown, userId: string, delivery: Delivery): Promise<Reply> {
  const user = game.users.get(userId);
  if (!user) return refusal("notYours");
  const { recruit, undo } = isPlain(request) ? request : {};
  if (recruit) return store.now() > delivery.until ? refusal("noAnswer") : createRecruit(request, user);
  const reply = await writer.submit(request, senderFor(user), delivery);
  if (reply.kind === "done" && !undo) afterCommand();
  return reply;
}

export const store = new FoundryStore();
export const writer = new Writer(store);
const loneWriter = new Writer(new LoneStore());
const inbox = new Inbox(network, writer.line, handle);
const outbox = new Outbox(network, writer.line, inbox);

/** The socket names the true sender. Nothing inside a packet is believed about who sent it. */
function receive(data: unknown, senderId: unknown): void {
  const { success, output: packet } = v.safeParse(Packet, data);
  const user = game.users.get(String(senderId));
  if (!success || !user) return;
  if (packet.kind === "answer" && user.isGM) outbox.receive(packet);
  if (packet.kind === "request" && game.user.isGM) inbox.receive(packet, user.id).catch(console.error);
}

/** `onCommand` is called on the writer after each command that it carries out. */
export function listen(onCommand: () => void): void {
  afterCommand = onCommand;
  game.socket.on(CHANNEL, receive);
}

/** `listener` is called as this user sends anything, with the reply that is to come. */
export function watchSending(listener: typeof onSending): void {
  onSending = listener;
}

/** A player's roll that changes nothing need not wait for a GM who does not answer. */
function aloneIfOnlyRolls(request: Request): Errand["doAlone"] {
  if (game.user.isGM) return undefined;
  const { success, output } = parseRequest(request);
  const onlyRolls = success && "commands" in output && output.commands.every((each) => recordOf(each).onlyRolls);
  if (!onlyRolls) return undefined;
  return (delivery) => loneWriter.submit(request, senderFor(game.user), delivery);
}

function errandFor(request: Request | RecruitRequest): Errand {
  const errand = { request, withdraw, retract, onDelay: () => inform(t("notice.waitingForGm")) };
  if ("recruit" in request) {
    return { ...errand, outcome: () => (game.actors.has(request.id) ? { kind: "done" } : undefined) };
  }
  return {
    ...errand,
    outcome: () => outcomeOf({ index: gmCards(), doneRequests }, request) ?? outcomeOf(store, request),
    doAlone: aloneIfOnlyRolls(request),
  };
}

/** Gets a request to the writer. What it says was not done is never done later. */
export function deliver(request: Request | RecruitRequest): Promise<Reply> {
  const reply = outbox.deliver(errandFor(request));
  onSending(reply);
  return reply;
}
