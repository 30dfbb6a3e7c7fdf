import type { Refused, Reply, Request } from "../engine/request.ts";
import { visibleName } from "../helpers/privacy.ts";
import { confirm, hasText, money, t, warn } from "../helpers/text.ts";
import { chosenMode } from "../helpers/versions.ts";
import type { CommandInput } from "../rules/commands.ts";
import { isWaivable } from "../rules/refusal.ts";
import { rollDice, rollsOwnDice } from "./dice.ts";
import { gmInCharge } from "./election.ts";
import { deliver, store } from "./relay.ts";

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

async function attempt(commands: CommandInput[], options: ActOptions): Promise<boolean> {
  const reply = await send(commands, options);
  if (reply.kind !== "refused") return reply.kind === "done";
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

/**
 * Does something on this user's behalf, and says why if it is refused. Resolves to whether it was done.
 * A repeat that is sent before the reply has come, as by a double click, shares that reply.
 */
export function act(input: CommandInput | CommandInput[], options: ActOptions = {}): Promise<boolean> {
  const commands = [input].flat();
  if (!Hooks.call("notched-blades.preAct", commands)) return Promise.resolve(false);
  const key = JSON.stringify([commands, options]);
  const result = inFlight.get(key) ?? attempt(commands, options).finally(() => inFlight.delete(key));
  inFlight.set(key, result);
  return result;
}

/** Ends a fight whose Combat has been deleted, on a card from which an undo can bring it back. */
export async function endDeletedFight(combat: Combat, people: string[]): Promise<void> {
  store.deletedFights.set(combat.uuid, combat);
  await send([{ type: "endFight", people }], { fight: combat.uuid }).finally(() =>
    store.deletedFights.delete(combat.uuid),
  );
}
