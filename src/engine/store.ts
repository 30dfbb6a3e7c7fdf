import type { DiceRequest } from "../rules/dice.ts";
import type { Plain } from "../rules/plain.ts";
import type { GameState } from "../rules/state/game.ts";
import type { CardIndex } from "./card-index.ts";
import type { CardData } from "./card.ts";
import type { Patch, Stored } from "./patches.ts";
import type { Mode } from "./request.ts";

/** What a request needs to have loaded. */
export interface Scope {
  fight: string | undefined;
  people: string[];
  wares: string[];
  /** Everyone on the party's side, as well as `people`, and the wandering table. */
  party?: boolean;
}

export interface Rolled extends DiceRequest {
  faces: number[];
}

export interface NewCard {
  id: string;
  data: Omit<CardData, "cast" | "reversal">;
  world: GameState;
  dice: readonly Rolled[];
  mode: Mode;
  sender: string;
  /** These two are as in `Origin`, but the ticket is without its user. */
  ticket?: string;
  follows?: string;
}

export type CardUpdate = { id: string } & Pick<CardData, "status" | "reversal">;

/** A change that somebody made to an actor or an item directly. */
export interface Edit {
  doc: string;
  changes: Plain;
}

/** Where the state is read from. */
export interface Source {
  /** The state as it is stored, before `normalize`. */
  load(scope: Scope): Promise<GameState>;
  stored: Stored;
  /** The last source of a Combat that has just been deleted. `load` still gives such a fight. */
  deleted(doc: string): Plain | undefined;
}

/** Everything that the engine asks of its host. */
export interface Store extends Source {
  /**
   * Sets each patch's `after`, all side by side. A write that a module vetoes is simply not made. Once nothing that is
   * sent later can overtake them, `whenSent` may be given those still to be answered. Resolves to the edits that
   * arrived meanwhile.
   */
  write(patches: readonly Patch[], whenSent?: (unanswered: readonly Patch[]) => void): Promise<Edit[]>;

  /** The cards that this writer can trust, which are never a player's when it has a GM's rights. */
  readonly index: CardIndex;
  readCard(id: string): CardData;
  /** Each of these three is one write. A card that is vetoed is simply not created. */
  createCards(cards: readonly NewCard[]): Promise<void>;
  updateCards(updates: readonly CardUpdate[]): Promise<void>;
  deleteCards(ids: readonly string[]): Promise<void>;

  /** The ids of the last requests that were carried out, the oldest first. They outlast the chat and the writer. */
  doneRequests(): string[];
  saveDoneRequests(ids: readonly string[]): Promise<void>;

  /** The server's clock, in milliseconds. */
  now(): number;
  /** Asks the server for nothing in particular, and resolves when it has answered. */
  roundTrip(): Promise<void>;
  /** Tells this user that the server has stopped answering, or answers again. */
  showStall(isStalled: boolean): void;

  roll(request: DiceRequest): Promise<number[]>;
  /** Whether dice may be rolled that turn out not to be needed. A script's may not. */
  readonly mayRollAhead: boolean;
  newId(): string;
  /** Whether players know nothing of someone. */
  isHidden(id: string): boolean;
  /** What someone is called at the table. */
  nameOf(id: string): string | undefined;
  isWriter(): boolean;
  /** False for a player who writes for themselves because no GM is there. */
  hasGmRights(): boolean;
  /** With no GM there, one of a document's owners writes to it for them all. This is their name, unless it is this user. */
  otherWriterOf(doc: string): string | undefined;
  report(error: unknown): void;
}
