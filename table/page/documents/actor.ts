import { type Data, dataOf, expandObject, getProperty, listOf, merge } from "../../shared/objects.ts";
import { ownershipLevel } from "../../shared/seats.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG, DEFAULT_TOKEN, documentClass, SHOW_ICON } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { localizeIfKey } from "../core/i18n.ts";
import { generation } from "../core/seat.ts";
import { SchemaField } from "../data/fields.ts";
import { type ActiveEffect, applyChange, CHANGES_PATH, typeOf } from "./active-effect.ts";
import { type Context, Document } from "./document.ts";
import type { Item } from "./item.ts";
import { field, type Fields, directoryFields } from "./schema.ts";
import { prototypeFields } from "./token-fields.ts";
import type { User } from "./user.ts";

const PRIORITY: Record<string, number> = { multiply: 10, downgrade: 30, upgrade: 40, override: 50 };
const priority = (change: Data): number => Number(change.priority ?? PRIORITY[typeOf(change)] ?? 20);

/** Matches the end of "Bandit (2)". */
const APPENDED_NUMBER = /\((\d+)\)$/;

export const dependentTokens = new WeakMap<Actor, Set<Document>>();

export class Actor extends Document {
  static override documentName = "Actor";
  declare img: string;
  declare prototypeToken: Data;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    const prototypeToken = new SchemaField(prototypeFields());
    return {
      ...directoryFields(),
      type: field.name(),
      img: field.string(DEFAULT_TOKEN),
      system: field.object(),
      prototypeToken,
    };
  }

  static override getDefaultArtwork(_source: Data): Data {
    return { img: DEFAULT_TOKEN, texture: { src: DEFAULT_TOKEN } };
  }

  /** As in Foundry, a token that has been deleted may still be listed. */
  getDependentTokens({ linked = false } = {}): Document[] {
    if (this.token) return [this.token];
    return [...(dependentTokens.get(this) ?? [])].filter(
      ({ _source }) => _source.actorId === this.id && (!linked || _source.actorLink),
    );
  }

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): Document | null {
    return this.parent;
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  override prepareBaseData(): void {
    this.statuses = new Set();
  }
  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    const effects = this.appliedEffects;
    for (const status of effects.flatMap((effect) => [...effect.statuses])) this.statuses.add(status);
    const changes = effects.flatMap((effect) => listOf(getProperty(effect, CHANGES_PATH)));
    for (const change of changes.sort((a, b) => priority(a) - priority(b))) applyChange(this, change);
  }

  override getUserLevel(user: User): number {
    return ownershipLevel(this.ownership, user.id);
  }
  getRollData(): unknown {
    return this.system;
  }

  getActiveTokens(linked = false, document = false): unknown[] {
    const tokens = game.scenes.active?.tokens.filter((token) =>
      this.isToken ? token === this.parent : token.actorId === this.id && (token.actorLink || !linked),
    );
    return (tokens ?? []).map((token) => (document ? token : token.object));
  }

  /**
   * A token for this actor that is not yet stored. Its number is the lowest that no stored token of the actor has, so
   * several that are made before any is stored all get the same one.
   */
  async getTokenDocument(data: Data = {}, { parent }: Context = {}): Promise<Document> {
    const token = dataOf(this.toObject().prototypeToken);
    token.name ||= this.name;
    if (token.appendNumber && !token.actorLink) token.name = `${String(token.name)} (${this.#freeNumber()})`;
    if (getProperty(token, "texture.src") === DEFAULT_TOKEN) merge(token, { texture: { src: this.img } });
    return new (documentClass("Token"))(merge(token, { actorId: this.id, ...expandObject(data) }), { parent });
  }

  #freeNumber(): number {
    const placed = game.scenes.active?.tokens.filter(({ actorId }) => actorId === this.id) ?? [];
    const taken = new Set(placed.map(({ name }) => Number(APPENDED_NUMBER.exec(name)?.[1])));
    let number = 1;
    while (taken.has(number)) number++;
    return number;
  }

  async toggleStatusEffect(id: string, options: { active?: boolean; overlay?: boolean } = {}): Promise<unknown> {
    const status = CONFIG.statusEffects.find((entry) => entry.id === id);
    if (!status) throw new Error(`"${id}" is not in CONFIG.statusEffects`);
    const implied: unknown[] = Array.isArray(status.statuses) ? status.statuses : [];
    if (implied.length > 0 && !status._id) throw new Error(`"${id}" implies other statuses, and so needs an _id`);
    const existing = this.effects
      .filter(({ _id, statuses }) => (status._id ? _id === status._id : statuses.size === 1 && statuses.has(id)))
      .map((effect) => effect.id);
    if (existing.length > 0) {
      if (options.active) return true;
      await this.deleteEmbeddedDocuments("ActiveEffect", existing);
      return false;
    }
    if (options.active === false) return undefined;
    const { id: _status, hud, order, ...effect } = status;
    const flags = options.overlay ? { core: { overlay: true } } : {};
    const icon = generation === 14 && { showIcon: SHOW_ICON.ALWAYS };
    const source = { flags, ...icon, ...effect, name: localizeIfKey(status.name), statuses: [id, ...implied] };
    return (await this.createEmbeddedDocuments("ActiveEffect", [source], { keepId: true }))[0];
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this, `system.${attribute}.max`));
    const updates = { [path]: isBar ? Math.max(0, Math.min(max, wanted)) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }
}
