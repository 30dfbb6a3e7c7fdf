// A GM changes a blow on its card, or draws again from a table. The card is taken back, and played again on the dice that it had.
import { blowsBy, isBlow, type Amendment, type Blow } from "../rules/combat/amendments.ts";
import { TABLE_FOR } from "../rules/combat/gambit-results.ts";
import type { DiceRequest } from "../rules/dice.ts";
import { fromStored, type GameEvent } from "../rules/events.ts";
import { canDrawFrom } from "../rules/roll-tables.ts";
import type { CardHead, Play } from "./card.ts";
import { commitOne } from "./commit.ts";
import type { Line } from "./line.ts";
import { changeFrom, load, rulesOf, scopeOf } from "./play.ts";
import { rollThrough } from "./replay.ts";
import { refusal, type AmendRequest, type RedrawRequest, type Reply } from "./request.ts";
import type { Rolled, Store } from "./store.ts";
import { takeBackFrom } from "./undo.ts";

/** Names each die by its purpose and by the attack roll that it follows, so that one blow never takes another's. */
function namesOf(dice: readonly DiceRequest[]): string[] {
  const counts = new Map<string, number>();
  const numbered = (name: string): string => `${name} ${counts.set(name, (counts.get(name) ?? 0) + 1).get(name)}`;
  let blow = "";
  return dice.map(({ who, purpose, count, sides }) => {
    if (purpose === "attack") blow = numbered(who);
    return numbered([blow, who, purpose, count, sides].join());
  });
}

/** Plays a blow's card, and then the answers to its parries for as long as they still apply. */
async function playAgain(line: Line, id: string, plays: readonly Play[]): Promise<Reply> {
  const { store } = line;
  const old = plays.flatMap(({ dice }) => dice);
  const facesByName = new Map(namesOf(old).map((name, index) => [name, old[index]?.faces]));
  const used: Rolled[] = [];
  let reply = refusal("nothingToAmend");
  for (const [index, play] of plays.entries()) {
    const loaded = await load(store, scopeOf(play));
    const dice: Rolled[] = [];
    const kept = (wanted: DiceRequest): number[] | undefined =>
      facesByName.get(namesOf([...used, ...dice, wanted]).at(-1) ?? "");
    const step = await rollThrough(dice, rulesOf(store, loaded.world, play), store, { kept });
    if ("wanted" in step) break;
    const outcome = step.result;
    if (outcome.refused) return index > 0 ? reply : { kind: "refused", ...outcome.refused };
    const request = index > 0 ? `${id}-${index}` : id;
    reply = await commitOne(line, changeFrom(store, loaded, outcome, { ...play, dice, id: request }));
    if (reply.kind !== "done") break;
    used.push(...dice);
  }
  return reply;
}

/** A blow that can be changed, and the card on which it was rolled. For the first on a parry's card, that is the card before. */
export function findBlow(
  store: Store,
  id: string,
  { who, nth }: Pick<Amendment, "who" | "nth">,
): { card: CardHead; play: Play; nth: number; blow: Blow } | undefined {
  const named = store.index.get(id);
  if (named?.status !== "applied") return undefined;
  const applied = store.index.appliedSince(named.began);
  const eventsOn = (card: CardHead): GameEvent[] => fromStored(store.readCard(card.id).events);
  const isAnswer = named.began !== named.serial && nth === 0 && eventsOn(named).find(isBlow)?.who === who;
  const card = isAnswer ? applied.find(({ began, serial }) => began === named.began && serial < named.serial) : named;
  if (!card) return undefined;
  const blows = blowsBy(eventsOn(card), who);
  const index = isAnswer ? blows.length - 1 : nth;
  const [[play], blow] = [store.readCard(card.id).plays, blows[index]];
  return play && blow && { card, play, nth: index, blow };
}

export async function amend(line: Line, request: AmendRequest, sender: string): Promise<Reply> {
  const { store } = line;
  const found = findBlow(store, request.amend, request.blow);
  if (!found) return refusal("nothingToAmend");
  const { card, play, nth } = found;
  const blow = { ...request.blow, nth };
  const answers = store.index
    .appliedSince(card.serial)
    .filter(({ began, serial }) => began === card.began && serial > card.serial)
    .toReversed()
    .flatMap(({ id }) => store.readCard(id).plays);

  const takenBack = await takeBackFrom(line, card, request.force, sender);
  if (takenBack.kind !== "done") return takenBack;
  const earlier = play.amendments.findLast((change) => change.who === blow.who && change.nth === nth);
  const amendments = [...play.amendments, { ...blow, target: blow.target || (earlier?.target ?? "") }];
  const reply = await playAgain(line, request.id, [{ ...play, amendments }, ...answers]);
  // A change that the rules refuse must not cost the blow.
  if (reply.kind === "refused") await playAgain(line, store.newId(), [play, ...answers]);
  return reply;
}

export async function redraw(line: Line, request: RedrawRequest, sender: string): Promise<Reply> {
  const { store } = line;
  const card = store.index.get(request.redraw);
  const [play] = card?.status === "applied" ? store.readCard(card.id).plays : [];
  if (!card || !play?.dice.some(({ purpose }) => purpose === "table")) return refusal("nothingToRedraw");
  // A card that has been taken back cannot be played again without its table.
  const { world } = await load(store, scopeOf(play));
  for (const event of fromStored(store.readCard(card.id).events)) {
    if (event.type !== "drew") continue;
    const table = world.tables?.[TABLE_FOR[event.outcome]];
    if (!table) return { kind: "refused", reason: "noTable" };
    if (!canDrawFrom(table)) return { kind: "refused", reason: "emptyTable", item: table.name };
  }
  const takenBack = await takeBackFrom(line, card, request.force, sender);
  if (takenBack.kind !== "done") return takenBack;
  return playAgain(line, request.id, [{ ...play, dice: play.dice.filter(({ purpose }) => purpose !== "table") }]);
}
