// The decisions that a card puts before this user.

import { explain } from "../../commands/act.ts";
import { gmCards } from "../../commands/card-log.ts";
import { cardOf, isGmCard } from "../../commands/cards.ts";
import type { CardData } from "../../engine/card.ts";
import { combatAt, combatOf } from "../../helpers/lookup.ts";
import { isMine } from "../../helpers/privacy.ts";
import { remembered } from "../../helpers/read-once.ts";
import { actorsAt, gameStateFor } from "../../helpers/snapshot.ts";
import { stateAround } from "../../helpers/targets.ts";
import { hasWord, t, word } from "../../helpers/text.ts";
import { isDead } from "../../rules/body/health.ts";
import { TABLE_FOR } from "../../rules/combat/gambit-results.ts";
import { peopleIn, type Command } from "../../rules/commands.ts";
import type { EventOf } from "../../rules/events.ts";
import type { TableSlug } from "../../rules/roll-tables.ts";
import { gambitContext, type GambitContext } from "../shared/gambit.ts";
import { reactionsContext, type ReactionsContext } from "../shared/reactions.ts";
import type { Line } from "./story.ts";

export interface LineOffers {
  reactions?: ReactionsContext;
  /** An attack rolled with no target, which can still be applied. */
  swing?: { who: string; id: string };
  /** The same for a power. `who` is blank for a hazard. */
  power?: { who: string; id: string };
  gambit?: GambitContext;
  /** For the GM: a wound that could be made lasting, by its place among its bearer's. */
  wound?: { who: string; index: number; among: number };
  /** For the GM: the table that a price or a fumble was drawn from. */
  table?: TableSlug;
}

/** A player's request that the GM overrule a refusal. */
export interface PleaContext {
  text: string;
  /** It has been neither granted nor overtaken by the fight. */
  isOpen: boolean;
  mayGrant: boolean;
}

/** In cards. An offer lasts one round, so a card that is further back than this has none. */
const LONGEST_ROUND = 500;

interface Blow {
  type: "threatens" | "miss";
  who: string;
  target: string;
}

const keyOf = ({ type, who, target }: { type: string; who?: string; target?: string }): string =>
  [type, who, target].join();

/** The blows on the cards that have been carried out since one. Nothing if that is too old for its offers to stand. */
const blowsAfter = remembered((message: ChatMessage): Set<string> | undefined => {
  const { serial } = cardOf(message);
  if (gmCards().ageOf(serial) > LONGEST_ROUND) return undefined;
  const later = gmCards()
    .appliedSince(serial + 1)
    .flatMap(({ id }) => game.messages.get(id) ?? []);
  return new Set(later.flatMap((card) => cardOf(card).events.map(keyOf)));
});

const reactionsOf = remembered((who: string): ReactionsContext | undefined => {
  const now = stateAround(who);
  return now && reactionsContext(now.world, now.person);
});

/** Parries and ripostes wait on the Combat. A card shows only the one that answers its own blow. */
function reactionsTo(message: ChatMessage, blow: Blow): ReactionsContext | undefined {
  const all = isGmCard(message) && reactionsOf(blow.target);
  if (!all) return undefined;
  const parry = blow.type === "threatens" ? all.parry : undefined;
  const ripostes = all.ripostes.filter(({ against }) => blow.type === "miss" && against === blow.who);
  const isLatest = (): boolean => blowsAfter(message)?.has(keyOf(blow)) === false;
  return (parry || ripostes.length > 0) && isLatest() ? { ...all, parry, ripostes, gambit: undefined } : undefined;
}

/** A hazard's roll is kept only on its card, and so can be applied again. */
function mayApply(message: ChatMessage, { who, id }: EventOf<"powerRolled">): boolean {
  if (!who) return game.user.isGM && isGmCard(message) && ["told", "applied"].includes(cardOf(message).status);
  return isMine(who) && stateAround(who)?.person.rolledPowers.some((rolled) => rolled.id === id) === true;
}

function gambitOn({ who, target, gambit: id }: EventOf<"success" | "partial" | "fumble">): GambitContext | undefined {
  const world = isMine(who) && gameStateFor(actorsAt([who, target]));
  const person = world && world.people.get(who);
  const gambit = person && person.gambits.find((each) => each.id === id);
  return gambit ? gambitContext(world, person, gambit) : undefined;
}

/** The offer stands until the wound has been treated. After that it is made on the sheet. */
function woundOn({ who, place }: EventOf<"wounded">): LineOffers["wound"] {
  const person = stateAround(who)?.person;
  const index = person?.wounds.findLastIndex((wound) => wound.place === place) ?? -1;
  const wound = person?.wounds[index];
  return wound && !wound.lasting && !wound.treated && !isDead(person)
    ? { who, index, among: person.wounds.length }
    : undefined;
}

function rulingsOn({ events }: Line): Pick<LineOffers, "wound" | "table"> {
  const [wounded, drew] = [events.find((each) => each.type === "wounded"), events.find((each) => each.type === "drew")];
  return { wound: wounded && woundOn(wounded), table: drew && TABLE_FOR[drew.outcome] };
}

export function offersOn(message: ChatMessage, line: Line, card: CardData): LineOffers {
  const mayRule = game.user.isGM && isGmCard(message) && card.status === "applied";
  return { ...nextStepOn(message, line, card), ...(mayRule && rulingsOn(line)) };
}

function nextStepOn(message: ChatMessage, { events }: Line, { status }: CardData): LineOffers {
  const rolled = events.find((event) => event.type === "powerRolled");
  if (rolled) return mayApply(message, rolled) ? { power: { who: rolled.who ?? "", id: rolled.id } } : {};
  const [event] = status === "applied" ? events : [];
  if (event?.type === "threatens" || event?.type === "miss") return { reactions: reactionsTo(message, event) };
  if (event?.type === "success" || event?.type === "partial" || event?.type === "fumble")
    return { gambit: gambitOn(event) };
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
    const granted = gmCards().forRequest(pleaRequestId(message)) !== undefined;
    const how = commands.map(keywordOf).filter(hasWord).map(word).join(", ") || word("other");
    const state = granted ? "granted" : hasLapsed ? "lapsed" : "plea";
    const text = t(`prompt.${state}`, { how, why: explain(refused) });
    return { text, isOpen: state === "plea", mayGrant: game.user.isGM && state === "plea" };
  });
}
