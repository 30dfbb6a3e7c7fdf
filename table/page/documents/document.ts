import { cloneData, type Data, dataOf, expandObject, getProperty, listOf, randomID } from "../../shared/objects.ts";
import { CHILD_FIELDS, mergeDocument } from "../../shared/operations.ts";
import { OWNERSHIP, ownershipLevel } from "../../shared/seats.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { sheetOf } from "../apps/sheet-registry.ts";
import { Collection } from "../core/collection.ts";
import { documentClass } from "../core/config.ts";
import { game } from "../core/game.ts";
import type { SchemaField } from "../data/fields.ts";
import { Lifecycle, preparedValue, TypeDataModel } from "../data/type-data-model.ts";
import { fromUuid } from "./lookup.ts";
import type { Fields } from "./schema.ts";
import { cleanChanges, cleanSource, embeddedIn, modelOf, schemaOf } from "./source.ts";
import type { User } from "./user.ts";
import { createDocuments, deleteDocuments, updateDocuments } from "./writes.ts";

export interface Context {
  parent?: Document | null;
  pack?: string | null;
  /**
   * Whether the data comes from storage. If so, unknown keys are dropped without an error, and the caller must call
   * `reset`.
   */
  stored?: boolean;
}

export type WriteOptions = Data & { parent?: Document | null };

/** Refills a collection from source data. A document that it already has is updated, so references to it stay valid. */
export function loadCollection(into: Collection<Document>, name: string, sources: Data[], context: Context): void {
  const previous = new Map(into.map((document) => [document.id, document]));
  into.clear();
  for (const source of sources) {
    const id = String(source._id ?? randomID());
    try {
      const document = previous.get(id) ?? new (documentClass(name))({ ...source, _id: id }, context);
      if (previous.has(id)) document.load(source);
      into.set(id, document);
    } catch (error) {
      if (!context.stored) throw error;
      if (!into.invalidDocumentIds.has(id)) console.error(`${name} "${id}" is invalid and was left out.`, error);
      into.invalidDocumentIds.add(id);
    }
  }
}

export class Document extends Lifecycle {
  static documentName = "";

  declare _id: string | null;
  declare name: string;
  declare type: string;
  declare system: unknown;
  declare ownership: unknown;
  readonly documentName: string;
  readonly parent: Document | null;
  readonly pack: string | null;
  /** The open applications that show this document. */
  readonly apps: Record<string, ApplicationV2> = {};
  _source: Data = {};
  #loaded = "";
  #given: Data | undefined;

  constructor(data: Data = {}, { parent = null, pack = null, stored = false }: Context = {}) {
    super();
    this.documentName = new.target.documentName;
    this.parent = parent;
    this.pack = pack ?? parent?.pack ?? null;
    for (const [, key] of embeddedIn(this.documentName)) Reflect.set(this, key, new Collection());
    this.load(stored ? data : expandObject(data), stored);
    this.initialize();
    if (!stored) this.prepareData();
  }

