// What a reader may know of a name, a figure or a word. Every card, row, tooltip, window and floating text asks here.
import type { CardData } from "../engine/card.ts";
import type { Purpose } from "../rules/dice.ts";
import type { EventType, StoredEvent } from "../rules/events.ts";
import { compact } from "../rules/plain.ts";
import type { ActorState } from "../rules/state/actor.ts";
import type { RolledAttack } from "../rules/state/attack.ts";
import { GM_ONLY } from "../rules/state/game.ts";
import type { Sum } from "../rules/sums.ts";
import { actorAt, combatantOf, combatOf, documentAt, isInPlay, tokensOf } from "./lookup.ts";
import { nameAt } from "./names.ts";
import { remembered } from "./read-once.ts";
import { tableSettings } from "./settings.ts";
import { t } from "./text.ts";

/** Whom something is shown to. */
export interface Reader {
  isGM: boolean;
  owns: (id: string) => boolean;
}

export const isMine = (id: string): boolean => game.user.isGM || actorAt(id)?.isOwner === true;

export const thisUser = (): Reader => ({ isGM: game.user.isGM, owns: isMine });

/** A player who owns nobody. What they may know is no secret. */
export const ONLOOKER: Reader = { isGM: false, owns: () => false };

/**
 * Whether players are to know nothing of someone. In a fight that goes by their row, and on a scene in play by their
 * token. Anyone else has been met only if some player may look at their sheet.
 */
export const isHidden = remembered((id: string): boolean => {
  const actor = documentAt(id);
  if (!(actor instanceof Actor)) return !(actor instanceof Combatant) || actor.hidden;
  const combat = combatOf([actor]);
  const row = combatantOf(combat, actor);
  if (row && (combat?.started || row.hidden || !row.token)) return row.hidden;
  const tokens = tokensOf(actor).filter(({ parent }) => isInPlay(parent));
  if (tokens.length > 0) return tokens.every(({ hidden }) => hidden);
  return !game.users.some((user) => !user.isGM && actor.testUserPermission(user, "LIMITED"));
});

export const isKnown = (id: string): boolean => isMine(id) || !isHidden(id);

/** A name that this user may see. */
export const visibleName = (id = ""): string => (isKnown(id) && nameAt(id)) || t("someone");

/** A purse, a pack and the sums of an attack are for those who could read them on the sheet. */
export const maySeeSheet = (id: string): boolean => actorAt(id)?.testUserPermission(game.user, "OBSERVER") === true;

/** As much of someone as decides who may see their figures. */
export type Subject = Omit<CardData["cast"][number], "name" | "hidden">;

export function subjectOf({ id, side, combatant }: ActorState): Subject {
  const { secret = false, stance, action } = combatant?.declaration ?? {};
  return { id, party: side === "party", guardIsSecret: secret && (stance !== 0 || action === "charge") };
}

/** Players never see a foe's Flesh or Grit. */
export const maySeeFlesh = ({ id, party }: Subject, reader = thisUser()): boolean => party || reader.owns(id);

/** A foe's saves and bonuses are hidden together with its Defense. */
export const maySeeSaves = (subject: Subject, reader = thisUser()): boolean =>
  maySeeFlesh(subject, reader) || !tableSettings().hideDefense;

/** Defense would give away a stance or a charge that was declared in private. */
export const maySeeDefense = (subject: Subject, reader = thisUser()): boolean =>
  subject.guardIsSecret ? reader.owns(subject.id) : maySeeSaves(subject, reader);

/** A foe's countdown would give its Flesh away. The time that poison leaves someone is kept in the same way. */
export const maySeeCountdown = (subject: Subject, reader = thisUser()): boolean =>
  tableSettings().hideCountdown ? reader.owns(subject.id) : maySeeFlesh(subject, reader);

export const maySeeDeclaration = ({ id, combatant }: ActorState): boolean =>
  !combatant?.declaration.secret || isMine(id);

/** The total of a blow that waits on a parry, and the chance of parrying it, from which the total follows. */
export const maySeeTotal = ({ secret }: RolledAttack): boolean => !secret || game.user.isGM;

type Test = (subject: Subject, reader: Reader) => boolean;

/** The events whose figures may be secret, each with the test that the reader must pass. */
const FIGURES: Partial<Record<EventType, Test>> = {
  pools: maySeeFlesh,
  healed: maySeeFlesh,
  rested: maySeeFlesh,
  stirred: maySeeFlesh,
  gained: maySeeFlesh,
  surgery: maySeeFlesh,
  countdown: maySeeCountdown,
  dying: maySeeCountdown,
  inverted: maySeeDefense,
  armourDented: maySeeDefense,
  poisoned: maySeeCountdown,
  saveMade: maySeeSaves,
  saveFailed: maySeeSaves,
  bonus: maySeeSaves,
  unaffected: maySeeFlesh,
  resisted: maySeeFlesh,
  paidWages: maySeeFlesh,
  reasoned: (_subject, { isGM }) => isGM,
};

/** The same for rolls. */
const ROLLS: Partial<Record<Purpose, Test>> = {
  defense: maySeeDefense,
  parry: maySeeDefense,
  flesh: maySeeFlesh,
  grit: maySeeFlesh,
  hitDie: maySeeFlesh,
  healing: maySeeFlesh,
  save: maySeeSaves,
  onset: maySeeCountdown,
};

export const partiesTo = ({ who, target }: Pick<StoredEvent, "who" | "target">): string[] => compact([who, target]);

/** What one reader may know of a card, which goes by how things stood when it was written. */
export class CardReader {
  readonly #cast: Map<string, CardData["cast"][number]>;

  constructor(
    cast: CardData["cast"],
    private readonly reader = thisUser(),
  ) {
    this.#cast = new Map(cast.map((member) => [member.id, member]));
  }

  knows(id = ""): boolean {
    return id === GM_ONLY ? this.reader.isGM : !this.#cast.get(id)?.hidden || this.reader.owns(id);
  }

  nameOf(id = ""): string {
    return (this.knows(id) && this.#cast.get(id)?.name) || t("someone");
  }

  /** Someone hidden is mentioned only where they do something to someone who is not, or the other way round. */
  mayRead(event: StoredEvent): boolean {
    const parties = event.type === "declared" ? [event.who] : partiesTo(event);
    return parties.length === 0 || parties.some((id) => this.knows(id));
  }

  #passes(test: Test | undefined, id = ""): boolean {
    return !test || (this.knows(id) && test(this.#cast.get(id) ?? { id, party: false }, this.reader));
  }

  maySeeFigures({ type, who, target, how }: StoredEvent): boolean {
    return how === "improveInitiative" || this.#passes(FIGURES[type], target ?? who);
  }

  maySeeRoll({ who, purpose }: Pick<Sum, "who" | "purpose">): boolean {
    return this.knows(who) && this.#passes(ROLLS[purpose], who);
  }
}
