import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { actorAt } from "../../helpers/lookup.ts";
import { nameOf } from "../../helpers/names.ts";
import { othersInTime, partyActors, partyStores, travellers } from "../../helpers/party.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { templatePath } from "../../helpers/system.ts";
import { confirm, t } from "../../helpers/text.ts";
import { hasOpenWound } from "../../rules/body/health.ts";
import { couldKill, poisonKillsIn, SPANS, type Span } from "../../rules/body/time.ts";
import { paceOf, turnsOfLight } from "../../rules/figures.ts";
import { loadOf, packSlots, type Load } from "../../rules/gear/load.ts";
import { compact, idsOf } from "../../rules/plain.ts";
import { personOf, type GameState } from "../../rules/state/game.ts";
import { openSheet } from "../api/document-sheet-mixin.ts";
import { NotchedWindow } from "../api/window.ts";
import { dropDataOn } from "../shared/drops.ts";
import { barOf, speedFigure, type Bar } from "../shared/figures.ts";
import { graveMark, mark, statusMarks, type Mark } from "../shared/marks.ts";
import { actorUuidOf } from "../ui/actions.ts";
import { closestTo } from "../ui/dom.ts";
import { whileSaving } from "../ui/fields.ts";
import type { Figure } from "../ui/sums.ts";
import { CONDITION_ACTIONS } from "./condition-dialog.ts";
import { openSpoils } from "./spoils-window.ts";

interface MemberContext {
  uuid: string;
  name: string;
  img: string | null;
  away: boolean;
  bars: Bar[];
  marks: Mark[];
  load: Load;
  slots: number;
  speed: Figure;
  light: number;
}

interface PartyContext {
  isGM: boolean;
  members: MemberContext[];
  stores: { uuid: string; name: string }[];
  clock: string;
  pace?: string;
  spans: { id: Span; perilous: boolean }[];
}

/** Passes time for those who are travelling, and for anyone under a condition. It asks first if that could kill. */
export async function passTime(span: Span): Promise<boolean> {
  const { world, people } = travellers();
  const others = game.user.isGM ? othersInTime(people) : [];
  const atRisk = [
    ...people.filter((each) => couldKill(world, each, span)),
    ...others.filter((each) => poisonKillsIn(each, span)),
  ];
  const warnings = atRisk.map((person) =>
    t(poisonKillsIn(person, span) ? "party.diesOfPoison" : "party.mayDie", { who: visibleName(person.id) }),
  );
  if (warnings.length > 0 && !(await confirm(t(`party.${span}`), warnings, t("party.passAnyway")))) return false;
  return act({ type: "passTime", people: idsOf(people), span, others: idsOf(others) });
}

function memberContext(world: GameState, actor: Actor): MemberContext {
  const person = personOf(world, actor.uuid);
  return {
    uuid: actor.uuid,
    name: nameOf(actor),
    img: actor.img ?? null,
    away: person.away,
    bars: [barOf(person, "flesh"), barOf(person, "grit")],
    marks: compact([
      ...statusMarks(world, person),
      hasOpenWound(world, person) && graveMark("wound"),
      person.turnsTravelled > 0 && mark("marched", { amount: person.turnsTravelled }),
    ]),
    load: loadOf(world, person),
    slots: packSlots(person),
    speed: speedFigure(world, person),
    light: turnsOfLight(person),
  };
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

class PartyWindow extends NotchedWindow<PartyContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-party"],
    window: { title: "NB.party.title" },
    position: { width: 640 },
    actions: {
      openActor: PartyWindow.#openActor,
      togglePresent: PartyWindow.#togglePresent,
      ...CONDITION_ACTIONS,
      openSpoils,
      rollReaction: PartyWindow.#rollReaction,
      passTime: PartyWindow.#passTime,
    },
  };

  static override PARTS = { party: { template: templatePath("apps/party") } };

  readonly #dragDrop = new foundry.applications.ux.DragDrop.implementation({
    dropSelector: "[data-actor-uuid]",
    callbacks: { drop: (event) => void PartyWindow.#onDrop(event) },
  });

  protected override async _prepareContext(): Promise<PartyContext> {
    const { world, people } = travellers();
    const amount = paceOf(world, people);
    return {
      isGM: game.user.isGM,
      members: partyActors().map((actor) => memberContext(world, actor)),
      stores: partyStores().map((actor) => ({ uuid: actor.uuid, name: nameOf(actor) })),
      clock: clockAt(world.time),
      pace: amount === undefined ? undefined : t("party.pace", { amount }),
      spans: SPANS.map((id) => ({ id, perilous: people.some((person) => couldKill(world, person, id)) })),
    };
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.#dragDrop.bind(this.element);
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

  static async #rollReaction(): Promise<void> {
    await act({ type: "reaction" });
  }

  static async #passTime(_event: MouseEvent, target: HTMLElement): Promise<void> {
    await passTime(v.parse(v.picklist(SPANS), target.dataset["span"]));
  }
}

export async function openParty(): Promise<void> {
  await new PartyWindow().render({ force: true });
}
