import { CardIndex } from "../../src/engine/card-index.ts";
import { CardData, type CardHead } from "../../src/engine/card.ts";
import { CLOCK, itemDocument, itemsWithin, splitItemKey, type Patch } from "../../src/engine/patches.ts";
import type { CardUpdate, Edit, NewCard, Store } from "../../src/engine/store.ts";
import type { Dice, DiceRequest } from "../../src/rules/dice.ts";
import { isPlain, setValueAt, valueAt, type Plain } from "../../src/rules/plain.ts";
import { normalize } from "../../src/rules/resolve.ts";
import type { RollTables } from "../../src/rules/roll-tables.ts";
import {
  buildCombatant,
  buildCombat,
  buildFeature,
  buildItem,
  buildActor,
  buildSpell,
  type StoredItem,
} from "../../src/rules/state/build.ts";
import { withDefaults } from "../../src/rules/state/fields.ts";
import { CombatantData, CombatData } from "../../src/rules/state/combat.ts";
import type { ItemState, ITEM_DATA } from "../../src/rules/state/item.ts";
import { ACTOR_DATA, type ActorState } from "../../src/rules/state/actor.ts";
import { Settings } from "../../src/rules/state/settings.ts";
import type { GameState } from "../../src/rules/state/game.ts";

const FIGHT = "Combat";

const numberOrNull = (value: unknown): number | null => (typeof value === "number" ? value : null);

const storedItem = (id: string, { type, name, img, system, flags }: Plain): StoredItem => ({
  id,
  type: String(type),
  name: String(name),
  img: String(img),
  system,
  flags,
});

/** The engine's host without Foundry: documents in a map, and everyone in one fight that has yet to begin. */
export class MemoryStore implements Store {
  readonly docs = new Map<string, Plain>([
    [CLOCK, { time: 0, turnsOut: 0 }],
    [FIGHT, { round: 0, turn: null, system: withDefaults(CombatData) }],
  ]);
  readonly log = new Map<string, CardData>();
  /** The ids of cards that came too late. */
  readonly voided = new Set<string>();
  readonly mayRollAhead: boolean = false;
  readonly errors: unknown[] = [];
  settings = withDefaults(Settings);
  tables: RollTables = {};
  protected readonly actors: { id: string; type: ActorState["type"]; combatantId: string }[] = [];
  #ids = 0;
  #done: string[] = [];

  constructor(public dice: Dice) {}

  addActor(id: string, type: keyof typeof ACTOR_DATA, system: Plain, combatant: Plain = {}): void {
    // Full ties in initiative go by a Combatant's id, which here is the order of adding.
    const key = `${FIGHT}.Combatant.${String(this.actors.length).padStart(4, "0")}`;
    this.actors.push({ id, type, combatantId: key });
    this.docs.set(id, { system: withDefaults<unknown>(ACTOR_DATA[type], system) });
    if (type !== "container") this.docs.set(key, { initiative: null, system: withDefaults(CombatantData, combatant) });
  }

  /** With no owner, it is there to be bought under its id. */
  addItem(owner: string | null, id: string, type: keyof typeof ITEM_DATA, system: Plain, name = id): void {
    const stored = { id, type, name, img: "", system };
    const item = buildItem(stored) ?? buildSpell(stored) ?? buildFeature(stored);
    if (item) this.docs.set(owner === null ? id : `${owner}.Item.${id}`, itemDocument(item));
  }

