import { parse } from "valibot";
import { randomID } from "../../shared/objects.ts";
import { type FromPage, FromServer, World, type Write } from "../../shared/protocol.ts";
import { askedLag, seatName, worldName } from "./seat.ts";

/** This page's copy of the server's JSON. Documents are loaded from it. */
export const worldData = parse(World, {});

/** Every write this page has asked for, timed by `performance.now()`. */
export const roundTrips: { sent: number; answered: number; what: string }[] = [];

/** A round trip to the server takes `lag` milliseconds more. `lastWriteAt` is when this page last got anyone's write. */
export const line = { lag: askedLag, lastWriteAt: 0 };

const oneWay = (arrive: () => void): void => (line.lag > 0 ? void setTimeout(arrive, line.lag / 2) : arrive());

const socket = new WebSocket(`ws://${location.host}/?${new URLSearchParams({ world: worldName, user: seatName })}`);
const waiting = new Map<string, (refusal?: string) => void>();
const backlog: FromServer[] = [];
let deliver: ((message: FromServer) => void) | undefined;

/** The server's clock less this page's. The server's counts from when it was started, and so is not the date. */
let clockOffset = 0;

export const serverTime = (): number => Date.now() + clockOffset;

/** Resolves, with the server's reason, when the connection ends. */
export const closed = new Promise<string>((resolve) => socket.addEventListener("close", (e) => resolve(e.reason)));

/** Resolves to the ids of the users online, once `mirror` holds the world. */
export const worldLoaded = new Promise<string[]>((resolve) => {
  const receive = (message: FromServer): void => {
    if (message.type === "written") line.lastWriteAt = performance.now();
    if (message.type === "welcome") {
      Object.assign(worldData, message.world);
      clockOffset = message.time - Date.now();
      resolve(message.online);
    } else if (deliver) deliver(message);
    else backlog.push(message);
  };
  socket.addEventListener("message", ({ data }) => oneWay(() => receive(parse(FromServer, JSON.parse(String(data))))));
});

/** Passes the server's messages to `handle`, beginning with those that arrived while the page was loading. */
export function listen(handle: (message: FromServer) => void): void {
  deliver = (message) => {
    if (message.type === "time") clockOffset = message.time - Date.now();
    handle(message);
    if ("id" in message) waiting.get(message.id)?.(message.type === "refused" ? message.reason : undefined);
  };
  backlog.splice(0).forEach(deliver);
}

export function send(message: FromPage): void {
  const text = JSON.stringify(message);
  oneWay(() => socket.send(text));
}

/** Sets the clock by the server's answer, taking no account of how long that was on its way. */
export function askTheTime(): Promise<void> {
  const id = randomID();
  return new Promise((resolve) => {
    waiting.set(id, () => resolve(void waiting.delete(id)));
    send({ type: "time", id });
  });
}

/** Resolves once this page has applied the write, and rejects if the server refuses it. */
export function request(write: Write): Promise<void> {
  const id = randomID();
  const sent = performance.now();
  const what = write.kind === "setting" ? write.key : `${write.operation.action} ${write.operation.documentName}`;
  return new Promise((resolve, reject) => {
    waiting.set(id, (refusal) => {
      waiting.delete(id);
      roundTrips.push({ sent, answered: performance.now(), what });
      if (refusal) reject(new Error(refusal));
      else resolve();
    });
    send({ type: "write", id, write });
  });
}
