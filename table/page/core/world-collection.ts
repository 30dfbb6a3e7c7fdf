import { type Data, dataOf } from "../../shared/objects.ts";
import type { Document } from "../documents/document.ts";
import { Collection } from "./collection.ts";
import { checkOptions } from "./strict.ts";

/** The documents of one kind that a world holds. */
export class WorldCollection<T extends Document> extends Collection<T> {
  /** The data from which to make the world's own copy of a compendium document. */
  fromCompendium(document: Document, options: Record<string, boolean> = {}): Data {
    checkOptions("fromCompendium", options, ["clearFolder", "clearSort", "clearOwnership", "keepId"]);
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const data = document.toObject();
    if (document.pack) data._stats = { ...dataOf(data._stats), compendiumSource: document.uuid };
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership) delete data.ownership;
    if (!keepId) delete data._id;
    return data;
  }
}
