import { type Data, listOf } from "../../shared/objects.ts";
import { Collection } from "../core/collection.ts";
import { manifest } from "../core/manifest.ts";
import { generation } from "../core/seat.ts";
import { strict } from "../core/strict.ts";
import { NumberField, SchemaField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { backgroundFields, withBackground } from "./levels.ts";
import { field, type Fields, directoryFields } from "./schema.ts";
import type { TokenDocument } from "./token.ts";

export interface Point {
  x: number;
  y: number;
}

export const GRID_SIZE = 100;

export interface Grid {
  type: number;
  size: number;
  distance: number;
  units: string;
  measurePath: (points: Point[]) => { distance: number; spaces: number };
}

const SQUARE = 1;

/** A square grid on which a diagonal step counts as one space. */
const squareGrid = (distance: number, units: string): Grid =>
  strict("grid", {
    type: SQUARE,
    size: GRID_SIZE,
    distance,
    units,
    measurePath(points: Point[]) {
      const steps = (a: number, b: number): number => Math.abs(Math.floor(a / GRID_SIZE) - Math.floor(b / GRID_SIZE));
      const spaces = points.reduce((sum, to, index) => {
        const from = points[index - 1] ?? to;
        return sum + Math.max(steps(from.x, to.x), steps(from.y, to.y));
      }, 0);
      return { distance: spaces * distance, spaces };
    },
  });

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare grid: Grid;
  declare initial: Record<"x" | "y" | "scale", number | null>;
  declare tokens: Collection<TokenDocument>;
  /** Foundry 14 only. */
  declare levels?: Collection<Data>;
  /** The table's own: the id of the level that this user sees, in Foundry 14. Only its tokens are drawn. */
  declare viewedLevel: string | null;

  static override defineSchema(): Fields {
    const only = (value: number): NumberField => new NumberField({ required: true, choices: [value], initial: value });
    return {
      ...directoryFields(),
      ...backgroundFields(),
      name: field.string("Practice ground"),
      active: field.boolean(),
      width: field.number(4000),
      height: field.number(3000),
      padding: only(0),
      grid: new SchemaField({
        type: only(SQUARE),
        size: only(GRID_SIZE),
        distance: field.number(manifest.grid.distance),
        units: field.string(manifest.grid.units),
      }),
      initial: new SchemaField({ x: field.nullableNumber(), y: field.nullableNumber(), scale: field.nullableNumber() }),
      tokenVision: field.boolean(),
    };
  }
  static override fromStorage(source: Data): Data {
    return withBackground(source);
  }

  /** With no padding, the scene's own rectangle starts at the corner of the canvas. */
  get dimensions(): { sceneRect: Point & { width: number; height: number } } {
    const { width, height } = this;
    return strict("dimensions", { sceneRect: strict("sceneRect", { x: 0, y: 0, width, height }) });
  }

  override prepareBaseData(): void {
    this.grid = squareGrid(this.grid.distance, this.grid.units);
    if (generation === 13) return;
    this.levels = new Collection();
    for (const level of listOf(this._source.levels)) this.levels.set(String(level._id), level);
    const { levels } = this;
    const candidates = [this.viewedLevel, this._source.initialLevel, levels.contents[0]?._id].map(String);
    this.viewedLevel = candidates.find((id) => levels.has(id)) ?? null;
  }

  override async _preCreate(data: Data, options: Data, user: unknown): Promise<unknown> {
    if (data.padding !== 0 || data.tokenVision !== false) {
      throw new Error("The table has neither of Foundry's defaults: give a scene padding: 0 and tokenVision: false");
    }
    const { levels } = this;
    const misplaced = levels && this.tokens.find(({ _source }) => !levels.has(String(_source.level)));
    if (misplaced) throw new Error(`The token "${misplaced.name}" is on a level that its scene does not have`);
    return super._preCreate(data, options, user);
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }
}
