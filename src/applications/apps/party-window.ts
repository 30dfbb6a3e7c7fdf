import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { actorAt } from "../../helpers/lookup.ts";
import { nameOf } from "../../helpers/names.ts";
import { partyActors, partyStores, travellers, type Travellers } from "../../helpers/party.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { readOnce } from "../../helpers/read-once.ts";
import { editTable } from "../../helpers/roll-tables.ts";
import { applySettings } from "../../helpers/settings.ts";
import { templatePath } from "../../helpers/system.ts";
import { signed, t, type Option } from "../../helpers/text.ts";
import { couldKill, SPANS, type Span } from "../../rules/body/time.ts";
import { MOST_SPANS, restToHeal } from "../../rules/crawl/clock.ts";
import { treasureWith, xpFor } from "../../rules/crawl/home.ts";
import { charismaOf, leaderOf, possibleLeaders } from "../../rules/crawl/leader.ts";
import { daysOfFood } from "../../rules/crawl/rations.ts";
import { paceOf } from "../../rules/figures.ts";
import { lightLeft } from "../../rules/gear/light.ts";
import { compact } from "../../rules/plain.ts";
import { integerField } from "../../rules/state/fields.ts";
import type { GameState } from "../../rules/state/game.ts";
import { SAVES } from "../../rules/state/names.ts";
import { PARTY_FIELDS, type Settings } from "../../rules/state/settings.ts";
import { openSheet } from "../api/document-sheet-mixin.ts";
import { FormWindow } from "../api/window.ts";
import { dropDataOn } from "../shared/drops.ts";
import { actorUuidOf } from "../ui/actions.ts";
import { closestTo } from "../ui/dom.ts";
import { changedField, whileSaving } from "../ui/fields.ts";
import { CONDITION_ACTIONS } from "./condition-dialog.ts";
import { askToComeHome, passTime, restUntilHealed } from "./party-clock.ts";
import { memberContext, saveLabel, type MemberContext } from "./party-members.ts";
import { openSpoils } from "./spoils-window.ts";
import { askAboutSurprise } from "./surprise-dialog.ts";

/** How many Turns, nights or days the next click passes. */
const Choices = v.object({ count: integerField(1, 1, MOST_SPANS) });
type Choices = v.InferOutput<typeof Choices>;

interface GmContext {
  count: number;
  spans: { id: Span; label: string; perilous: boolean }[];
  mayHeal: boolean;
  /** Missing while the party is at home with nothing new. */
  home?: { xp: number };
  /** Missing if there is no choice. */
  leaders?: { options: Option[]; chosen?: string };
  /** Missing unless wandering checks are on. */
  tables?: Option[];
}

interface PartyContext {
  settings: Settings;
  saves: { label: string; initials: string }[];
  members: MemberContext[];
  stores: { uuid: string; name: string }[];
  clock: string;
  /** Turns out, light, food and pace. */
  facts: string[];
  gm?: GmContext;
}

function clockAt(seconds: number): string {
  const minutes = Math.floor(Math.max(0, seconds) / 60);
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  return t("party.clock", {
    day: Math.floor(minutes / 1440) + 1,
    hour: twoDigits(Math.floor(minutes / 60) % 24),
    minute: twoDigits(minutes % 60),
  });
}

function factsOf({ world, people, stores }: Travellers): string[] {
  const pace = paceOf(world, people);
  return compact([
    world.turnsOut > 0 && t("party.turnsOut", { amount: world.turnsOut }),
    t("party.lightLeft", { amount: lightLeft([...people, ...stores]) }),
    world.settings.rations && t("party.foodLeft", { amount: daysOfFood(people, stores) }),
    pace !== undefined && t("party.pace", { amount: pace }),
  ]);
}

function leadersContext(world: GameState): GmContext["leaders"] {
  const options = possibleLeaders(world).map((person) => ({
    value: person.id,
    label: t("party.withCharisma", { who: visibleName(person.id), value: signed(charismaOf(person)) }),
  }));
  return options.length > 1 ? { options, chosen: leaderOf(world)?.id } : undefined;
}

