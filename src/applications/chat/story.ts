import type { CardData } from "../../engine/card.ts";
import { CardReader, thisUser } from "../../helpers/privacy.ts";
import { hasText, money, shortened, signed, t, word } from "../../helpers/text.ts";
import {
  EVENTS,
  fromStored,
  toStored,
  type EventOf,
  type GameEvent,
  type StoredEvent,
  type Sum,
} from "../../rules/events.ts";
import { compact } from "../../rules/plain.ts";
import { GM_ONLY } from "../../rules/state/game.ts";
import type { Term } from "../../rules/sums.ts";
import { TABLES } from "../../rules/tables.ts";
import { stanceName } from "../shared/stance.ts";
import { reasonText } from "../shared/style.ts";
import { timeText } from "../shared/time-text.ts";
import { describeTerm, dieFace, type DieFace } from "../ui/sums.ts";

/** The name of whatever a keyword stands for. A module may have renamed a save, a skill or a condition. */
function labelOf(keyword: string): string {
  const entries: Partial<Record<string, { label: string }>> = {
    ...TABLES.saves,
    ...TABLES.skills,
    ...TABLES.conditions,
  };
  const label = entries[keyword]?.label;
  if (label) return game.i18n.localize(label);
  if (hasText(`word.${keyword}`)) return word(keyword);
  return hasText(`term.${keyword}`) ? t(`term.${keyword}`) : "";
}

export interface Line {
  events: GameEvent[];
  die?: DieFace;
  sentences: { text: string; tone: string }[];
}

const isDefenseRoll = ({ purpose }: Sum): boolean => purpose === "defense" || purpose === "parry";

/** The end of a hit's sentence. */
function damageClause({ damage, sums = [] }: EventOf<"damaged">): string {
  const isArmour = ({ label }: Term): boolean => label === "armour" || label === "absorbed";
  const isStopped = damage === 0 && sums.some(({ purpose, terms }) => purpose !== "wear" && terms.some(isArmour));
  return isStopped ? t("event.stopped") : t("event.forDamage", { amount: damage });
}

/** Which of its type's sentences suits an event, given the others on its line. */
function variantOf(event: GameEvent, line: readonly GameEvent[]): string | undefined {
  if (event.type === "pools" && event.flesh === 0) return "grit";
  if (event.type === "bought" && event.payer) return "payer";
  if (event.type === "woundRecalled" && !event.target) return "chance";
  if (event.type === "timePassed" && (event.count ?? 1) > 1) return `${event.span}_several`;
  if (event.type === "wandered" && !event.name) return event.text === undefined ? "blank" : "unnamed";
  if (event.type === "wanderers" && !event.name) return "unnamed";
  if (event.type === "cameHome" && event.turns === 0) return "stayed";
  const isRiposte = event.type === "hit" && event.manoeuvre === "riposte";
  return isRiposte && line.some(({ type }) => type === "disarmed") ? "riposteDisarm" : toStored(event).how;
}

const isAfterthought = ({ type }: GameEvent): boolean => type === "outOfTurn" || type === "reasoned";

function opensLine(event: GameEvent, lead: GameEvent): boolean {
  const { opensLine: opens, joins } = EVENTS[event.type];
  return opens && !(joins && "who" in event && "who" in lead && event.who === lead.who);
}

/** Tells a card's story to a reader, leaving out what they may not know. */
export class Story {
  readonly #events: GameEvent[];
  readonly #reader: CardReader;

  constructor({ cast, events }: CardData, reader = thisUser()) {
    this.#reader = new CardReader(cast, reader);
    // An event whose figures are secret is told only if it has a sentence without them.
    const mayTell = (event: StoredEvent): boolean =>
      this.#reader.mayRead(event) && (this.#reader.maySeeFigures(event) || hasText(`event.${event.type}_secret`));
    this.#events = fromStored(events.filter(mayTell));
  }

