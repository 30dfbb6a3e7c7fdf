import { type Data, deepClone, isData, mapValues } from "../../shared/objects.ts";
import { checkOptions, invoke } from "../core/strict.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  integer?: boolean;
  min?: number;
  max?: number;
  choices?: unknown;
  blank?: boolean;
  trim?: boolean;
}

function invalid(path: string, problem: string): never {
  throw new Error(`${path} ${problem}`);
}

export abstract class DataField {
  readonly options: FieldOptions;

  constructor(options: FieldOptions, defaults: FieldOptions, own: string[] = []) {
    checkOptions(new.target.name, options, ["required", "nullable", "initial", "label", "hint", ...own]);
    this.options = { required: false, nullable: false, ...defaults, ...options };
    Object.assign(this, this.options);
  }

  /** Casts, clamps and fills a value, and throws if it is still invalid. When `writing`, so does an unknown key. */
  clean(given: unknown, path: string, writing: boolean): unknown {
    const { required, nullable } = this.options;
    if (given === null && nullable) return null;
    const value = given ?? this.getInitialValue();
    if (value === undefined) return required ? invalid(path, "may not be undefined") : undefined;
    if (value === null) return nullable ? null : invalid(path, "may not be null");
    return this.cast(value, path, writing);
  }

  getInitialValue(): unknown {
    const { initial, required, nullable } = this.options;
    if (initial !== undefined) return typeof initial === "function" ? invoke(initial, this) : deepClone(initial);
    if (!required) return undefined;
    return nullable ? null : this.empty();
  }

  protected empty(): unknown {
    return undefined;
  }

  protected checkChoice(value: string | number, path: string): void {
    const given = this.options.choices;
    const choices = typeof given === "function" ? invoke(given, this) : given;
    if (!choices) return;
    const allowed = Array.isArray(choices) ? choices.includes(value) : Object.keys(choices).includes(String(value));
    if (!allowed) invalid(path, `may not be "${value}"`);
  }

  protected abstract cast(value: unknown, path: string, writing: boolean): unknown;
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { nullable: !options.choices }, ["integer", "min", "max", "choices"]);
  }

  protected cast(value: unknown, path: string): number | null {
    const { integer, nullable, min = -Infinity, max = Infinity } = this.options;
    if (value === "" && nullable) return null;
    if (!Number.isFinite(Number(value))) invalid(path, "must be a finite number");
    const number = Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
    this.checkChoice(number, path);
    return number;
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { blank: !options.choices, trim: true }, ["blank", "trim", "choices"]);
  }

  protected override empty(): unknown {
    return this.options.blank ? "" : undefined;
  }

  protected cast(value: unknown, path: string): string | null {
    if (typeof value === "object") invalid(path, "must be a string");
    const text = this.options.trim ? String(value).trim() : String(value);
    if (text === "") return this.options.blank ? text : invalid(path, "may not be blank");
    this.checkChoice(text, path);
    return text;
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true, initial: false });
  }

  protected cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true });
  }

  protected override empty(): unknown {
    return {};
  }

  protected cast(value: unknown, path: string): unknown {
    return isData(value) ? deepClone(value) : invalid(path, "must be a plain object");
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options: FieldOptions = {},
  ) {
    super(options, { required: true });
  }

  protected override empty(): unknown {
    return [];
  }

  protected cast(value: unknown, path: string, writing: boolean): unknown[] {
    if (!Array.isArray(value)) invalid(path, "must be a whole array");
    return value.map((entry, index) => this.element.clean(entry, `${path}.${index}`, writing));
  }
}

export class SchemaField extends DataField {
  constructor(
    readonly fields: Record<string, DataField>,
    options: FieldOptions = {},
  ) {
    super(options, { required: true });
  }

  getField(path: string): DataField | undefined {
    const [key = "", ...rest] = path.split(".");
    const field = this.fields[key];
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }

  protected override empty(): unknown {
    return {};
  }

  protected cast(value: unknown, path: string, writing: boolean): Data {
    if (!isData(value)) invalid(path, "must be a plain object");
    const stray = writing && Object.keys(value).find((key) => !Object.hasOwn(this.fields, key));
    if (stray) invalid(`${path}.${stray}`, "is not in the schema, so Foundry would drop it");
    return mapValues(this.fields, (_field, key) => this.fields[key]?.clean(value[key], `${path}.${key}`, writing));
  }
}
