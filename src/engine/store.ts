import type { DiceRequest } from "../rules/dice.ts";
import type { Plain } from "../rules/plain.ts";
import type { GameState } from "../rules/state/game.ts";
import type { CardData, CardHead } from "./card.ts";
import type { Patch, Stored } from "./patches.ts";
import type { Mode } from "./request.ts";

/** What a request needs to have loaded. */
export interface Scope {
  fight: string | undefined;
  people: string[];
  wares: string[];
}

export interface Rolled extends DiceRequest {
  faces: number[];
}

export interface NewCard {
  data: Omit<CardData, "cast" | "reversal">;
  world: GameState;
  dice: readonly Rolled[];
  mode: Mode;
  sender: string;
}

/** Everything that the engine asks of its host. */
export interface Store {
  /** The state as it is stored, before `normalize`. */
  load(scope: Scope): Promise<GameState>;
  stored: Stored;
  /** The last source of a Combat that has just been deleted. `load` still gives such a fight. */
  deleted(doc: string): Plain | undefined;
  /** Sets each patch's `after`. A write that a module vetoes is simply not made. */
  write(patches: readonly Patch[]): Promise<void>;

  /** The cards that this writer can trust, which are never a player's when it has a GM's rights. */
  cards(): CardHead[];
  readCard(id: string): CardData;
  /** Resolves to the card's id, or to nothing if it was vetoed. */
  createCard(card: NewCard): Promise<string | undefined>;
  updateCard(id: string, changes: Partial<CardData>): Promise<void>;
  deleteCard(id: string): Promise<void>;

  roll(request: DiceRequest): Promise<number[]>;
  newId(): string;
  isWriter(): boolean;
  /** False for a player who writes for themselves because no GM is there. */
  hasGmRights(): boolean;
  /** With no GM there, one of a document's owners writes to it for them all. This is their name, unless it is this user. */
  otherWriterOf(doc: string): string | undefined;
  report(error: unknown): void;
}
