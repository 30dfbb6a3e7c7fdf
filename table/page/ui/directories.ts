import { type Data, getProperty, isData } from "../../shared/objects.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { ElementTab } from "../apps/sidebar-tab.ts";
import { game } from "../core/game.ts";
import { localizeIfKey } from "../core/i18n.ts";
import { manifest } from "../core/manifest.ts";
import { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import type { Pack } from "../documents/pack.ts";
import { setDragEventData } from "../ux/drag-drop.ts";
import { button, h, select } from "./dom.ts";

function entry(document: Document): HTMLElement {
  const attributes = {
    class: "directory-item",
    "data-entry-id": document.id,
    draggable: "true",
    click: () => document.sheet?.render({ force: true }),
    dragstart: (event: Event) => setDragEventData(event, document.toDragData()),
  };
  const src = getProperty(document, "img");
  const image = typeof src === "string" && h("img", { src, alt: "", draggable: "false" });
  return h("li", attributes, image, h("span", { class: "entry-name" }, document.name));
}

const list = (documents: Document[]): HTMLElement =>
  h("ol", { class: "directory-list" }, ...documents.toSorted((a, b) => a.name.localeCompare(b.name)).map(entry));

async function createActor(): Promise<void> {
  const types = Object.keys(manifest.documentTypes.Actor ?? {});
  const name = h("input", { type: "text", name: "name", placeholder: "New actor" });
  const choices = types.map((type): [string, string] => [type, localizeIfKey(`TYPES.Actor.${type}`)]);
  const type = select(choices, types[0], { name: "type" });
  const content = h(
    "div",
    {},
    h("label", { class: "form-group" }, "Name", name),
    h("label", { class: "form-group" }, "Type", type),
  );
  const answer = await DialogV2.input({ window: { title: "Create Actor" }, content });
  if (!isData(answer)) return;
  await Actor.create({ ...answer, name: String(answer.name).trim() || name.placeholder }, { renderSheet: true });
}

export class ActorDirectory extends ElementTab {
  static override tabName = "actors";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"], actions: { createEntry: createActor } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const create =
      game.user.can("ACTOR_CREATE") && h("button", { type: "button", "data-action": "createEntry" }, "Create Actor");
    return [
      h("header", { class: "directory-header" }, h("div", { class: "header-actions action-buttons" }, create)),
      list(game.actors.filter((actor) => actor.visible)),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }
}

export class RollTableDirectory extends ElementTab {
  static override tabName = "tables";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  override async _renderHTML(): Promise<HTMLElement[]> {
    return [list(game.tables.filter((table) => table.visible))];
  }
}

/** A compendium's row. Its documents are fetched when it is first expanded. */
function packEntry(pack: Pack): HTMLElement {
  const contents = h("div", { hidden: true });
  const toggle = async (): Promise<void> => {
    contents.hidden = !contents.hidden;
    contents.replaceChildren(list(await pack.getDocuments()));
  };
  return h("div", { class: "pack", "data-pack": pack.collection }, button(pack.title, toggle), contents);
}

export class CompendiumDirectory extends ElementTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  override async _renderHTML(): Promise<HTMLElement[]> {
    return game.packs.filter((pack) => pack.visible).map(packEntry);
  }
}
