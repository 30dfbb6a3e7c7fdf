// The decisions that a card puts before this user.

import { explain } from "../../commands/act.ts";
import { cardOf, headOf, isGmCard } from "../../commands/cards.ts";
import type { CardData } from "../../engine/card.ts";
import { combatAt, combatOf } from "../../helpers/lookup.ts";
import { isMine } from "../../helpers/privacy.ts";
import { actorsAt } from "../../helpers/snapshot.ts";
import { stateAround } from "../../helpers/targets.ts";
import { hasWord, t, word } from "../../helpers/text.ts";
import { peopleIn, type Command } from "../../rules/commands.ts";
import { reactionsContext, type ReactionsContext } from "../shared/reactions.ts";
import type { Line } from "./story.ts";

export interface LineOffers {
  reactions?: ReactionsContext;
  /** An attack rolled with no target, which can still be applied. */
  swing?: { who: string; id: string };
}

/** A player's request that the GM overrule a refusal. */
export interface PleaContext {
  text: string;
  /** It has been neither granted nor overtaken by the fight. */
  isOpen: boolean;
  mayGrant: boolean;
}

interface Blow {
  type: "threatens" | "miss";
  who: string;
  target: string;
}

/** Whether a card is the last to tell of such a blow between the same two. */
function isLatest(message: ChatMessage, { type, who, target }: Blow): boolean {
  const tellsOfIt = (card: ChatMessage): boolean =>
    cardOf(card).events.some((event) => event.type === type && event.who === who && event.target === target);
  return (
    message ===
    game.messages.contents.findLast((each) => isGmCard(each) && headOf(each).status === "applied" && tellsOfIt(each))
  );
}

/** Parries and ripostes wait on the Combat. A card shows only the one that answers its own blow. */
function reactionsTo(message: ChatMessage, blow: Blow): ReactionsContext | undefined {
  const now = isGmCard(message) && stateAround(blow.target);
  if (!now) return undefined;
  const all = reactionsContext(now.world, now.person);
  const parry = blow.type === "threatens" ? all.parry : undefined;
  const ripostes = all.ripostes.filter(({ against }) => blow.type === "miss" && against === blow.who);
  return (parry || ripostes.length > 0) && isLatest(message, blow) ? { ...all, parry, ripostes } : undefined;
}

export function offersOn(message: ChatMessage, { events: [event] }: Line): LineOffers {
  if (event?.type === "threatens" || event?.type === "miss") return { reactions: reactionsTo(message, event) };
  if (event?.type !== "swung" || !isMine(event.who)) return {};
  const unspent = stateAround(event.who)?.person.swings.some(({ swing }) => swing === event.swing);
  return unspent ? { swing: { who: event.who, id: event.swing } } : {};
}

/** Granting a plea is a request with this id, so that two GMs grant it once. */
export const pleaRequestId = (message: ChatMessage): string => `plea-${message.id}`;

const keywordOf = (command: Command): string =>
  command.type === "attack" ? command.manoeuvre : command.type === "series" ? command.form : command.type;

export function pleasOn(message: ChatMessage, { pleas }: CardData): PleaContext[] {
  return (isGmCard(message) ? pleas : []).map(({ commands, refused, fight, round }) => {
    const combat = fight ? combatAt(fight) : combatOf(actorsAt(commands.flatMap(peopleIn)));
    const hasLapsed = round !== undefined && round !== (combat?.round ?? 0);
    const granted = game.messages.some((each) => isGmCard(each) && headOf(each).request === pleaRequestId(message));
    const how = commands.map(keywordOf).filter(hasWord).map(word).join(", ") || word("other");
    const state = granted ? "granted" : hasLapsed ? "lapsed" : "plea";
    const text = t(`prompt.${state}`, { how, why: explain(refused) });
    return { text, isOpen: state === "plea", mayGrant: game.user.isGM && state === "plea" };
  });
}
