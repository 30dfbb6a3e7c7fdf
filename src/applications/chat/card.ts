import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { gmCards } from "../../commands/card-log.ts";
import { cardOf, isGmCard } from "../../commands/cards.ts";
import { drawAgain, undo } from "../../commands/corrections.ts";
import { writesOf } from "../../commands/pending-writes.ts";
import { isUnfinished } from "../../engine/card-index.ts";
import type { CardData } from "../../engine/card.ts";
import { victimsOf } from "../../helpers/aim.ts";
import { selectedActors } from "../../helpers/lookup.ts";
import { readOnce } from "../../helpers/read-once.ts";
import { editTable } from "../../helpers/roll-tables.ts";
import { targetsOf } from "../../helpers/targets.ts";
import { t, warn } from "../../helpers/text.ts";
import { isBlow } from "../../rules/combat/amendments.ts";
import type { CommandInput } from "../../rules/commands.ts";
import { fromStored } from "../../rules/events.ts";
import { groupBy } from "../../rules/plain.ts";
import { TABLE_SLUGS } from "../../rules/roll-tables.ts";
import { COMBAT_ACTIONS } from "../shared/combat-actions.ts";
import { actorUuidOf, bindActions, type Actions } from "../ui/actions.ts";
import { dataOf, findEverywhere } from "../ui/dom.ts";
import { morph } from "../ui/morph.ts";
import { renderElement } from "../ui/templates.ts";
import { askToAmend } from "./amend-dialog.ts";
import { CRAWL_ACTIONS, crawlOffersOn, type CrawlOffers } from "./crawl-offers.ts";
import { offersOn, pleaRequestId, pleasOn, type LineOffers, type PleaContext } from "./offers.ts";
import { quietRunOf, type QuietRun } from "./quiet-turns.ts";
import { Story, type Line } from "./story.ts";

interface CardContext {
  status: string;
  lines: (Line & LineOffers & { amend?: { who: string; nth: number } })[];
  pleas: PleaContext[];
  sums: object[];
  unfolded: boolean;
  /** What is stamped on a card that has not simply been carried out. */
  stamp?: string;
  mayUndo: boolean;
  crawl?: CrawlOffers;
  quiet?: Omit<QuietRun, "events">;
}

/** The ids of cards whose buttons come and go with the state of a fight. */
const live = new Set<string>();
/** The cards whose sums this user has unfolded. */
const unfolded = new WeakSet<ChatMessage>();

const messageOf = (target: HTMLElement): ChatMessage | undefined => game.messages.get(dataOf(target, "card-id") ?? "");

/** The hazards that a card rolled for nobody, as they would strike these people on the same dice. */
function hazardsOn({ plays, events }: CardData, people: string[]): CommandInput[] {
  const rolls = fromStored(events)
    .filter((event) => event.type === "powerRolled")
    .filter(({ who }) => !who);
  return plays
    .flatMap(({ commands }) => commands)
    .filter((command) => command.type === "hazard")
    .filter((hazard) => hazard.people.length === 0)
    .map((hazard, index) => ({
      ...hazard,
      people,
      totals: { amount: rolls[index]?.amount, levels: rolls[index]?.levels },
    }));
}

const CARD_ACTIONS = {
  async undoCard(_event, target) {
    await undo(dataOf(target, "card-id"));
  },

  async amendBlow(_event, target) {
    await askToAmend(dataOf(target, "card-id") ?? "", actorUuidOf(target), Number(target.dataset["nth"]));
  },

  async drawAgain(_event, target) {
    await drawAgain(dataOf(target, "card-id") ?? "");
  },

  async editTable(_event, target) {
    await editTable(v.parse(v.picklist(TABLE_SLUGS), target.dataset["table"]));
  },

  async makeLasting(_event, target) {
    const [index, among] = [Number(target.dataset["index"]), Number(target.dataset["among"])];
    await act({ type: "setWound", who: actorUuidOf(target), index, among, wound: { lasting: true } });
  },

  /** Brings an attack that was rolled with no target against this user's target, or else the selected token. */
  async applySwing(_event, button) {
    const who = actorUuidOf(button);
    const target = [...targetsOf(who), ...selectedActors().map(({ uuid }) => uuid)].find((id) => id !== who);
    if (target) await act({ type: "applySwing", who, swing: button.dataset["swing"] ?? "", target });
    else warn(t("notice.targetFirst"));
  },

  /** Brings a power that was rolled with no target against the selected tokens, or else this user's targets. */
  async applyPower(_event, button) {
    const [who, message] = [actorUuidOf(button), messageOf(button)];
    const targets = victimsOf(who).map(({ uuid }) => uuid);
    if (targets.length === 0) warn(t("notice.targetFirst"));
    else if (who) await act({ type: "applyPower", who, roll: button.dataset["roll"] ?? "", targets });
    else if (message && isGmCard(message)) await act(hazardsOn(cardOf(message), targets));
  },

  /** The writer wrote the plea, after checking that the player could have sent its commands, so the GM can trust it. */
  async grantPlea(_event, target) {
    const message = messageOf(target);
    const plea = message && isGmCard(message) && cardOf(message).pleas[Number(target.dataset["index"])];
    if (plea)
      await act([...plea.commands], { id: pleaRequestId(message), fight: plea.fight, round: plea.round, anyway: true });
  },
} satisfies Actions;

