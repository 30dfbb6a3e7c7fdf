import * as v from "valibot";
import { act, explain } from "../../commands/act.ts";
import { keepHireling } from "../../helpers/hirelings.ts";
import { actorAt } from "../../helpers/lookup.ts";
import { partyActors } from "../../helpers/party.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { actorsAt, actorStateOf, gameStateFor } from "../../helpers/snapshot.ts";
import { templatePath } from "../../helpers/system.ts";
import { money, wordOptions, type Option } from "../../helpers/text.ts";
import type { CommandOf } from "../../rules/commands.ts";
import { unpaidFallen } from "../../rules/figures.ts";
import { idsOf, sumOf } from "../../rules/plain.ts";
import { dryRun } from "../../rules/resolve.ts";
import { Coins, SHARES, type ActorState } from "../../rules/state/actor.ts";
import { arrayField, BILLION, integerField, stringField, withDefaults } from "../../rules/state/fields.ts";
import { personOf } from "../../rules/state/game.ts";
import { FormWindow } from "../api/window.ts";
import { coinsContext, type CoinContext } from "../shared/coins.ts";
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

interface SpoilsContext {
  choices: Choices;
  coins: CoinContext[];
  containers: Option[];
  fallenXp: number;
  shares: Option[];
  sharers: { uuid: string; name: string; share: string; xp: number; money: string }[];
  refusal?: string;
}

function fallenFoes(): ActorState[] {
  const actors = new Set(canvas.scene?.tokens.contents.flatMap(({ actor }) => actor ?? []));
  return unpaidFallen([...actors].map(actorStateOf));
}

const fallenXp = (): number =>
  Math.min(
    BILLION,
    sumOf(fallenFoes(), ({ xp }) => xp),
  );

const sharers = (): Actor[] => partyActors().filter((actor) => !actorStateOf(actor).away);

/** Shares out experience and treasure. */
class SpoilsWindow extends FormWindow<SpoilsContext, Choices> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-spoils"],
    window: { title: "NB.spoils.title" },
    position: { width: 460 },
    actions: { useFallenXp: SpoilsWindow.#useFallenXp },
  };

  static override PARTS = { form: { template: templatePath("apps/spoils") } };

  protected readonly schema = Choices;
  protected choices = v.parse(Choices, {});

  get #command(): CommandOf<"shareOut"> {
    const { xp, foes } = this.choices;
    // Their XP counts as paid if it was taken with the button, or if that very figure was typed.
    const isForAll = xp === fallenXp();
    const paid = xp > 0 ? fallenFoes().filter(({ id }) => isForAll || foes.includes(id)) : [];
    return {
      type: "shareOut",
      people: sharers().map(({ uuid }) => uuid),
      ...this.choices,
      foes: idsOf(paid),
    };
  }

  protected override async _prepareContext(): Promise<SpoilsContext> {
    const containers = game.actors.filter(({ type }) => type === "container");
    const command = this.#command;
    const world = gameStateFor([...sharers(), ...containers, ...actorsAt(command.foes)]);
    const outcome = dryRun(world, [command]);
    const shared = outcome.refused ? [] : outcome.events.filter((event) => event.type === "shared");
    return {
      choices: this.choices,
      coins: coinsContext(this.choices.coins),
      containers: containers.map(({ uuid, name }) => ({ value: uuid, label: name })),
      fallenXp: fallenXp(),
      shares: wordOptions(SHARES),
      sharers: command.people.map((uuid) => {
        const { xp = 0, copper = 0 } = shared.find(({ who }) => who === uuid) ?? {};
        return { uuid, name: visibleName(uuid), share: personOf(world, uuid).share, xp, money: money(copper) };
      }),
      refusal: outcome.refused && outcome.refused.reason !== "nothingToShare" ? explain(outcome.refused) : undefined,
    };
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
    if (!field?.name.startsWith("shares.")) return super._onChangeForm(formConfig, event);
    void actorAt(actorUuidOf(field))?.update({ system: { share: v.parse(v.picklist(SHARES), field.value) } });
  }

  protected async _submitChoices(): Promise<boolean> {
    for (const actor of sharers()) await keepHireling(actor);
    return act(this.#command);
  }

  static async #useFallenXp(this: SpoilsWindow): Promise<void> {
    this._choose("xp", fallenXp());
    this._choose("foes", idsOf(fallenFoes()));
    await this.render();
  }
}

export async function openSpoils(): Promise<void> {
  await new SpoilsWindow().render({ force: true });
}
