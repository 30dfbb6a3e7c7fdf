import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { actorAt } from "../../helpers/lookup.ts";
import { ownPeople } from "../../helpers/party.ts";
import { isKnown, visibleName } from "../../helpers/privacy.ts";
import { actorsAt, gameStateFor } from "../../helpers/snapshot.ts";
import { templatePath } from "../../helpers/system.ts";
import { money, t, type Option } from "../../helpers/text.ts";
import type { CommandInput } from "../../rules/commands.ts";
import { coinsToLoot, isLocked, lootOn } from "../../rules/gear/loot.ts";
import { fighting, personOf } from "../../rules/state/game.ts";
import { FormWindow } from "../api/window.ts";
import { takeCommand, thingContext, type ThingContext } from "../shared/loot.ts";
import { itemIdOf, shownOn } from "../ui/actions.ts";

const Choices = v.object({ taker: v.string() });
type Choices = v.InferOutput<typeof Choices>;

interface LootContext {
  things: ThingContext[];
  coins?: string;
  isLocked: boolean;
  /** Blank if this user has nobody to take things with. */
  taker: string;
  /** Missing if there is no choice. */
  takers?: Option[];
  takesAction: boolean;
}

/** What anyone may take from a body, from a chest or from the ground at someone's feet, and nothing else about it. */
class LootWindow extends FormWindow<LootContext, Choices> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-loot"],
    position: { width: 340 },
    actions: { takeItem: LootWindow.#takeItem, takeCoins: LootWindow.#takeCoins },
  };

  static override PARTS = { form: { template: templatePath("apps/loot") } };

  protected readonly schema = Choices;
  protected choices: Choices = { taker: "" };

  /** @param from The UUID of the actor that is searched. */
  constructor(private readonly from: string) {
    super();
  }

  override get title(): string {
    return visibleName(this.from);
  }

  protected override get hasSubject(): boolean {
    return actorAt(this.from) !== undefined && isKnown(this.from);
  }

  get #takers(): string[] {
    return ownPeople().flatMap(({ uuid }) => (uuid === this.from ? [] : [uuid]));
  }

  get #taker(): string {
    const takers = this.#takers;
    return takers.find((uuid) => uuid === this.choices.taker) ?? takers[0] ?? "";
  }

  /** By item id, with a blank for the coins. */
  get #takings(): Map<string, CommandInput> {
    const [from, target] = [this.from, this.#taker];
    const world = gameStateFor(actorsAt([target, from]));
    const [holder, taker] = [world.people.get(from), world.people.get(target)];
    if (!holder || !taker) return new Map();
    const takings = new Map(lootOn(holder).map(({ id }) => [id, takeCommand(world, from, id, taker)]));
    const { coins } = holder;
    if (coinsToLoot(holder) > 0) takings.set("", { type: "giveCoins", who: from, target, coins });
    return takings;
  }

  protected override async _prepareContext(): Promise<LootContext> {
    const [takers, taker] = [this.#takers, this.#taker];
    const world = gameStateFor(actorsAt([taker, this.from]));
    const [holder, person] = [personOf(world, this.from), world.people.get(taker)];
    const copper = coinsToLoot(holder);
    return {
      things: lootOn(holder).map((item) => thingContext(world, item)),
      coins: copper > 0 ? t("loot.coins", { price: money(copper) }) : undefined,
      isLocked: isLocked(holder),
      taker,
      takers: takers.length > 1 ? takers.map((value) => ({ value, label: visibleName(value) })) : undefined,
      takesAction: person !== undefined && fighting(world, person) !== null,
    };
  }

  protected async _submitChoices(): Promise<boolean> {
    const takings = [...this.#takings.values()];
    return takings.length > 0 && act(takings);
  }

  async #take(id: string, button: HTMLElement): Promise<void> {
    const command = this.#takings.get(id);
    if (command) await act(command, shownOn(button));
  }

  static async #takeItem(this: LootWindow, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await this.#take(itemIdOf(target), target);
  }

  static async #takeCoins(this: LootWindow, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await this.#take("", target);
  }
}

export async function openLoot(from: string): Promise<void> {
  await new LootWindow(from).render({ force: true });
}
