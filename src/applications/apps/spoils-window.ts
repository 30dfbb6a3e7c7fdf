import * as v from "valibot";
import { act, explain } from "../../commands/act.ts";
import { keepHireling } from "../../helpers/hirelings.ts";
import { actorAt, unlinkedOn } from "../../helpers/lookup.ts";
import { partyActors, partyStores } from "../../helpers/party.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { readOnce } from "../../helpers/read-once.ts";
import { actorsAt, actorStateOf, gameStateFor } from "../../helpers/snapshot.ts";
import { spoilsOn } from "../../helpers/spoils.ts";
import { templatePath } from "../../helpers/system.ts";
import { money, wordOptions, type Option } from "../../helpers/text.ts";
import { isDead } from "../../rules/body/health.ts";
import { parseCommand, type CommandInput } from "../../rules/commands.ts";
import { coinsToLoot, lootOn } from "../../rules/gear/loot.ts";
import { worthOf } from "../../rules/gear/money.ts";
import { itemKey } from "../../rules/gear/slots.ts";
import { canChangeHands } from "../../rules/gear/traits.ts";
import { idsOf, sumOf } from "../../rules/plain.ts";
import { dryRun } from "../../rules/resolve.ts";
import { Coins, SHARES, type ActorState } from "../../rules/state/actor.ts";
import { arrayField, BILLION, integerField, stringField, withDefaults } from "../../rules/state/fields.ts";
import { personOf, type GameState } from "../../rules/state/game.ts";
import type { ItemState } from "../../rules/state/item.ts";
import { FormWindow } from "../api/window.ts";
import { coinsContext, type CoinContext } from "../shared/coins.ts";
import { takeCommand, thingContext, type ThingContext } from "../shared/loot.ts";
import { actorUuidOf } from "../ui/actions.ts";
import { changedField } from "../ui/fields.ts";

/** `from` is the UUID of the container that the coins come out of, or blank for loose loot. `foes` are those whose XP is in the figure. */
const Choices = v.object({
  xp: integerField(0, 0, BILLION),
  coins: Coins,
  from: stringField(),
  foes: arrayField(v.string()),
});
type Choices = v.InferOutput<typeof Choices>;

interface HoardContext {
  uuid: string;
  name: string;
  isGathered: boolean;
  /** Missing for the container that has been chosen in the list, whose coins are in the fields. */
  coins?: string;
  things: (ThingContext & { key: string; taker: string })[];
}

interface SpoilsContext {
  choices: Choices;
  coins: CoinContext[];
  containers: Option[];
  fallenXp: number;
  hoards: HoardContext[];
  takers: Option[];
  shares: Option[];
  sharers: { uuid: string; name: string; share: string; xp: number; money: string }[];
  refusal?: string;
}

const fallenFoes = (): ActorState[] => spoilsOn(canvas.scene).fallen;

const fallenXp = (): number =>
  Math.min(
    BILLION,
    sumOf(fallenFoes(), ({ xp }) => xp),
  );

const sharers = (): Actor[] => partyActors().filter((actor) => !actorStateOf(actor).away);

const thingsOn = (holder: ActorState): ItemState[] =>
  holder.type === "container" ? holder.items.filter(canChangeHands) : lootOn(holder);

