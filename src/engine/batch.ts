import type { Plain } from "../rules/plain.ts";
import type { ActorState } from "../rules/state/actor.ts";
import type { GameState } from "../rules/state/game.ts";
import { canMerge, CLOCK, Overlay, ownerOf, type Stored } from "./patches.ts";
import type { Change } from "./play.ts";
import type { Scope, Source } from "./store.ts";

/** Changes that are to be written together. Until then it gives the state as they will leave it. */
export class Batch implements Source {
  readonly changes: Change[] = [];
  readonly stored: Stored;
  readonly #overlay: Overlay;
  readonly #people = new Map<string, ActorState>();
  #fight: GameState["fight"] = null;
  #clock: Pick<GameState, "time" | "turnsOut"> | undefined;
  #fightId: string | undefined;

  constructor(private readonly source: Source) {
    this.#overlay = new Overlay(source.stored);
    this.stored = this.#overlay.stored;
  }

  async load(scope: Scope): Promise<GameState> {
    const state = await this.source.load(scope);
    if (!this.sharesFightWith(state)) return state;
    for (const [id, person] of this.#people) if (state.people.has(id)) state.people.set(id, person);
    return { ...state, ...this.#clock, fight: this.#fight ?? state.fight };
  }

  deleted(doc: string): Plain | undefined {
    return this.source.deleted(doc);
  }

  /** Someone's state holds their place in one fight, so a batch keeps to one fight, or to none. */
  sharesFightWith({ fight }: GameState): boolean {
    return this.changes.length === 0 || fight?.id === this.#fightId;
  }

  /** A card is finished from the cards alone, so it cannot build on a quiet change. A parry must find its blow's card. */
  hasRoomFor({ card, patches }: Change): boolean {
    return this.changes.every(
      (earlier) => !earlier.card === !card && !earlier.card?.data.waits && canMerge(earlier.patches, patches),
    );
  }

  add(change: Change, after: GameState): void {
    const written = new Set(change.patches.map(ownerOf));
    for (const person of after.people.values()) {
      if (written.has(person.id) || written.has(person.combatant?.id ?? "")) this.#people.set(person.id, person);
    }
    if (after.fight && written.has(after.fight.id)) this.#fight = after.fight;
    if (written.has(CLOCK)) this.#clock = { time: after.time, turnsOut: after.turnsOut };
    this.#fightId = after.fight?.id;
    this.#overlay.apply(change.patches);
    this.changes.push(change);
  }
}
