import { CardData, type CardHead } from "../engine/card.ts";
import { CLOCK, type Patch } from "../engine/patches.ts";
import type { NewCard, Scope, Store } from "../engine/store.ts";
import { actorAt, combatAt, combatOf, documentAt } from "../helpers/lookup.ts";
import { actorsAt, snapshot, storedItem } from "../helpers/snapshot.ts";
import type { DiceRequest } from "../rules/dice.ts";
import { isPlain, jsonCopy, type Plain } from "../rules/plain.ts";
import { buildItem } from "../rules/state/build.ts";
import { withDefaults } from "../rules/state/fields.ts";
import type { GameState } from "../rules/state/game.ts";
import type { ItemState } from "../rules/state/item.ts";
import { cardOf, headOf, isCard, isGmCard, postCard } from "./cards.ts";
import { rollDice, rollShowing } from "./dice.ts";
import { isWriter, keeperOf } from "./election.ts";
import { currentPatch, currentSource, stampedPatch } from "./item-sources.ts";
import { writePatches } from "./writes.ts";

/** The engine's view of a Foundry world. */
export class FoundryStore implements Store {
  readonly #rolls = new WeakMap<number[], Roll>();
  /** The sources of the items for sale that were last loaded, which may lie in a compendium. */
  readonly #wares = new Map<string, Plain>();

  /** Combats that have been deleted, until the card for their end has been written. */
  readonly deletedFights = new Map<string, Combat>();

  async load({ fight, people, wares }: Scope): Promise<GameState> {
    const forSale = new Map<string, ItemState>();
    this.#wares.clear();
    for (const uuid of wares) {
      const found: unknown = await fromUuid(uuid);
      if (!(found instanceof Item) || (found.parent && !found.pack)) continue;
      const item = buildItem(storedItem(found));
      if (item) forSale.set(uuid, item);
      this.#wares.set(uuid, { ...found.toObject() });
    }
    const actors = actorsAt(people);
    return {
      ...snapshot(actors, fight ? (combatAt(fight) ?? this.deletedFights.get(fight)) : combatOf(actors)),
      wares: forSale,
    };
  }

  stored = (doc: string): Plain | undefined => {
    if (doc === CLOCK) return { time: game.time.worldTime };
    const found = documentAt(doc);
    // An item's whole source may be kept on a card, so it is copied. Other documents are only read.
    const source =
      found instanceof Item ? currentSource(found.toObject()) : (found?._source ?? currentSource(this.#wares.get(doc)));
    return isPlain(source) ? source : undefined;
  };

  deleted(doc: string): Plain | undefined {
    return combatAt(doc) ? undefined : jsonCopy(this.deletedFights.get(doc)?.toObject());
  }

  write(patches: readonly Patch[]): Promise<void> {
    return writePatches(patches);
  }

  cards(): CardHead[] {
    const isOwn = (message: ChatMessage): boolean => isCard(message) && message.author?.id === game.user.id;
    return game.messages.filter(game.user.isGM ? isGmCard : isOwn).map(headOf);
  }

  readCard(id: string): CardData {
    const message = game.messages.get(id);
    const card = message ? cardOf(message) : withDefaults(CardData);
    return { ...card, patches: card.patches.map(currentPatch), reversal: card.reversal.map(currentPatch) };
  }

  createCard(card: NewCard): Promise<string | undefined> {
    const data = { ...card.data, patches: card.data.patches.map(stampedPatch) };
    return postCard({ ...card, data }, (rolled) => this.#rolls.get(rolled.faces) ?? rollShowing(rolled));
  }

  async updateCard(id: string, system: Partial<CardData>): Promise<void> {
    await game.messages.get(id)?.update({ system });
  }

  async deleteCard(id: string): Promise<void> {
    await game.messages.get(id)?.delete();
  }

  async roll(request: DiceRequest): Promise<number[]> {
    const { roll, faces } = await rollDice(request, false);
    this.#rolls.set(faces, roll);
    return faces;
  }

  newId(): string {
    return foundry.utils.randomID();
  }

  isWriter(): boolean {
    return isWriter();
  }

  hasGmRights(): boolean {
    return game.user.isGM;
  }

  otherWriterOf(doc: string): string | undefined {
    const found = documentAt(doc);
    const keeper = keeperOf(found instanceof Combatant ? found.actor : actorAt(doc));
    return keeper === game.user ? undefined : keeper?.name;
  }

  report(error: unknown): void {
    console.error(error);
  }
}
