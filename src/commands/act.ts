import type { Refused, Reply, Request } from "../engine/request.ts";
import { visibleName } from "../helpers/privacy.ts";
import { confirm, hasText, inform, money, t, warn } from "../helpers/text.ts";
import { chosenMode } from "../helpers/versions.ts";
import type { CommandInput } from "../rules/commands.ts";
import { isWaivable } from "../rules/refusal.ts";
import { rollDice, rollsOwnDice } from "./dice.ts";
import { gmInCharge } from "./election.ts";
import { deliver } from "./relay.ts";

export interface ActOptions {
  /** A Combat's UUID, for commands that name nobody. */
  fight?: string;
  anyway?: boolean;
  askGm?: boolean;
  /** It lapses in any round but this. */
  round?: number;
  /** Requests with the same id are carried out once, whoever sends them. */
  id?: string;
}

export function explain({ reason, who, item, amount }: Refused): string {
  const fills = { who: visibleName(who), item: item ?? t("fists"), amount, price: money(amount ?? 0) };
  return t(`refusal.${hasText(`refusal.${reason}`) ? reason : "failed"}`, fills);
}

/** Sends commands to the writer, rolling this user's own dice if they have chosen to, and shows nothing. */
export async function send(
  commands: CommandInput[],
  { id = foundry.utils.randomID(), ...options }: ActOptions = {},
): Promise<Reply> {
  const request: Request = { id, commands, mode: chosenMode(), ownDice: rollsOwnDice(), ...options };
  let reply = await deliver(request);
  while (reply.kind === "roll") {
    const { faces } = await rollDice(reply, true);
    reply = await deliver({ ...request, rolled: { at: reply.at, faces } });
  }
  return reply;
}

/** A request that has its card will be finished, and so counts as done: to try it again would do it twice. */
export function wasDone(reply: Reply): boolean {
  if (reply.kind === "done" && reply.unfinished) inform(t("notice.underWay"));
  return reply.kind === "done";
}

async function attempt(commands: CommandInput[], options: ActOptions): Promise<boolean> {
  const reply = await send(commands, options);
  if (reply.kind !== "refused") return wasDone(reply);
  const mayOverrule = isWaivable(reply.reason) && !options.anyway && (game.user.isGM || gmInCharge());
  if (!mayOverrule) {
    warn(explain(reply));
    return false;
  }
  const option = game.user.isGM ? "anyway" : "askGm";
  const confirmed = await confirm(t("refusal.title"), [explain(reply)], t(`button.${option}`));
  return confirmed && attempt(commands, { ...options, [option]: true });
}

const inFlight = new Map<string, Promise<boolean>>();

/** A repeat that is sent before the reply has come, as by a double click, shares that reply. */
export function once(what: unknown, begin: () => Promise<boolean>): Promise<boolean> {
  const key = JSON.stringify(what);
  const result = inFlight.get(key) ?? begin().finally(() => inFlight.delete(key));
  inFlight.set(key, result);
  return result;
}

/** Does something on this user's behalf, and says why if it is refused. Resolves to whether it was done. */
export function act(input: CommandInput | CommandInput[], options: ActOptions = {}): Promise<boolean> {
  const commands = [input].flat();
  if (!Hooks.call("notched-blades.preAct", commands)) return Promise.resolve(false);
  return once([commands, options], () => attempt(commands, options));
}
