import { cardOf } from "../commands/cards.ts";
import { diceHaveLanded } from "../helpers/falling-dice.ts";
import { actorAt, tokensOf } from "../helpers/lookup.ts";
import { CardReader } from "../helpers/privacy.ts";
import { signed, t } from "../helpers/text.ts";
import { EVENT_TYPES, EVENTS, type StoredEvent } from "../rules/events.ts";
import { compact, sumOf } from "../rules/plain.ts";

const COLOURS = { harm: 0xff5a4f, healing: 0x8fe08a, wear: 0xf5eedd };
const FLOATING = EVENT_TYPES.filter((type) => EVENTS[type].floats);

/** All that one card has done to someone rises from their token as one text. */
function float(who: string, events: StoredEvent[], reader: CardReader): void {
  const shown = events.filter((event) => reader.maySeeFigures(event));
  const change = sumOf(shown, ({ type, amount = 0 }) => (EVENTS[type].sign ?? 0) * amount);
  const news = FLOATING.filter((type) => events.some((event) => event.type === type)).map((type) => t(`float.${type}`));
  const text = compact([change !== 0 && signed(change), ...news]).join("\n");
  const actor = text ? actorAt(who) : undefined;
  for (const { object: token } of actor ? tokensOf(actor) : []) {
    if (!token?.visible) continue;
    void canvas.interface?.createScrollingText(token.center, text, {
      anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
      fontSize: 28,
      fill: change < 0 ? COLOURS.harm : change > 0 ? COLOURS.healing : COLOURS.wear,
      stroke: 0x000000,
      strokeThickness: 4,
    });
  }
}

export function registerFloatingText(): void {
  Hooks.on("notched-blades.acted", async (events, card) => {
    await diceHaveLanded(card);
    const reader = new CardReader(cardOf(card).cast);
    for (const who of new Set(events.flatMap((event) => event.who ?? []))) {
      const own = events.filter((event) => event.who === who);
      if (reader.knows(who)) float(who, own, reader);
    }
  });
}
