// Places on the map, for tokens that the system puts there.
import * as v from "valibot";
import { clamp, upTo, valueAt } from "../rules/plain.ts";
import { FINITE } from "../rules/state/fields.ts";
import { feetInAUnit } from "./lookup.ts";

/** `scene` is an id. Only version 14 has levels. */
export const Spot = v.object({
  scene: v.string(),
  x: FINITE,
  y: FINITE,
  elevation: FINITE,
  level: v.optional(v.string()),
});
export type Spot = v.InferOutput<typeof Spot>;

export function spotOf({ parent, _source }: TokenDocument): Spot {
  const [{ x, y, elevation }, level] = [_source, valueAt(_source, "level")];
  return { scene: parent?.id ?? "", x, y, elevation, ...(typeof level === "string" && { level }) };
}

/** The data for one of an actor's tokens on a spot. */
export async function tokenAt(actor: Actor, { scene, ...place }: Spot): Promise<TokenDocument.CreateData> {
  return (await actor.getTokenDocument(place)).toObject();
}

/**
 * Spots for a crowd, in a block whose front is so many feet to the left or the right of another spot, whichever has more
 * room. A small scene brings them nearer. Walls are not looked at.
 */
export function spotsAway(scene: Scene, from: Spot, feet: number, count: number): Spot[] {
  const [{ size, distance }, bounds] = [scene.grid, scene.dimensions.sceneRect];
  const rows = Math.ceil(Math.sqrt(count));
  const columns = Math.ceil(count / rows);
  const squaresIn = (pixels: number): number => Math.floor(pixels / size);
  const [left, right] = [squaresIn(from.x - bounds.x), squaresIn(bounds.x + bounds.width - from.x) - 1];
  const [above, below] = [squaresIn(from.y - bounds.y), squaresIn(bounds.y + bounds.height - from.y) - 1];
  const front = clamp(Math.round(feet / feetInAUnit(scene.grid) / distance), 1, Math.max(left, right) - columns + 1);
  const top = clamp(-Math.floor(rows / 2), -above, below - rows + 1);
  return upTo(count).map((nth) => ({
    ...from,
    x: from.x + (right >= left ? 1 : -1) * (front + Math.floor((nth - 1) / rows)) * size,
    y: from.y + (top + ((nth - 1) % rows)) * size,
  }));
}
