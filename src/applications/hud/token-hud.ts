// Our buttons beside core's Token HUD, for its token together with any others that are selected.

import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { thisRoundOf } from "../../commands/this-round.ts";
import { selectedActors, targetedActors } from "../../helpers/lookup.ts";
import { gameStateFor } from "../../helpers/snapshot.ts";
import { asMember, plainDeclaration } from "../../helpers/targets.ts";
import { isDeclaring } from "../../rules/combat/declarations.ts";
import { isAble, whyNoAction } from "../../rules/combat/readiness.ts";
import { mayYield } from "../../rules/combat/terms.ts";
import { armsOnOffer } from "../../rules/options.ts";
import { idsOf } from "../../rules/plain.ts";
import type { ActorState } from "../../rules/state/actor.ts";
import { MANOEUVRES, type Grip } from "../../rules/state/attack.ts";
import { isCreature, personOf, type GameState } from "../../rules/state/game.ts";
import { armsLabel } from "../apps/attack-choices.ts";
import { openConditions } from "../apps/condition-dialog.ts";
import { openDeclaration } from "../apps/declare-dialog.ts";
import { openHazard } from "../apps/hazard-window.ts";
import { COMBAT_ACTIONS } from "../shared/combat-actions.ts";
import { statusMarks, type Mark } from "../shared/marks.ts";
import { powersContext, type PowersContext } from "../shared/powers.ts";
import { offersForMe, reactionsContext, type ReactionsContext } from "../shared/reactions.ts";
import { turnContext, type TurnContext } from "../shared/turn.ts";
import { bindActions, disabledBecause, type Actions } from "../ui/actions.ts";
import { morph } from "../ui/morph.ts";
import { renderElement } from "../ui/templates.ts";
import { placeBesideHud } from "./placement.ts";

/** The creatures that the HUD is for, and those of them who can do each thing that is done together. */
interface Selection {
  world: GameState;
  people: ActorState[];
  declaring: ActorState[];
  riposting: string[];
  withMorale: string[];
}

interface SoloContext {
  who: string;
  reactions: ReactionsContext;
  turn?: TurnContext;
  arms: { weapon: string; grip: Grip; label: string }[];
  noAction?: string;
  mayYield: boolean;
  marks: Mark[];
  powers?: PowersContext;
}

interface HudContext extends Selection {
  /** Missing when several are selected. */
  solo?: SoloContext;
  manoeuvres: readonly string[];
  isGM: boolean;
  /** The features of the container whose HUD it is. */
  trap?: PowersContext;
}

let hudActor: Actor | null | undefined;
let panel: HTMLElement | undefined;

function selection(): Selection {
  const actors = [...new Set([hudActor ?? [], selectedActors()].flat())].filter(({ isOwner }) => isOwner);
  const world = gameStateFor([...actors, ...targetedActors()]);
  const people = actors.map(({ uuid }) => personOf(world, uuid)).filter(isCreature);
  const able = people.filter((person) => isAble(world, person));
  return {
    world,
    people,
    declaring: able.filter((person) => isDeclaring(world, person)),
    riposting: idsOf(people.filter((person) => offersForMe(world, person).length > 0)),
    withMorale: idsOf(able.filter(({ morale }) => morale !== null)),
  };
}

const soloContext = (world: GameState, person: ActorState): SoloContext => ({
  who: person.id,
  reactions: reactionsContext(world, person),
  turn: turnContext(world, person),
  arms: armsOnOffer(person).map((arms) => ({ weapon: arms.weapon?.id ?? "", grip: arms.grip, label: armsLabel(arms) })),
  noAction: disabledBecause(whyNoAction(world, person), person.id),
  mayYield: mayYield(world, person),
  marks: statusMarks(world, person),
  powers: powersContext(world, person, { readyOnly: true }),
});

function hudContext(): HudContext {
  const selected = selection();
  const [first, second] = selected.people;
  const solo = first && !second ? soloContext(selected.world, first) : undefined;
  const { isGM } = game.user;
  const container = isGM && hudActor?.type === "container" ? selected.world.people.get(hudActor.uuid) : undefined;
  return {
    ...selected,
    solo,
    isGM,
    trap: container && powersContext(selected.world, container),
    manoeuvres: MANOEUVRES,
  };
}

const SELECTION_ACTIONS = {
  openHazard,

  async setConditionTogether() {
    const [first, ...others] = idsOf(selection().people);
    if (first) await openConditions(first, others);
  },

  async declareAttackTogether() {
    const { world, declaring } = selection();
    await act(
      declaring.map((person) => plainDeclaration(world, person)),
      thisRoundOf(idsOf(declaring)),
    );
  },

  async openDeclarationTogether() {
    const [first, ...others] = idsOf(selection().declaring);
    if (first) await openDeclaration(first, others);
  },

  async attackTogether(_event, target) {
    const { world, people } = selection();
    const manoeuvre = v.parse(v.picklist(MANOEUVRES), target.dataset["manoeuvre"]);
    const members = people.map((person) => asMember(world, person));
    await act({ type: "attackTogether", members, manoeuvre }, thisRoundOf(idsOf(people)));
  },

  async riposteTogether() {
    const people = selection().riposting;
    await act({ type: "riposteTogether", people }, thisRoundOf(people));
  },

  async rollMoraleTogether() {
    await act(selection().withMorale.map((who) => ({ type: "morale", who })));
  },
} satisfies Actions;

/** Waits for the next frame, by when core has moved its HUD or opened its palette. */
export function placeHudPanel(): void {
  if (panel?.isConnected) requestAnimationFrame(() => panel && placeBesideHud(panel));
}

export async function renderHudPanel(): Promise<void> {
  const shown = panel;
  if (shown?.isConnected) morph(shown, await renderElement("hud/token-hud", hudContext(), ""));
  placeHudPanel();
}

/** For the `renderTokenHUD` hook. */
export function addHudPanel(hud: HTMLElement, actor: Actor | null | undefined): void {
  if (!panel || actor !== hudActor) {
    panel?.remove();
    panel = document.createElement("div");
    panel.className = "nb nb-hud";
    bindActions(panel, { ...COMBAT_ACTIONS, ...SELECTION_ACTIONS });
  }
  hudActor = actor;
  hud.append(panel);
  hud.addEventListener("click", placeHudPanel);
  hud.addEventListener("transitionend", placeHudPanel);
  void renderHudPanel();
}
