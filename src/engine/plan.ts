// Checks a request to play, and works out what it changes. Nothing is written.
import type { DiceRequest } from "../rules/dice.ts";
import { compact } from "../rules/plain.ts";
import { isWaivable } from "../rules/refusal.ts";
import { dryRun } from "../rules/resolve.ts";
import type { GameState } from "../rules/state/game.ts";
import type { Play } from "./card.ts";
import { ownerOf } from "./patches.ts";
import { blankCard, changeFrom, rulesOf, scopeOf, type Change, type Loaded } from "./play.ts";
import { rollThrough } from "./replay.ts";
import { refusal, whyForbidden, type PlayRequest, type Reply, type Sender } from "./request.ts";
import type { Rolled, Store } from "./store.ts";

export interface Asked {
  request: PlayRequest;
  sender: Sender;
  /** Those rolled for it so far. More are added. */
  dice: Rolled[];
}

type Plan = { reply: Reply } | { wanted: DiceRequest } | { change: Change; after: GameState };

export function playOf({ request: { commands, fight, mode, anyway }, sender, dice }: Asked): Play {
  return { commands, fight, mode, anyway, dice, sender: sender.id, amendments: [] };
}

/** `ahead` cards are to be written before this one's. */
export async function plan(store: Store, loaded: Loaded, asked: Asked, ahead: number): Promise<Plan> {
  const { request, sender, dice } = asked;
  const { id, commands, mode, anyway } = request;
  const { world } = loaded;
  const [play, round] = [playOf(asked), world.fight?.round ?? 0];

  const forbidden = whyForbidden(world, request, sender, (id) => store.isHidden(id));
  if (forbidden) return { reply: refusal(forbidden) };
  if ((request.round ?? round) !== round) return { reply: refusal("lapsed") };
  const isOver = world.fight && store.deleted(world.fight.id) && !commands.some(({ type }) => type === "endFight");
  if (isOver) return { reply: { kind: "refused", reason: "noFight" } };
  const preview = dryRun(world, commands, anyway);
  if (!store.hasGmRights()) {
    const touched = preview.refused ? [] : loaded.patchesTo(preview.world).map(ownerOf);
    const ownsAll = [...scopeOf(play).people, ...touched].every(sender.owns);
    if (request.askGm || !ownsAll) return { reply: refusal("needsGm") };
    const [other] = compact(touched.map((doc) => store.otherWriterOf(doc)));
    if (other) return { reply: refusal("otherOwnerWrites", other) };
  }

  // The queue never waits for a sender's own dice: the request goes back to them, and comes again.
  const rollsByHand = request.ownDice && mode !== "blind" && sender.mayRollByHand;
  const isByHand = ({ who }: DiceRequest): boolean => rollsByHand && sender.owns(who);
  const step = preview.refused
    ? { result: preview }
    : await rollThrough(dice, rulesOf(store, world, play), store, { isByHand });
  if ("wanted" in step) return step;
  const outcome = step.result;
  if (!outcome.refused) {
    return { change: changeFrom(store, loaded, outcome, { ...play, id, ahead }), after: outcome.world };
  }
  if (!request.askGm || !isWaivable(outcome.refused.reason)) return { reply: { kind: "refused", ...outcome.refused } };
  const pleas = [{ commands, fight: world.fight?.id, round, refused: outcome.refused }];
  const data = { ...blankCard(store, id, commands, ahead), pleas };
  const card = { id: store.newId(), data, world, dice, mode: "gm", sender: sender.id } as const;
  return { change: { request: id, patches: [], card }, after: world };
}
