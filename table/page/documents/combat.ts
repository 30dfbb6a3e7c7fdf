import { type Data, dataOf } from "../../shared/objects.ts";
import { applyOperation } from "../../shared/operations.ts";
import type { Operation } from "../../shared/protocol.ts";
import { DialogV2 } from "../apps/dialog.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG, documentClass } from "../core/config.ts";
import { worldData } from "../core/connection.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { generation } from "../core/seat.ts";
import { trackerSettings } from "../core/settings.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import { effectRegistry } from "./effect-registry.ts";
import type { Scene } from "./scene.ts";
import { field, type Fields } from "./schema.ts";

export class Combat extends Document {
  static override documentName = "Combat";
  declare round: number;
  declare turn: number | null;
  declare active: boolean;
  declare scene: Scene | null;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare current: Data;
  declare previous: Data | undefined;

  static override defineSchema(): Fields {
    return {
      type: field.string("base"),
      system: field.object(),
      scene: field.nullableString(),
      active: field.boolean(),
      round: field.number(),
      turn: field.nullableNumber(),
      sort: field.number(),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }
  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get settings(): Data {
    return trackerSettings();
  }
  override get visible(): boolean {
    return true;
  }

  override prepareBaseData(): void {
    this.scene = game.scenes.get(String(this._source.scene)) ?? null;
  }
  override prepareDerivedData(): void {
    this.previous = this.current;
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    const { round, turn, combatant } = this;
    this.current = { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
    return this.turns;
  }
  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  /**
   * The `turn` index that keeps the same combatant current once the operation has changed the order, if it must move.
   */
  turnAfter(operation: Operation): number | undefined {
    if (!this.combatant || operation.options.combatTurn !== undefined) return this.requestedTurn(operation);
    const world = { ...worldData, combats: [this.toObject()] };
    applyOperation(world, operation);
    const after = new (documentClass("Combat"))(dataOf(world.combats[0]), { stored: true });
    after.reset();
    const turn = after instanceof Combat ? after.turns.findIndex(({ id }) => id === this.combatant?.id) : -1;
    return turn < 0 || turn === this.turn ? undefined : turn;
  }
  private requestedTurn({ options }: Operation): number | undefined {
    return typeof options.combatTurn === "number" ? options.combatTurn : undefined;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const moved = JSON.stringify(this.previous) !== JSON.stringify(this.current);
    if (moved && this.started && options.turnEvents !== false) {
      Hooks.callAll("combatTurnChange", this, this.previous, this.current);
      if (generation === 14 && this.combatant) void effectRegistry.refresh("turnStart", { combat: this });
    }
  }

  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }
  private async moveTo(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const changes = { round, turn };
    const options = { direction, worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
  async startCombat(): Promise<this> {
    this._playCombatSound("startEncounter");
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    if (generation === 14) await effectRegistry.refresh("combatStart", { combat: this });
    return this;
  }
  /** The table has no sounds. */
  _playCombatSound(announcement: string): void {
    if (!["startEncounter", "nextUp", "yourTurn"].includes(announcement)) throw new Error(`No sound: ${announcement}`);
  }
  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? this.moveTo("combatTurn", this.round, turn, 1) : this.nextRound();
  }
  async previousTurn(): Promise<this> {
    return this.turn ? this.moveTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }
  async nextRound(): Promise<this> {
    return this.moveTo("combatRound", this.round + 1, this.turn === null ? null : 0, 1);
  }
  async previousRound(): Promise<this> {
    if (!this.started) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(0, this.turns.length - 1);
    return this.moveTo("combatRound", this.round - 1, turn, -1);
  }
  async endCombat(): Promise<this> {
    const content = "<p>End this encounter and empty the tracker?</p>";
    if (await DialogV2.confirm({ window: { title: "End the encounter" }, content })) await this.delete();
    return this;
  }
  activate(): Promise<Document[]> {
    return Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  async rollInitiative(ids: string[], { formula }: { formula?: string } = {}): Promise<this> {
    const updates: Data[] = [];
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && ids.includes(id))) {
      updates.push({ _id: combatant.id, initiative: (await combatant.getInitiativeRoll(formula).evaluate()).total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }
  private unrolled(): Combatant[] {
    return this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
  }
  rollAll(options = {}): Promise<this> {
    const ids = this.unrolled().map(({ id }) => id);
    return this.rollInitiative(ids, options);
  }
  rollNPC(options = {}): Promise<this> {
    const ids = this.unrolled().flatMap(({ id, isNPC }) => (isNPC ? [id] : []));
    return this.rollInitiative(ids, options);
  }
  async resetAll(): Promise<this> {
    const combatants = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.update({ turn: this.started ? 0 : null, combatants }, { turnEvents: false });
    return this;
  }

  getCombatantsByToken(token: string | Document): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }
  getCombatantsByActor(actor: string | Document): Combatant[] {
    if (typeof actor !== "string" && actor.parent) return this.getCombatantsByToken(actor.parent);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }
}
