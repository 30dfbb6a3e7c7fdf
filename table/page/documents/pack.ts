import { getProperty, listOf } from "../../shared/objects.ts";
import { Collection } from "../core/collection.ts";
import { game } from "../core/game.ts";
import { download, manifest } from "../core/manifest.ts";
import { type Document, loadCollection } from "./document.ts";

/** A locked compendium, read from a JSON array of sources. */
export class Pack {
  readonly collection: string;
  readonly documentName: string;
  readonly title: string;
  #documents?: Promise<Collection<Document>>;

  constructor(readonly metadata: { name: string; label: string; type: string }) {
    this.collection = `${manifest.id}.${metadata.name}`;
    this.documentName = metadata.type;
    this.title = metadata.label;
  }

  get visible(): boolean {
    return game.user.isGM || getProperty(this.metadata, "ownership.PLAYER") !== "NONE";
  }

  async #load(): Promise<Collection<Document>> {
    const sources = listOf(JSON.parse(await download(`/packs/${this.metadata.name}.json`)));
    const documents = new Collection<Document>();
    loadCollection(documents, this.documentName, sources, { pack: this.collection, stored: true });
    for (const document of documents) document.reset();
    return documents;
  }

  async getDocuments(): Promise<Document[]> {
    return (await (this.#documents ??= this.#load())).contents;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return (await this.getDocuments()).find((document) => document.id === id);
  }
}