/** Shares out experience, and the coins and things of the fallen and of chests. It opens with all that the scene has. */
class SpoilsWindow extends FormWindow<SpoilsContext, Choices> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-spoils"],
    window: { title: "NB.spoils.title" },
    position: { width: 480 },
    actions: { useFallenXp: SpoilsWindow.#useFallenXp, toggleHoard: SpoilsWindow.#toggleHoard },
  };

  static override PARTS = { form: { template: templatePath("apps/spoils") } };

  protected readonly schema = Choices;
  protected choices = v.parse(Choices, { xp: fallenXp(), foes: idsOf(fallenFoes()) });

  /** The UUIDs of the hoards that have been unticked. */
  readonly #passedOver = new Set<string>();
  /** Who is to have each thing, by its key. */
  readonly #takers = new Map<string, string>();

  get #hoards(): ActorState[] {
    const { from } = this.choices;
    return [...spoilsOn(canvas.scene).hoards.filter(({ id }) => id !== from), ...actorsAt([from]).map(actorStateOf)];
  }

  #isGathered({ id }: ActorState): boolean {
    return id === this.choices.from || !this.#passedOver.has(id);
  }

  #plan(): { world: GameState; commands: CommandInput[] } {
    const { xp, foes, coins, from } = this.choices;
    // Their XP counts as paid if it was taken with the button, or if that very figure was typed.
    const isForAll = xp === fallenXp();
    const paid = idsOf(xp > 0 ? fallenFoes().filter(({ id }) => isForAll || foes.includes(id)) : []);
    const gathered = this.#hoards.filter((hoard) => this.#isGathered(hoard));
    const world = gameStateFor([...sharers(), ...partyStores(), ...actorsAt([...paid, ...idsOf(gathered)])]);
    const gifts = gathered.flatMap((hoard) =>
      thingsOn(hoard).flatMap((item) => {
        const taker = world.people.get(this.#takers.get(itemKey(hoard, item)) ?? "");
        return taker ? [takeCommand(world, hoard.id, item.id, taker)] : [];
      }),
    );
    const emptied = idsOf(gathered.filter((hoard) => hoard.id !== from && coinsToLoot(hoard) > 0));
    const people = sharers().map(({ uuid }) => uuid);
    const isOnlyThings = gifts.length > 0 && xp + worthOf(coins) + emptied.length === 0;
    const share: CommandInput = { type: "shareOut", people, xp, coins, from, foes: paid, emptied };
    return { world, commands: isOnlyThings ? gifts : [share, ...gifts] };
  }

  #hoardContext(world: GameState, hoard: ActorState): HoardContext {
    const isGathered = this.#isGathered(hoard);
    return {
      uuid: hoard.id,
      name: visibleName(hoard.id),
      isGathered,
      coins: hoard.id === this.choices.from ? undefined : money(coinsToLoot(hoard)),
      things: (isGathered ? thingsOn(hoard) : []).map((item) => {
        const key = itemKey(hoard, item);
        return { ...thingContext(world, item), key, taker: this.#takers.get(key) ?? "" };
      }),
    };
  }

  protected override async _prepareContext(): Promise<SpoilsContext> {
    return readOnce(() => {
      const containers = [...game.actors.contents, ...unlinkedOn(canvas.scene)].filter(
        ({ type }) => type === "container",
      );
      const { world, commands } = this.#plan();
      const outcome = dryRun(world, commands.map(parseCommand));
      const shared = outcome.refused ? [] : outcome.events.filter((event) => event.type === "shared");
      const optionFor = ({ uuid }: Actor): Option => ({ value: uuid, label: visibleName(uuid) });
      return {
        choices: this.choices,
        coins: coinsContext(this.choices.coins),
        containers: containers.map(({ uuid, name }) => ({ value: uuid, label: name })),
        fallenXp: fallenXp(),
        hoards: this.#hoards.map((hoard) => this.#hoardContext(world, hoard)),
        takers: [...sharers().filter((actor) => !isDead(actorStateOf(actor))), ...partyStores()].map(optionFor),
        shares: wordOptions(SHARES),
        sharers: sharers().map(({ uuid }) => {
          const { xp = 0, copper = 0 } = shared.find(({ who }) => who === uuid) ?? {};
          return { uuid, name: visibleName(uuid), share: personOf(world, uuid).share, xp, money: money(copper) };
        }),
        refusal: outcome.refused && outcome.refused.reason !== "nothingToShare" ? explain(outcome.refused) : undefined,
      };
    });
  }

  /** Choosing a container fills in all that it holds, and going back to loose loot takes that out again. */
  protected override _choose(name: string, value: unknown): void {
    super._choose(name, value);
    if (name !== "from") return;
    const container = actorAt(this.choices.from);
    super._choose("coins", container ? actorStateOf(container).coins : withDefaults(Coins));
  }

  /** A share is no choice of this window's: it is saved on the actor at once. */
  protected override _onChangeForm(
    formConfig: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const field = changedField(event);
    const key = field?.dataset["thing"];
    if (field && key) {
      this.#takers.set(key, field.value);
      void this.render();
    } else if (field?.name.startsWith("shares.")) {
      void actorAt(actorUuidOf(field))?.update({ system: { share: v.parse(v.picklist(SHARES), field.value) } });
    } else super._onChangeForm(formConfig, event);
  }

  protected async _submitChoices(): Promise<boolean> {
    for (const actor of sharers()) {
      const { uuid } = actor;
      const kept = await keepHireling(actor);
      for (const [key, taker] of this.#takers) if (taker === uuid) this.#takers.set(key, kept.uuid);
    }
    return act(this.#plan().commands);
  }

  static async #useFallenXp(this: SpoilsWindow): Promise<void> {
    this._choose("xp", fallenXp());
    this._choose("foes", idsOf(fallenFoes()));
    await this.render();
  }

  static async #toggleHoard(this: SpoilsWindow, _event: MouseEvent, target: HTMLElement): Promise<void> {
    this.#passedOver[target.matches(":checked") ? "delete" : "add"](actorUuidOf(target));
    await this.render();
  }
}

export async function openSpoils(): Promise<void> {
  await new SpoilsWindow().render({ force: true });
}
