import type { Collection } from "../core/collection.ts";
import { manifest } from "../core/manifest.ts";
import { strict } from "../core/strict.ts";
import { Document } from "./document.ts";
import { field, type Fields, listed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";

export interface Point {
  x: number;
  y: number;
}

export const GRID_SIZE = 100;

/** A square grid on which a diagonal step counts as one space. */
export const grid = strict("grid", {
  size: GRID_SIZE,
  distance: manifest.grid.distance,
  units: manifest.grid.units,
  measurePath(points: Point[]): { distance: number; spaces: number } {
    const steps = (a: number, b: number): number => Math.abs(Math.floor(a / GRID_SIZE) - Math.floor(b / GRID_SIZE));
    const spaces = points.reduce((sum, to, index) => {
      const from = points[index - 1] ?? to;
      return sum + Math.max(steps(from.x, to.x), steps(from.y, to.y));
    }, 0);
    return { distance: spaces * manifest.grid.distance, spaces };
  },
});

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Fields {
    return { ...listed(), name: field.text("Practice ground"), active: field.flag() };
  }

  get grid(): typeof grid {
    return grid;
  }
}
