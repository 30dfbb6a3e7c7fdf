import { CardData, CardHead } from "../engine/card.ts";
import type { Mode } from "../engine/request.ts";
import type { NewCard, Rolled } from "../engine/store.ts";
import { actorAt, gmIds, tokenOf } from "../helpers/lookup.ts";
import { nameAt } from "../helpers/names.ts";
import { CardReader, isHidden, ONLOOKER, partiesTo, subjectOf } from "../helpers/privacy.ts";
import { SYSTEM } from "../helpers/system.ts";
import { t } from "../helpers/text.ts";
import { peopleIn } from "../rules/commands.ts";
import { fromStored, isOutcome, type GameEvent } from "../rules/events.ts";
import { jsonCopy } from "../rules/plain.ts";
import { read } from "../rules/state/repair.ts";

export const isCard = (message: ChatMessage): boolean => message.type === "card";

/** Only the author and GMs can change a message, so what a GM wrote can be trusted. */
export const isGmCard = (message: ChatMessage): boolean => isCard(message) && message.author?.isGM === true;

export const headOf = (message: ChatMessage): CardHead => ({
  ...read(CardHead, message._source.system),
  id: message.id ?? "",
});

export const cardOf = (message: ChatMessage): CardData => read(CardData, message._source.system);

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
  const blow =
    data.began === data.serial
      ? undefined
      : game.messages.find((each) => isGmCard(each) && headOf(each).serial === data.began);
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

/** Whose card it is: nobody's, if several people roll in, declare or act on it. */
function leadOf({ data: { events, pleas } }: NewCard): string {
  const [first] = events;
  const shared = fromStored(events).some((event) => (takerOfAction(event) ?? first?.who) !== first?.who);
  return shared ? "" : (first?.who ?? pleas.flatMap(({ commands }) => commands.flatMap(peopleIn))[0] ?? "");
}

/** Posts a card. Each reader's client tells its story. */
export async function postCard(card: NewCard, rollOf: (rolled: Rolled) => Roll.Any): Promise<string | undefined> {
  const cast = castOf(card);
  const onlooker = new CardReader(cast, ONLOOKER);
  const lead = leadOf(card);
  const actor = onlooker.knows(lead) ? actorAt(lead) : undefined;
  const alias = (actor && cast.find(({ id }) => id === lead)?.name) || t("system");
  const token = actor && tokenOf(actor);
  const rolls = card.dice.filter((rolled) => onlooker.maySeeRoll(rolled)).map(rollOf);
  const message = await ChatMessage.implementation.create({
    type: "card",
    system: jsonCopy({ ...card.data, cast }),
    flags: { core: { canPopout: true }, [SYSTEM]: { sender: card.sender } },
    speaker: { alias, actor: actor?.id, token: token?.id, scene: token?.parent?.id },
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...audienceOf(card, onlooker),
  });
  return message?.id;
}
