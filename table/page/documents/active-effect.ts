import { type Data, dataOf, getProperty, listOf, setProperty } from "../../shared/objects.ts";
import { EFFECT_MODES } from "../core/config.ts";
import { generation } from "../core/seat.ts";
import { ArrayField, SchemaField, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { hasLength, startFields, startingData } from "./effect-duration.ts";
import { field, type Fields } from "./schema.ts";

/** Foundry 14's change types, each at the index that is its mode in Foundry 13. */
const TYPES = Object.keys(EFFECT_MODES).map((mode) => mode.toLowerCase());

export const CHANGES_PATH = generation === 13 ? "changes" : "system.changes";
export const typeOf = (change: Data): string => String(change.type ?? TYPES[Number(change.mode)]);

/** An effect's change, in the form that this page's Foundry generation stores. */
export const changeOf = (key: unknown, type: string, value: unknown): Data =>
  generation === 13 ? { key, mode: TYPES.indexOf(type), value } : { key, type, value };

function combine(type: string, current: unknown, value: unknown): unknown {
  if (type === "override") return value;
  if (typeof current === "boolean") return ["add", "upgrade"].includes(type) ? current || value : current && value;
  if (typeof current === "string") return type === "add" ? current + String(value) : current;
  const [a, b] = [Number(current), Number(value)];
  return { add: a + b, subtract: a - b, multiply: a * b, upgrade: Math.max(a, b), downgrade: Math.min(a, b) }[type];
}

/**
 * Foundry 14 fills in a value's `@` references from roll data that it asks for in the middle of preparing the actor.
 * A system or a module may copy that data, which reads every getter in it.
 */
const valueOf = (actor: Actor, { value }: Data): unknown =>
  generation === 13 ? value : Roll.replaceFormulaData(String(value), { ...dataOf(actor.getRollData()) });

export function applyChange(actor: Actor, change: Data): void {
  const key = String(change.key);
  if (!key) return;
  const current = getProperty(actor, key);
  const target = key.startsWith("system.")
    ? actor.model?.schema.getField(key.slice("system.".length))
    : actor.schema.getField(key);
  if (!target && current === undefined) return console.warn(`An effect changes "${key}", which ${actor.name} lacks`);
  const value = typeof current === "boolean" ? change.value === "true" : valueOf(actor, change);
  const next = combine(typeOf(change), current, typeof current === "number" ? Number(value) : value) ?? current;
  if (Number.isNaN(next)) return console.warn(`An effect changes "${key}" by something that is not a number`);
  setProperty(actor, key, target ? target.clean(next, key, false) : next);
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare img: string;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    const common = { key: field.string(), value: field.string(), priority: field.nullableNumber() };
    const changes = (own: Fields): Fields => ({ changes: new ArrayField(new SchemaField({ ...common, ...own })) });
    const type = new StringField({ required: true, initial: "add", choices: [...TYPES, "subtract"] });
    return {
      name: field.name(),
      type: field.string("base"),
      img: field.string("icons/svg/aura.svg"),
      description: field.string(),
      origin: field.nullableString(),
      disabled: field.boolean(),
      transfer: field.boolean(true),
      statuses: field.strings(),
      duration: field.object(),
      ...startFields(),
      sort: field.number(),
      ...(generation === 13
        ? { ...changes({ mode: field.number(EFFECT_MODES.ADD) }), system: new SchemaField({}) }
        : { system: new SchemaField(changes({ type, phase: field.string("initial") })), showIcon: field.number(1) }),
    };
  }

  static override fromStorage(source: Data): Data {
    if (getProperty(source, CHANGES_PATH)) return source;
    const stored = listOf(source.changes ?? dataOf(source.system).changes);
    const changes = stored.map((change) => changeOf(change.key, typeOf(change), change.value));
    return { ...source, changes, system: { changes } };
  }

  override prepareBaseData(): void {
    this.statuses = new Set(this.statuses);
  }

  /** Only an actor's own effect is told when it began. */
  override async _preCreate(data: Data, options: Data, user: unknown): Promise<unknown> {
    if (this.parent?.documentName === "Actor") this.updateSource(startingData(data));
    return super._preCreate(data, options, user);
  }

  /** Foundry 13 also counts an effect with a status as temporary. */
  get isTemporary(): boolean {
    return hasLength(this) || (generation === 13 && this.statuses.size > 0);
  }
  get isSuppressed(): boolean {
    return generation === 14 && getProperty(this, "duration.expired") === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
}