  #actor({ id, type, combatantId }: { id: string; type: ActorState["type"]; combatantId: string }): ActorState {
    const items = [...this.docs]
      .filter(([key]) => key.startsWith(`${id}.Item.`))
      .map(([key, doc]) => storedItem(splitItemKey(key).id, doc));
    const actor = buildActor(id, type, this.docs.get(id)?.["system"], items);
    const combatant = this.docs.get(combatantId);
    if (combatant)
      actor.combatant = buildCombatant(combatantId, numberOrNull(combatant["initiative"]), combatant["system"]);
    return actor;
  }

  #stored(wares: string[] = []): GameState {
    const fight = this.docs.get(FIGHT);
    const forSale = wares.flatMap((id): [string, ItemState][] => {
      const item = buildItem(storedItem(id, this.docs.get(id) ?? {}));
      return item ? [[id, item]] : [];
    });
    return {
      settings: this.settings,
      people: new Map(this.actors.filter(({ id }) => this.docs.has(id)).map((actor) => [actor.id, this.#actor(actor)])),
      fight: fight ? buildCombat(FIGHT, Number(fight["round"]), numberOrNull(fight["turn"]), fight["system"]) : null,
      wares: new Map(forSale),
      tables: this.tables,
      time: Number(this.docs.get(CLOCK)?.["time"]),
      turnsOut: Number(this.docs.get(CLOCK)?.["turnsOut"]),
    };
  }

  /** The world as the rules see it. */
  get world(): GameState {
    return normalize(this.#stored());
  }

  load({ wares }: { wares: string[] }): Promise<GameState> {
    return Promise.resolve(this.#stored(wares));
  }

  stored = (doc: string): Plain | undefined => structuredClone(this.docs.get(doc));

  /** Whatever items the actor had go with it, whether it is deleted or created over again. */
  #writeWholeActor(patch: Patch): void {
    const { doc: id, after } = patch;
    if (!this.actors.some((actor) => actor.id === id)) this.actors.push({ id, type: "container", combatantId: "" });
    for (const key of this.docs.keys()) if (`${key}.`.startsWith(`${id}.`)) this.docs.delete(key);
    if (!after) return;
    this.docs.set(id, { system: valueAt(after, "system") });
    for (const [key, source] of itemsWithin(patch)) this.docs.set(key, source);
  }

  write(patches: readonly Patch[]): Promise<Edit[]> {
    for (const patch of structuredClone(patches)) {
      const { kind, doc, path, after } = patch;
      if (path !== "") setValueAt(this.docs.get(doc) ?? {}, path, after);
      else if (kind === "actor") this.#writeWholeActor(patch);
      else if (isPlain(after)) this.docs.set(doc, after);
      else this.docs.delete(doc);
    }
    return Promise.resolve([]);
  }

  get index(): CardIndex {
    const index = new CardIndex();
    for (const card of this.cards()) index.add(card, { isLate: this.voided.has(card.id) });
    return index;
  }

  cards(): CardHead[] {
    return [...this.log].map(([id, card]) => ({ id, ...card }));
  }

  readCard(id: string): CardData {
    return this.log.get(id) ?? withDefaults(CardData);
  }

  createCards(cards: readonly NewCard[]): Promise<void> {
    for (const { id, data } of cards) this.log.set(id, withDefaults(CardData, JSON.parse(JSON.stringify(data))));
    return Promise.resolve();
  }

  updateCards(updates: readonly CardUpdate[]): Promise<void> {
    for (const { id, ...changes } of updates)
      if (this.log.has(id)) this.log.set(id, { ...this.readCard(id), ...changes });
    return Promise.resolve();
  }

  deleteCards(ids: readonly string[]): Promise<void> {
    for (const id of ids) this.log.delete(id);
    return Promise.resolve();
  }

  doneRequests(): string[] {
    return this.#done;
  }

  saveDoneRequests(ids: readonly string[]): Promise<void> {
    this.#done = [...ids];
    return Promise.resolve();
  }

  now(): number {
    return Date.now();
  }

  roundTrip(): Promise<void> {
    return Promise.resolve();
  }

  showStall(_isStalled: boolean): void {
    this.errors.push(new Error("A write in memory was not answered"));
  }

  roll(request: DiceRequest): Promise<number[]> {
    return Promise.resolve(this.dice(request));
  }

  newId(): string {
    return `new${++this.#ids}`;
  }

  nameOf(id: string): string {
    return id;
  }

  isHidden(_id: string): boolean {
    return false;
  }

  isWriter(): boolean {
    return true;
  }

  hasGmRights(): boolean {
    return true;
  }

  otherWriterOf(_doc: string): string | undefined {
    return undefined;
  }

  deleted(_doc: string): Plain | undefined {
    return undefined;
  }

  report(error: unknown): void {
    this.errors.push(error);
  }
}