  static defineSchema(): Fields {
    return {};
  }
  static getDefaultArtwork(_source: Data): Data {
    return {};
  }
  /** Converts a stored source that the other Foundry generation wrote. */
  static fromStorage(source: Data): Data {
    return source;
  }
  static get implementation(): typeof Document {
    return documentClass(this.documentName);
  }
  static async create(data: Data | Data[], options: WriteOptions = {}): Promise<unknown> {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }
  static async fromDropData({ uuid }: Data): Promise<Document> {
    const document = await fromUuid(String(uuid));
    if (document?.documentName === this.documentName) return document;
    throw new Error(`The dropped data names no ${this.documentName}`);
  }
  static async _preCreateOperation(_documents: Document[], _operation: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  static createDocuments(data: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, options);
  }
  static updateDocuments(updates: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, options);
  }
  static deleteDocuments(ids: string[], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, options);
  }

  get id(): string {
    return this._id ?? "";
  }
  get uuid(): string {
    const holder = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${holder ? `${holder}.` : ""}${this.documentName}.${this.id}`;
  }
  get schema(): SchemaField {
    return schemaOf(this.documentName, this._source.type);
  }
  get sheet(): ApplicationV2 | null {
    return sheetOf(this);
  }
  get model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }
  get #children(): Document[] {
    return embeddedIn(this.documentName).flatMap(([name]) => this.getEmbeddedCollection(name).contents);
  }

  /** Replaces `_source`, and returns whether it changed. The document's properties keep their values until `reset`. */
  load(given: Data, stored = true): boolean {
    // Nothing is written inside a message, so its data is replaced when it changes. A log can hold many thousands.
    if (given === this.#given && this.documentName === "ChatMessage") return false;
    this.#given = given;
    const text = JSON.stringify(given);
    if (text === this.#loaded) return false;
    const name = this.documentName;
    const source = cleanSource(name, stored ? documentClass(name).fromStorage(given) : given, !stored);
    for (const [childName, key] of embeddedIn(name)) {
      const children = this.getEmbeddedCollection(childName);
      loadCollection(children, childName, listOf(given[key]), { parent: this, stored });
      source[key] = children.map((child) => child._source);
    }
    this._source = source;
    this.#loaded = text;
    return true;
  }

  protected initialize(): void {
    const own = Object.keys(this.schema.fields).map((key) => [key, this._source[key]]);
    Object.assign(this, cloneData(Object.fromEntries(own)));
    const Model = modelOf(this.documentName, this._source.type);
    if (Model) this.system = new Model(dataOf(this._source.system), { parent: this });
    for (const child of this.#children) child.initialize();
  }

  reset(): void {
    this.initialize();
    this.prepareData();
  }
  prepareData(): void {
    this.model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.model?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareEmbeddedDocuments(): void {
    for (const child of this.#children) child.prepareData();
  }

  toObject(source = true): Data {
    if (source) return cloneData(this._source);
    const prepared = dataOf(preparedValue(this.schema, this));
    for (const [name, key] of embeddedIn(this.documentName)) {
      prepared[key] = this.getEmbeddedCollection(name).map((child) => child.toObject(false));
    }
    return prepared;
  }
  toJSON(): Data {
    return this.toObject();
  }
  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }
  getFlag(scope: string, key: string): unknown {
    return getProperty(this, `flags.${scope}.${key}`);
  }
  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [`flags.${scope}.${key}`]: value });
  }

  getUserLevel(user: User): number {
    return this.parent ? this.parent.getUserLevel(user) : ownershipLevel(this.ownership, user.id);
  }
  testUserPermission(user: User, permission: keyof typeof OWNERSHIP | number, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const needed = typeof permission === "number" ? permission : OWNERSHIP[permission];
    return exact ? level === needed : level >= needed;
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  updateSource(changes: Data): Data {
    const changed = cleanChanges(this, changes, true);
    this.load(mergeDocument(this.documentName, this.toObject(), changed));
    this.reset();
    return changed;
  }
  async update(changes: Data, options: Data = {}): Promise<Document | undefined> {
    const updates = [{ ...changes, _id: this.id }];
    return (await updateDocuments(this.documentName, updates, { ...options, parent: this.parent }))[0];
  }
  async delete(options: Data = {}): Promise<Document | undefined> {
    return (await deleteDocuments(this.documentName, [this.id], { ...options, parent: this.parent }))[0];
  }
  getEmbeddedCollection(name: string): Collection<Document> {
    const collection = getProperty(this, CHILD_FIELDS[this.documentName]?.[name] ?? "");
    if (!(collection instanceof Collection)) throw new Error(`A ${this.documentName} holds no ${name}`);
    return collection;
  }
  createEmbeddedDocuments(name: string, data: Data[], options: Data = {}): Promise<Document[]> {
    return createDocuments(name, data, { ...options, parent: this });
  }
  updateEmbeddedDocuments(name: string, updates: Data[], options: Data = {}): Promise<Document[]> {
    return updateDocuments(name, updates, { ...options, parent: this });
  }
  deleteEmbeddedDocuments(name: string, ids: string[], options: Data = {}): Promise<Document[]> {
    return deleteDocuments(name, ids, { ...options, parent: this });
  }

  override async _preCreate(data: Data, options: Data, user: unknown): Promise<unknown> {
    return this.model?._preCreate(data, options, user);
  }
  override async _preUpdate(changes: Data, options: Data, user: unknown): Promise<unknown> {
    return this.model?._preUpdate(changes, options, user);
  }
  override async _preDelete(options: Data, user: unknown): Promise<unknown> {
    return this.model?._preDelete(options, user);
  }
  override _onCreate(data: Data, options: Data, userId: string): void {
    this.model?._onCreate(data, options, userId);
  }
  override _onUpdate(changed: Data, options: Data, userId: string): void {
    this.model?._onUpdate(changed, options, userId);
  }
  override _onDelete(options: Data, userId: string): void {
    this.model?._onDelete(options, userId);
  }
}
