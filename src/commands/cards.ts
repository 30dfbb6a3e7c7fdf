import { CardData, CardHead } from "../engine/card.ts";
import { remembered } from "../helpers/read-once.ts";
import { read } from "../rules/state/repair.ts";

export const isCard = (message: ChatMessage): boolean => message.type === "card";

/** Only the author and GMs can change a message, so what a GM wrote can be trusted. */
export const isGmCard = (message: ChatMessage): boolean => isCard(message) && message.author?.isGM === true;

export const headOf = (message: ChatMessage): CardHead => ({
  ...read(CardHead, message._source.system),
  id: message.id ?? "",
});

export const cardOf = remembered((message: ChatMessage): CardData => read(CardData, message._source.system));
