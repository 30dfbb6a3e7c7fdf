import type { CardIndex } from "../engine/card-index.ts";
import { CardData } from "../engine/card.ts";
import { CLOCK, type Patch } from "../engine/patches.ts";
import type { CardUpdate, Edit, NewCard, Rolled, Scope, Store } from "../engine/store.ts";
import { actorAt, combatAt, combatOf, documentAt } from "../helpers/lookup.ts";
import { nameAt } from "../helpers/names.ts";
import { partyActors } from "../helpers/party.ts";
import { isHidden } from "../helpers/privacy.ts";
import { readOnce } from "../helpers/read-once.ts";
import { readTables } from "../helpers/roll-tables.ts";
import { turnsOut } from "../helpers/settings.ts";
import { actorsAt, snapshot, storedItem } from "../helpers/snapshot.ts";
import type { DiceRequest } from "../rules/dice.ts";
import { isPlain, jsonCopy, type Plain } from "../rules/plain.ts";
import { buildItem } from "../rules/state/build.ts";
import { withDefaults } from "../rules/state/fields.ts";
import type { GameState } from "../rules/state/game.ts";
import type { ItemState } from "../rules/state/item.ts";
import { gmCards, ownCards } from "./card-log.ts";
import { cardOf } from "./cards.ts";
import { rollDice, rollShowing } from "./dice.ts";
import { doneRequests, saveDoneRequests } from "./done-requests.ts";
import { isGmWriter, isWriter, keeperOf, writersOptions } from "./election.ts";
import { currentPatch, currentSource, stampedPatch } from "./item-sources.ts";
import { postCards } from "./post-cards.ts";
import { showStall } from "./stall-notice.ts";
import { writePatches } from "./writes.ts";

/** The engine's view of a Foundry world. */
export class FoundryStore implements Store {
  readonly mayRollAhead = true;
  readonly #rolls = new WeakMap<number[], { roll: Roll; who: string }>();
  /** The sources of the items for sale that were last loaded, which may lie in a compendium. */
  readonly #wares = new Map<string, Plain>();

  /** Whether each who was last loaded is hidden. The rules ask at every blow, and one look-up alone walks the whole fight. */
  #hidden = new Map<string, boolean>();

  /** Combats that have been deleted, until the card for their end has been written. */
  readonly deletedFights = new Map<string, Combat>();

  async load({ fight, people, wares, party = false }: Scope): Promise<GameState> {
    const tables = await readTables(party);
    const forSale = new Map<string, ItemState>();
    this.#wares.clear();
    for (const uuid of wares) {
      const found: unknown = await fromUuid(uuid);
      if (!(found instanceof Item) || (found.parent && !found.pack)) continue;
      const item = buildItem(storedItem(found));
      if (item) forSale.set(uuid, item);
      this.#wares.set(uuid, { ...found.toObject() });
    }
    return readOnce(() => {
      const actors = actorsAt(people);
      const combat = fight ? (combatAt(fight) ?? this.deletedFights.get(fight)) : combatOf(actors);
      const world = snapshot(party ? [...actors, ...partyActors()] : actors, combat);
      this.#hidden = new Map([...world.people.keys()].map((id) => [id, isHidden(id)]));
      return { ...world, wares: forSale, tables };
    });
  }

  stored = (doc: string): Plain | undefined => {
    if (doc === CLOCK) return { time: game.time.worldTime, turnsOut: turnsOut() };
    const found = documentAt(doc);
    // An item's whole source may be kept on a card, so it is copied. Other documents are only read.
    const source =
      found instanceof Item ? currentSource(found.toObject()) : (found?._source ?? currentSource(this.#wares.get(doc)));
    return isPlain(source) ? source : undefined;
  };

  deleted(doc: string): Plain | undefined {
    return combatAt(doc) ? undefined : jsonCopy(this.deletedFights.get(doc)?.toObject());
  }

  write(patches: readonly Patch[], whenSent?: (unanswered: readonly Patch[]) => void): Promise<Edit[]> {
    return writePatches(patches, whenSent);
  }

  get index(): CardIndex {
    return game.user.isGM ? gmCards() : ownCards();
  }

  readCard(id: string): CardData {
    const message = game.messages.get(id);
    const card = message ? cardOf(message) : withDefaults(CardData);
    return { ...card, patches: card.patches.map(currentPatch), reversal: card.reversal.map(currentPatch) };
  }

  createCards(cards: readonly NewCard[]): Promise<void> {
    const stamped = cards.map((card) => ({
      ...card,
      data: { ...card.data, patches: card.data.patches.map(stampedPatch) },
    }));
    // A die that was rolled ahead has someone else's name on its Roll.
    const rollOf = (rolled: Rolled): Roll.Any => {
      const made = this.#rolls.get(rolled.faces);
      return made?.who === rolled.who ? made.roll : rollShowing(rolled);
    };
    return postCards(stamped, rollOf);
  }

  async updateCards(updates: readonly CardUpdate[]): Promise<void> {
    const changes = updates.flatMap(({ id, ...system }) => (game.messages.has(id) ? [{ _id: id, system }] : []));
    // An update that is still on its way has not reached this tab's copy, so a diff against that could leave this one out.
    if (changes.length > 0)
      await ChatMessage.implementation.updateDocuments(changes, { diff: false, ...writersOptions() });
  }

  async deleteCards(ids: readonly string[]): Promise<void> {
    await ChatMessage.implementation.deleteDocuments(ids.filter((id) => game.messages.has(id)));
  }

  doneRequests(): string[] {
    return doneRequests();
  }

  /** A player cannot write a setting, and has no need to: what they write for themselves is never sent twice. */
  async saveDoneRequests(ids: readonly string[]): Promise<void> {
    if (isGmWriter()) await saveDoneRequests(ids);
  }

  now(): number {
    return game.time.serverTime;
  }

  async roundTrip(): Promise<void> {
    await game.time.sync();
  }

  showStall(isStalled: boolean): void {
    showStall(isStalled);
  }

  async roll(request: DiceRequest): Promise<number[]> {
    const { roll, faces } = await rollDice(request, false);
    this.#rolls.set(faces, { roll, who: request.who });
    return faces;
  }

  newId(): string {
    return foundry.utils.randomID();
  }

  isHidden(id: string): boolean {
    return this.#hidden.get(id) ?? isHidden(id);
  }

  nameOf(id: string): string | undefined {
    return nameAt(id);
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

/** For a player's own roll, when the writer does not answer. */
export class LoneStore extends FoundryStore {
  override isWriter(): boolean {
    return true;
  }
}
