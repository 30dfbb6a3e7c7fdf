import { dropDataOn } from "../applications/shared/drops.ts";
import { isItemPile } from "../helpers/item-piles.ts";

/** Items dropped on a token go to its actor, so players can hand things to those whose sheets they cannot open. */
export function registerTokenDrops(): void {
  Hooks.on("dropCanvasData", (_canvas, data) => {
    const size = canvas.scene?.grid.size ?? 0;
    const isUnderPointer = ({ x, y, width, height }: TokenDocument): boolean =>
      data.x >= x && data.x < x + width * size && data.y >= y && data.y < y + height * size;
    // Only a token that this user sees will do: not one behind a wall, or on a level that is out of view.
    const token = canvas.tokens?.placeables
      .flatMap(({ visible, document }) => (visible && isUnderPointer(document) ? [document] : []))
      .sort((a, b) => a.elevation - b.elevation || a.sort - b.sort)
      .at(-1);
    if (!token?.actor || !["Item", "Folder"].includes(data.type)) return true;
    if (isItemPile(token)) return true;
    void dropDataOn(token.actor, data);
    return false;
  });
}
