import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { templatePath } from "../../helpers/system.ts";
import { money, t, type Option } from "../../helpers/text.ts";
import type { Destination } from "../../rules/gear/moving.ts";
import { priceOf } from "../../rules/gear/prices.ts";
import { asListed, asOrdered } from "../../rules/gear/trade.ts";
import { upTo } from "../../rules/plain.ts";
import { integerField, MILLION } from "../../rules/state/fields.ts";
import { ActorDialog } from "../api/actor-dialog.ts";
import {
  NamedPrice,
  namedPriceContext,
  payerContext,
  payersFor,
  silverToCopper,
  type NamedPriceContext,
  type PayerContext,
} from "../shared/coins.ts";
import type { Wares } from "./lot-dialog.ts";

const Choices = v.object({
  quantity: integerField(1, 1, MILLION),
  quality: integerField(3, 1, 5),
  payer: v.string(),
  price: NamedPrice,
});
type Choices = v.InferOutput<typeof Choices>;

interface PurchaseContext extends PayerContext {
  choices: Choices;
  qualities?: Option[];
  price: string;
  namedPrice?: NamedPriceContext;
}

export class PurchaseDialog extends ActorDialog<PurchaseContext, Choices> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-purchase"],
    position: { width: 340 },
    actions: { takeFree: PurchaseDialog.#takeFree },
  };

  static override PARTS = { form: { template: templatePath("apps/purchase") } };

  protected readonly schema = Choices;
  protected choices: Choices;

  constructor(
    who: string,
    private readonly wares: Wares,
    private readonly where: Destination,
  ) {
    super(who);
    this.choices = { ...asListed(wares.item), payer: payersFor(who)[0] ?? who, price: null };
  }

  override get title(): string {
    return this.wares.item.name;
  }

  protected override async _prepareContext(): Promise<PurchaseContext> {
    const {
      wares: { item },
      choices,
    } = this;
    const { world } = this.now;
    const priceAt = (quality: number): number => priceOf(world.settings, asOrdered(item, choices.quantity, quality));
    const qualities = upTo(5).map((quality) => ({
      value: String(quality),
      label: t("purchase.quality", { quality, word: t(`purchase.quality${quality}`), price: money(priceAt(quality)) }),
    }));
    return {
      choices,
      ...payerContext(this.who, choices.payer),
      qualities: "quality" in item && world.settings.wear ? qualities : undefined,
      price: money(silverToCopper(choices.price) ?? priceAt(choices.quality)),
      namedPrice: namedPriceContext(choices.price, priceAt(choices.quality)),
    };
  }

  protected _submitChoices(free = false): Promise<boolean> {
    const price = silverToCopper(this.choices.price);
    return act({ type: "buy", who: this.who, wares: this.wares.uuid, ...this.choices, price, ...this.where, free });
  }

  static async #takeFree(this: PurchaseDialog): Promise<void> {
    await this._closeIfDone(() => this._submitChoices(true));
  }
}
