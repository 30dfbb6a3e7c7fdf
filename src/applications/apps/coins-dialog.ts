import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { recipientsFor } from "../../helpers/party.ts";
import { templatePath } from "../../helpers/system.ts";
import { livingTargetsOf } from "../../helpers/targets.ts";
import { t, type Option } from "../../helpers/text.ts";
import { Coins } from "../../rules/state/actor.ts";
import { isCreature } from "../../rules/state/game.ts";
import { ActorDialog } from "../api/actor-dialog.ts";
import { coinsContext, holdingsOf, type CoinContext } from "../shared/coins.ts";

const Choices = v.object({ coins: Coins, recipient: v.string() });
type Choices = v.InferOutput<typeof Choices>;

interface CoinsContext {
  holdings: string;
  coins: CoinContext[];
  recipient: string;
  recipients: Option[];
  hasBank: boolean;
}

/** Banks, withdraws, gives and changes money. It opens on everything that is carried. */
export class CoinsDialog extends ActorDialog<CoinsContext, Choices> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-coins"],
    actions: {
      deposit: CoinsDialog.#deposit,
      withdraw: CoinsDialog.#withdraw,
      exchange: CoinsDialog.#exchange,
    },
  };

  static override PARTS = { form: { template: templatePath("apps/coins") } };

  protected readonly schema = Choices;
  protected choices: Choices = { coins: this.now.person.coins, recipient: recipientsFor(this.who)[0]?.value ?? "" };

  /** Whether the user has said who is to have the coins, by a target or in the list. */
  #hasNamedRecipient = livingTargetsOf(this.who).length > 0;

  override get title(): string {
    return t("coins.title", { who: this.actorName });
  }

  protected override async _prepareContext(): Promise<CoinsContext> {
    const { person } = this.now;
    return {
      holdings: holdingsOf(person),
      coins: coinsContext(this.choices.coins),
      recipient: this.choices.recipient,
      recipients: recipientsFor(this.who),
      hasBank: isCreature(person),
    };
  }

  protected override async _onFirstRender(context: DeepPartial<CoinsContext>, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector("input")?.focus();
  }

  protected override _choose(name: string, value: unknown): void {
    super._choose(name, value);
    this.#hasNamedRecipient ||= name === "recipient";
  }

  /** Enter in an amount gives it, but to nobody whom the user has not named: it goes on to the list instead. */
  protected async _submitChoices(): Promise<boolean> {
    const { coins, recipient } = this.choices;
    const list = this.element.querySelector("select");
    if (!list) return false;
    if (this.#hasNamedRecipient || !this.element.querySelector("input:focus")) {
      return act({ type: "giveCoins", who: this.who, target: recipient, coins });
    }
    list.focus();
    return false;
  }

  static async #deposit(this: CoinsDialog): Promise<void> {
    await this._closeIfDone(() => act({ type: "bank", who: this.who, coins: this.choices.coins }));
  }

  static async #withdraw(this: CoinsDialog): Promise<void> {
    await this._closeIfDone(() => act({ type: "bank", who: this.who, coins: this.choices.coins, withdraw: true }));
  }

  static async #exchange(this: CoinsDialog): Promise<void> {
    await this._closeIfDone(() => act({ type: "exchange", who: this.who }));
  }
}