/** Every card is unfinished for a moment. That is only news once it has stalled. */
function stampOn({ id }: ChatMessage, { status }: CardData): string | undefined {
  if (gmCards().voided.has(id ?? "")) return t("card.void");
  if (isUnfinished({ status })) return writesOf(id) ? undefined : t("card.applying");
  return status === "undone" || status === "failed" ? t(`card.${status}`) : undefined;
}

function cardContext(message: ChatMessage): CardContext {
  const card = cardOf(message);
  const { status } = card;
  const quiet = quietRunOf(message);
  const story = new Story({ ...card, events: quiet?.events ?? card.events });
  const { lines } = story;
  const mayUndo = game.user.isGM && isGmCard(message) && status === "applied";
  const blows = mayUndo && card.plays.length > 0 ? lines.flatMap(({ events }) => events).filter(isBlow) : [];
  const byAttacker = groupBy(blows, ({ who }) => who);
  const amendOn = ({ events: [first] }: Line): { who: string; nth: number } | undefined => {
    if (!first || !isBlow(first)) return undefined;
    const nth = byAttacker.get(first.who)?.indexOf(first);
    return nth === undefined ? undefined : { who: first.who, nth };
  };
  return {
    status,
    lines: lines.map((line) => ({
      ...line,
      amend: amendOn(line),
      ...offersOn(message, line, card),
    })),
    pleas: pleasOn(message, card),
    sums: story.sums,
    unfolded: unfolded.has(message),
    stamp: stampOn(message, card),
    mayUndo,
    crawl: crawlOffersOn(message),
    quiet: quiet && { isFolded: quiet.isFolded, isOpen: quiet.isOpen },
  };
}

function contextFor(message: ChatMessage): CardContext {
  const context = cardContext(message);
  const hasOffers = context.lines.some(
    ({ reactions, swing, gambit, wound, power }) => reactions ?? swing ?? gambit ?? wound ?? power?.who,
  );
  const { pleas, crawl, quiet } = context;
  if (hasOffers || crawl || quiet?.isOpen || pleas.some(({ isOpen }) => isOpen)) reviveCard(message.id);
  return context;
}

/** What each card in the page was drawn from, so that one which has not changed is left alone. */
const drawnFrom = new WeakMap<HTMLElement, string>();

const renderStory = (context: CardContext): Promise<HTMLElement> => renderElement("chat/card", context, "nb-story");

export async function renderCard(message: ChatMessage): Promise<HTMLElement> {
  const context = readOnce(() => contextFor(message));
  const element = await renderStory(context);
  drawnFrom.set(element, JSON.stringify(context));
  element.dataset["cardId"] = message.id ?? "";
  bindActions(element, { ...COMBAT_ACTIONS, ...CRAWL_ACTIONS, ...CARD_ACTIONS });
  const details = element.querySelector("details");
  details?.addEventListener("toggle", () => unfolded[details.open ? "add" : "delete"](message));
  return element;
}

/** Has a card looked at again in the next refresh. An undo can bring an old offer back. */
export function reviveCard(id: string | null | undefined): void {
  if (id) live.add(id);
}

/** Renders again each card whose buttons may have come or gone. */
export async function refreshCards(): Promise<void> {
  const messages = [...live].flatMap((id) => game.messages.get(id) ?? []);
  live.clear();
  const cards = readOnce(() => messages.map((message) => ({ id: message.id, context: contextFor(message) })));
  for (const { id, context } of cards) {
    const source = JSON.stringify(context);
    for (const shown of findEverywhere(`[data-card-id="${id}"]`).filter((each) => drawnFrom.get(each) !== source)) {
      drawnFrom.set(shown, source);
      morph(shown, await renderStory(context));
    }
  }
}
