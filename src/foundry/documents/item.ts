import { assetPath } from "../system.ts";

const PICTURES: Record<string, string> = {
  weapon: "icons/stiletto.svg",
  armour: "icons/breastplate.svg",
  gear: "icons/swap-bag.svg",
  spell: "icons/spell-book.svg",
};

const pictureFor = (type: string): string => assetPath(PICTURES[type] ?? "icons/swap-bag.svg");

export class NotchedItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!data.img) this.updateSource({ img: pictureFor(this.type) });
    return undefined;
  }
}