  #declaration({ action, target, words, stance }: EventOf<"declared">): string {
    const aimed =
      target && this.#reader.knows(target)
        ? t("declare.on", { action: word(action), target: this.#reader.nameOf(target) })
        : word(action);
    return compact([
      words ? t("declare.withWords", { action: aimed, words }) : aimed,
      stance && stanceName(stance),
    ]).join(", ");
  }

  /** For an event whose `how` is more than one word. */
  #how(event: GameEvent): string | undefined {
    if (event.type === "reasoned") return reasonText(event.why, event.chance);
    return event.type === "declared" ? this.#declaration(event) : undefined;
  }

  #sentence(event: GameEvent, line: readonly GameEvent[], damage: string): string {
    const reader = this.#reader;
    const stored = toStored(event);
    const { type, who, target, how = "", item, amount, against, unit } = stored;
    const isUnseen = !reader.knows(who) && hasText(`event.${type}_unseen`);
    const variant = isUnseen ? "unseen" : reader.maySeeFigures(stored) ? variantOf(event, line) : "secret";
    const time = unit && amount !== undefined ? timeText(amount, unit) : "";
    return t(hasText(`event.${type}_${variant}`) ? `event.${type}_${variant}` : `event.${type}`, {
      who: reader.nameOf(who),
      target: reader.nameOf(target),
      how: this.#how(event) ?? labelOf(how),
      item: (reader.knows(who) && shortened(item ?? t("fists"))) || t("something"),
      amount,
      against,
      price: money(amount ?? 0),
      signed: signed(amount ?? 0),
      time,
      lasts: time && t("event.forTime", { time }),
      damage,
    });
  }

  /** A player's own words, or a table's. Those of a declaration are part of its sentence. */
  #quotation(event: GameEvent): Line["sentences"] {
    const { type, who, words } = toStored(event);
    const isTold = words && type !== "declared" && this.#reader.knows(who);
    return isTold ? [{ text: t("event.words", { words }), tone: "quoted" }] : [];
  }

  #line(events: GameEvent[]): Line {
    const [first] = events;
    // A hit and its damage read as one sentence.
    const damaged = first?.type === "hit" ? events.find((event) => event.type === "damaged") : undefined;
    const damage = damaged ? damageClause(damaged) : "";
    const dice = first?.sums?.filter(
      (sum) => this.#reader.maySeeRoll(sum) && sum.faces.length === 1 && !isDefenseRoll(sum),
    );
    // Of a night's saves, it is the last that kills.
    const lead = dice?.at(first?.type === "succumbed" ? -1 : 0);
    const toneOf = ({ type }: GameEvent, index: number): string => EVENTS[type].tone ?? (index === 0 ? "lead" : "");
    return {
      events,
      die: lead && dieFace(lead.sides, lead.natural),
      sentences: events
        .filter((event) => event !== damaged)
        .sort((a, b) => Number(isAfterthought(a)) - Number(isAfterthought(b)))
        .flatMap((event, index) => [
          { text: this.#sentence(event, events, damage), tone: toneOf(event, index) },
          ...this.#quotation(event),
        ]),
    };
  }

  get lines(): Line[] {
    const groups: GameEvent[][] = [];
    for (const event of this.#events) {
      const [lead] = groups.at(-1) ?? [];
      if (!lead || opensLine(event, lead)) groups.push([]);
      groups.at(-1)?.push(event);
    }
    return groups.map((events) => this.#line(events));
  }

  /** Every die and every modifier. */
  get sums(): object[] {
    return this.#events
      .flatMap(({ sums = [] }) => sums)
      .filter((sum) => this.#reader.maySeeRoll(sum))
      .map(({ who, purpose, sides, faces, terms, total }) => ({
        label:
          who && who !== GM_ONLY
            ? t("sum.label", { who: this.#reader.nameOf(who), purpose: t(`purpose.${purpose}`) })
            : t(`purpose.${purpose}`),
        dice: faces.map((face) => dieFace(sides, face)),
        terms: terms.map(describeTerm).join(", "),
        total,
      }));
  }
}
