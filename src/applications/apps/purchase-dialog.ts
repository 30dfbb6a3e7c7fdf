import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { templatePath } from "../../helpers/system.ts";
import { money, t, type Option } from "../../helpers/text.ts";
import type { Destination } from "../../rules/gear/moving.ts";
import { asListed, asOrdered, priceOf } from "../../rules/gear/trade.ts";
import { upTo } from "../../rules/plain.ts";
import { integerField, MILLION } from "../../rules/state/fields.ts";
import { ActorDialog } from "../api/actor-dialog.ts";
import { payerContext, payersFor, type PayerContext } from "../shared/coins.ts";
import type { Wares } from "./lot-dialog.ts";

const Choices = v.object({ quantity: integerField(1, 1, MILLION), quality: integerField(3, 1, 5), payer: v.string() });
type Choices = v.InferOutput<typeof Choices>;

interface PurchaseContext extends PayerContext {
  choices: Choices;
  qualities?: Option[];
  price: string;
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
    this.choices = { ...asListed(wares.item), payer: payersFor(who)[0] ?? who };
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
    const priceAt = (quality: number): string => money(priceOf(asOrdered(item, choices.quantity, quality)));
    const qualities = upTo(5).map((quality) => ({
      value: String(quality),
      label: t("purchase.quality", { quality, word: t(`purchase.quality${quality}`), price: priceAt(quality) }),
    }));
    return {
      choices,
      ...payerContext(this.who, choices.payer),
      qualities: "quality" in item && world.settings.wear ? qualities : undefined,
      price: priceAt(choices.quality),
    };
  }

  protected _submitChoices(free = false): Promise<boolean> {
    return act({ type: "buy", who: this.who, wares: this.wares.uuid, ...this.choices, ...this.where, free });
  }

  static async #takeFree(this: PurchaseDialog): Promise<void> {
    await this._closeIfDone(() => this._submitChoices(true));
  }
}