function gmContext({ world, people, stores }: Travellers, count: number): GmContext {
  const treasure = treasureWith([...people, ...stores]);
  return {
    count,
    spans: SPANS.map((id) => ({
      id,
      label: t(`party.${id}`, { amount: count }),
      perilous: people.some((person) => couldKill(world, person, id)),
    })),
    mayHeal: restToHeal(world, { people, stores }) !== undefined,
    home: world.turnsOut > 0 || treasure > 0 ? { xp: xpFor(treasure) } : undefined,
    leaders: leadersContext(world),
    tables:
      world.settings.wandering > 0 ? game.tables.map(({ uuid, name }) => ({ value: uuid, label: name })) : undefined,
  };
}

class PartyWindow extends FormWindow<PartyContext, Choices> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-party"],
    window: { title: "NB.party.title" },
    position: { width: 700 },
    actions: {
      openActor: PartyWindow.#openActor,
      togglePresent: PartyWindow.#togglePresent,
      ...CONDITION_ACTIONS,
      payWages: PartyWindow.#payWages,
      openSpoils,
      rollReaction: PartyWindow.#rollReaction,
      askAboutSurprise,
      drawWanderers: PartyWindow.#drawWanderers,
      editWanderers: () => editTable("wandering"),
      passTime: PartyWindow.#passTime,
      restUntilHealed,
      askToComeHome,
    },
  };

  static override PARTS = { party: { template: templatePath("apps/party") } };

  protected readonly schema = Choices;
  protected choices: Choices = { count: 1 };

  readonly #dragDrop = new foundry.applications.ux.DragDrop.implementation({
    dropSelector: "[data-actor-uuid]",
    callbacks: { drop: (event) => void PartyWindow.#onDrop(event) },
  });

  protected override async _prepareContext(): Promise<PartyContext> {
    return readOnce(() => {
      const party = travellers();
      const { world } = party;
      return {
        settings: world.settings,
        saves: SAVES.map(saveLabel).map((label) => ({ label, initials: label.slice(0, 2) })),
        members: partyActors().map((actor) => memberContext(world, actor)),
        stores: partyStores().map((actor) => ({ uuid: actor.uuid, name: nameOf(actor) })),
        clock: clockAt(world.time),
        facts: factsOf(party),
        gm: game.user.isGM ? gmContext(party, this.choices.count) : undefined,
      };
    });
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.#dragDrop.bind(this.element);
  }

  /** The leader and the wandering table are world settings, and are saved at once. */
  protected override _onChangeForm(
    formConfig: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const field = changedField(event);
    if (field && field.name in PARTY_FIELDS) void whileSaving(field, applySettings({ [field.name]: field.value }));
    else super._onChangeForm(formConfig, event);
  }

  /** Enter in the count passes no time, since it does not say of what kind. */
  protected async _submitChoices(): Promise<boolean> {
    return false;
  }

  /** An item dropped on a member's row is handed to them. */
  static async #onDrop(event: DragEvent): Promise<void> {
    const actor = actorAt(closestTo(event, "[data-actor-uuid]")?.dataset["actorUuid"] ?? "");
    if (actor) await dropDataOn(actor, foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
  }

  static #openActor(_event: MouseEvent, target: HTMLElement): void {
    const actor = actorAt(actorUuidOf(target));
    if (actor) openSheet(actor);
  }

  static async #togglePresent(_event: MouseEvent, target: HTMLElement): Promise<void> {
    await whileSaving(target, actorAt(actorUuidOf(target))?.update({ system: { away: !target.matches(":checked") } }));
  }

  static async #payWages(_event: MouseEvent, target: HTMLElement): Promise<void> {
    await act({ type: "payWages", who: actorUuidOf(target) });
  }

  static async #rollReaction(): Promise<void> {
    await act({ type: "reaction" });
  }

  static async #drawWanderers(): Promise<void> {
    await act({ type: "wander" });
  }

  /** The count goes back to 1, so that six Turns are not followed by six nights. */
  static async #passTime(this: PartyWindow, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const span = v.parse(v.picklist(SPANS), target.dataset["span"]);
    if (this._hasBadValue || !(await passTime(span, this.choices))) return;
    this._choose("count", 1);
    await this.render();
  }
}

export async function openParty(): Promise<void> {
  await new PartyWindow().render({ force: true });
}
