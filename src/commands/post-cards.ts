// Turns the engine's cards into chat messages: who is on them, who may read them and whose they are.

import type { CardData } from "../engine/card.ts";
import type { Mode } from "../engine/request.ts";
import type { NewCard, Rolled } from "../engine/store.ts";
import { actorAt, gmIds, tokenOf } from "../helpers/lookup.ts";
import { nameAt } from "../helpers/names.ts";
import { CardReader, isHidden, ONLOOKER, partiesTo, subjectOf } from "../helpers/privacy.ts";
import { readOnce } from "../helpers/read-once.ts";
import { SYSTEM } from "../helpers/system.ts";
import { t } from "../helpers/text.ts";
import { peopleIn } from "../rules/commands.ts";
import { fromStored, isOutcome, type GameEvent } from "../rules/events.ts";
import { jsonCopy } from "../rules/plain.ts";
import { gmCards } from "./card-log.ts";
import { writersOptions } from "./election.ts";

function castOf({ data, world }: NewCard): CardData["cast"] {
  const rollers = data.events.flatMap(({ sums = [] }) => sums.map(({ who }) => who));
  const inAppeals = data.pleas.flatMap(({ commands, refused }) => [...commands.flatMap(peopleIn), refused.who ?? ""]);
  return [...new Set([...data.events.flatMap(partiesTo), ...rollers, ...inAppeals])].flatMap((id) => {
    const [name, person] = [nameAt(id), world.people.get(id)];
    return name === undefined
      ? []
      : [{ id, party: false, ...(person && subjectOf(person)), name, hidden: isHidden(id) }];
  });
}

interface Audience {
  whisper: string[];
  blind: boolean;
}

/** The writer is every card's author, so whoever asked for a private one has to be named among its readers. */
export function audienceFor(mode: Mode, sender: string): Audience {
  const gms = gmIds();
  const readers = { public: [], gm: [...gms, sender], blind: gms, self: [sender] };
  return { whisper: [...new Set(readers[mode])], blind: mode === "blind" };
}

/** A parry's card is as private as the blow that it answers. A card about nobody but the hidden is the GM's. */
function audienceOf({ data, mode, sender }: NewCard, onlooker: CardReader): Audience {
  const first = data.began === data.serial ? undefined : gmCards().since(data.began).at(-1);
  const blow = first?.serial === data.began ? game.messages.get(first.id) : undefined;
  if (blow && blow.whisper.length > 0) return { whisper: [...blow.whisper].map(String), blind: blow.blind };
  const news = data.events.filter(({ type }) => type !== "overruled" && type !== "amended");
  const unseen = news.length > 0 && !news.some((event) => onlooker.mayRead(event));
  return audienceFor(unseen && mode === "public" ? "gm" : mode, sender);
}

/** Whoever rolls in, declares or acts in an event. A riposte is only an answer. */
function takerOfAction(event: GameEvent): string | undefined {
  if ("manoeuvre" in event && event.manoeuvre === "riposte") return undefined;
  return event.type === "rolledIn" || event.type === "declared" || event.type === "acted" || isOutcome(event)
    ? event.who
    : undefined;
}

/** Whose card it is: nobody's, if several people roll in, declare or act on it. Loot's is the taker's. */
function leadOf({ data: { events, pleas } }: NewCard): string {
  const [first] = events;
  if (first?.how === "taken") return events.every(({ target }) => target === first.target) ? (first.target ?? "") : "";
  const shared = fromStored(events).some((event) => (takerOfAction(event) ?? first?.who) !== first?.who);
  return shared ? "" : (first?.who ?? pleas.flatMap(({ commands }) => commands.flatMap(peopleIn))[0] ?? "");
}

type RollOf = (rolled: Rolled) => Roll.Any;

function messageFor(card: NewCard, rollOf: RollOf): ChatMessage.CreateData {
  const cast = castOf(card);
  const onlooker = new CardReader(cast, ONLOOKER);
  const lead = leadOf(card);
  const actor = onlooker.knows(lead) ? actorAt(lead) : undefined;
  const alias = (actor && cast.find(({ id }) => id === lead)?.name) || t("system");
  const token = actor && tokenOf(actor);
  const rolls = card.dice.filter((rolled) => onlooker.maySeeRoll(rolled)).map(rollOf);
  const { sender, ticket, follows } = card;
  return {
    _id: card.id,
    type: "card",
    system: jsonCopy({ ...card.data, cast }),
    flags: { core: { canPopout: true }, [SYSTEM]: { sender, ticket, follows } },
    speaker: { alias, actor: actor?.id, token: token?.id, scene: token?.parent?.id },
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...audienceOf(card, onlooker),
  };
}

/** Posts cards in one write. Each reader's client tells their stories. */
export async function postCards(cards: readonly NewCard[], rollOf: RollOf): Promise<void> {
  const messages = readOnce(() => cards.map((card) => messageFor(card, rollOf)));
  if (messages.length > 0)
    await ChatMessage.implementation.createDocuments(messages, { keepId: true, ...writersOptions() });
}
