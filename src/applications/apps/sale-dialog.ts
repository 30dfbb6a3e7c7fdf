import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { templatePath } from "../../helpers/system.ts";
import { money, t } from "../../helpers/text.ts";
import type { CommandInput } from "../../rules/commands.ts";
import { saleTerms, saleValue } from "../../rules/gear/prices.ts";
import { isCarried, isNatural } from "../../rules/gear/traits.ts";
import { sumOf } from "../../rules/plain.ts";
import { integerBetween, MILLION, type Field } from "../../rules/state/fields.ts";
import type { GameState } from "../../rules/state/game.ts";
import type { ItemState } from "../../rules/state/item.ts";
import { ActorDialog } from "../api/actor-dialog.ts";
import { NamedPrice, namedPriceContext, silverToCopper, type NamedPriceContext } from "../shared/coins.ts";
import { thingContext, type ThingContext } from "../shared/loot.ts";
import { itemIdOf } from "../ui/actions.ts";

/** `counts` has how many are to be sold, by item id. */
const Choices = v.object({ counts: v.record(v.string(), integerBetween(0, MILLION)), price: NamedPrice });
type Choices = v.InferOutput<typeof Choices>;

interface SaleContext {
  lines: (ThingContext & { count: number; isStack: boolean; fetches: string; sum: string })[];
  /** Missing while nothing is ticked. */
  total?: string;
  namedPrice?: NamedPriceContext;
}

function sumText({ settings }: GameState, item: ItemState): string {
  const { offer, repair } = saleTerms(settings, item);
  const key = item.treasure ? "sale.treasure" : repair > 0 ? "sale.lessRepair" : "sale.half";
  return t(key, { offer: money(offer), repair: money(repair) });
}

/** Sells any of what someone carries, on one card. It opens with one item ticked. */
export class SaleDialog extends ActorDialog<SaleContext, Choices> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-sale"],
    position: { width: 400 },
    actions: { toggleSale: SaleDialog.#toggleSale },
  };

  static override PARTS = { form: { template: templatePath("apps/sale") } };

  protected readonly schema = Choices;
  protected choices: Choices;

  constructor(
    who: string,
    private readonly first: string,
  ) {
    super(who);
    this.choices = { counts: { [first]: MILLION }, price: null };
  }

  override get title(): string {
    return t("sale.title", { who: this.actorName });
  }

  get #stock(): ItemState[] {
    const { person } = this.now;
    const others = person.items.filter((item) => item.id !== this.first && isCarried(person, item) && !isNatural(item));
    return [...person.items.filter(({ id }) => id === this.first), ...others];
  }

  #countOf({ id, quantity }: ItemState): number {
    return Math.min(quantity, this.choices.counts[id] ?? 0);
  }

  /** What is to be sold, with the GM's price if that is one thing. */
  get #sale(): { lot: ItemState[]; price?: number } {
    const lot = this.#stock
      .map((item) => ({ ...item, quantity: this.#countOf(item) }))
      .filter(({ quantity }) => quantity > 0);
    return { lot, price: lot.length === 1 ? silverToCopper(this.choices.price) : undefined };
  }

  protected override _schemaOf(name: string): Field {
    const item = this.#stock.find(({ id }) => name === `counts.${id}`);
    return item ? integerBetween(0, item.quantity) : super._schemaOf(name);
  }

  protected override async _prepareContext(): Promise<SaleContext> {
    const [{ world }, { lot, price }] = [this.now, this.#sale];
    const usual = sumOf(lot, (item) => saleValue(world.settings, item));
    return {
      lines: this.#stock.map((item) => {
        const count = this.#countOf(item);
        const part = { ...item, quantity: count || item.quantity };
        const fetches = money(saleValue(world.settings, part));
        return { ...thingContext(world, item), count, isStack: item.quantity > 1, fetches, sum: sumText(world, part) };
      }),
      total: lot.length > 0 ? money(price ?? usual) : undefined,
      namedPrice: lot.length === 1 ? namedPriceContext(this.choices.price, usual) : undefined,
    };
  }

  protected async _submitChoices(): Promise<boolean> {
    const { lot, price } = this.#sale;
    const sales = lot.map(({ id, quantity }): CommandInput => ({
      type: "sell",
      who: this.who,
      item: id,
      quantity,
      price,
    }));
    return sales.length > 0 && act(sales);
  }

  static async #toggleSale(this: SaleDialog, _event: MouseEvent, target: HTMLElement): Promise<void> {
    this._choose(`counts.${itemIdOf(target)}`, target.matches(":checked") ? MILLION : 0);
    await this.render();
  }
}
