import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { templatePath } from "../../helpers/system.ts";
import { money } from "../../helpers/text.ts";
import type { CommandInput } from "../../rules/commands.ts";
import type { Destination } from "../../rules/gear/moving.ts";
import { priceOf } from "../../rules/gear/prices.ts";
import { asListed, asOrdered } from "../../rules/gear/trade.ts";
import { sumOf } from "../../rules/plain.ts";
import type { ItemState } from "../../rules/state/item.ts";
import { ActorDialog } from "../api/actor-dialog.ts";
import { payerContext, payersFor, type PayerContext } from "../shared/coins.ts";

/** An item that nobody carries, and its UUID. */
export interface Wares {
  uuid: string;
  item: ItemState;
}

const Choices = v.object({ payer: v.string() });
type Choices = v.InferOutput<typeof Choices>;

interface LotContext extends PayerContext {
  lines: { name: string; quantity: number; price: string }[];
  total: string;
}

/** Buys each item as it is listed. They come on one card, so either all are bought or none is. */
export const buyLot = (
  who: string,
  lot: Wares[],
  terms: Destination & { free: boolean; payer?: string },
): Promise<boolean> =>
  act(lot.map(({ uuid, item }): CommandInput => ({ type: "buy", who, wares: uuid, ...asListed(item), ...terms })));

function listed({ item }: Wares): ItemState {
  const { quantity, quality } = asListed(item);
  return asOrdered(item, quantity, quality);
}

/** Asks for the price of several items at once. */
export class LotDialog extends ActorDialog<LotContext, Choices> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-purchase"],
    position: { width: 340 },
    actions: { takeFree: LotDialog.#takeFree },
  };

  static override PARTS = { form: { template: templatePath("apps/lot") } };

  protected readonly schema = Choices;
  protected choices: Choices = { payer: payersFor(this.who)[0] ?? this.who };

  constructor(
    who: string,
    private readonly lotName: string,
    private readonly lot: Wares[],
    private readonly where: Destination,
  ) {
    super(who);
  }

  override get title(): string {
    return this.lotName;
  }

  protected override async _prepareContext(): Promise<LotContext> {
    const [items, { settings }] = [this.lot.map(listed), this.now.world];
    const price = (item: ItemState): number => priceOf(settings, item);
    return {
      ...payerContext(this.who, this.choices.payer),
      lines: items.map((item) => ({ name: item.name, quantity: item.quantity, price: money(price(item)) })),
      total: money(sumOf(items, price)),
    };
  }

  protected _submitChoices(free = false): Promise<boolean> {
    return buyLot(this.who, this.lot, { free, ...this.choices, ...this.where });
  }

  static async #takeFree(this: LotDialog): Promise<void> {
    await this._closeIfDone(() => this._submitChoices(true));
  }
}
