import { answersFor, isOver } from "../../helpers/decisions.ts";
import { combatantName } from "../../helpers/names.ts";
import {
  isKnown,
  maySeeDeclaration,
  maySeeDefense,
  maySeeFlesh,
  subjectOf,
  visibleName,
} from "../../helpers/privacy.ts";
import { asStatus } from "../../helpers/statuses.ts";
import { t, word } from "../../helpers/text.ts";
import { isHelpless } from "../../rules/body/conditions.ts";
import { isConscious, isDead } from "../../rules/body/health.ts";
import { outnumberedBy } from "../../rules/combat/outnumbered.ts";
import { parriesLeft } from "../../rules/combat/parry.ts";
import { hasFled, hasLeft, whyFleeing, whyNoReaction } from "../../rules/combat/readiness.ts";
import { usableOffers } from "../../rules/combat/riposte.ts";
import { mayYield } from "../../rules/combat/terms.ts";
import { holdOf, wrestlingDiceLeft } from "../../rules/combat/wrestling.ts";
import { heldWeapon } from "../../rules/gear/hands.ts";
import { roundsLeftToLoad } from "../../rules/gear/missiles.ts";
import { isBroken } from "../../rules/gear/wear.ts";
import { isEmpty } from "../../rules/options.ts";
import { compact } from "../../rules/plain.ts";
import type { ActorState, Style } from "../../rules/state/actor.ts";
import { Declaration } from "../../rules/state/combat.ts";
import { withDefaults } from "../../rules/state/fields.ts";
import { isCreature, liveFight, type GameState } from "../../rules/state/game.ts";
import { parryPolicyOf } from "../../rules/styles/styles.ts";
import { barOf, defenseFigure, initiativeFigure, type Bar } from "../shared/figures.ts";
import { graveMark, mark, statusMarks, type Mark } from "../shared/marks.ts";
import { powersContext, type PowersContext } from "../shared/powers.ts";
import { reactionsContext, type ReactionsContext } from "../shared/reactions.ts";
import { stanceName, stanceTrade } from "../shared/stance.ts";
import { reasonText } from "../shared/style.ts";
import { turnContext, type TurnContext } from "../shared/turn.ts";
import type { Figure } from "../ui/sums.ts";

import CombatTracker = foundry.applications.sidebar.tabs.CombatTracker;

/** What core has prepared for its own row. Its picture is a still one, even for a token that is a video. */
export type CoreRow = Pick<CombatTracker.TurnContext, "id" | "img" | "canPing" | "resource" | "effects">;

interface EffectIcon {
  img: string | null;
  name: string;
}

export interface CombatantContext {
  id: string;
  name: string;
  img: string;
  /** It is their moment, to declare or to act. */
  due: boolean;
  hidden: boolean;
  /** They are out of the fight, for whatever reason. */
  fallen: boolean;
  /** They are dead, or the GM has marked them as defeated. */
  defeated: boolean;
  canPing: boolean;
  /** The figure that the GM has the tracker show, if this user may see it. */
  resource: string;
  effects: EffectIcon[];
  initiative: Figure & { value: number | null };
  defense?: Figure;
  bars: Bar[];
  declaration?: string;
  /** For the GM: an NPC's style, and why it made that declaration. */
  style?: Style;
  reason?: string;
  /** Their UUID, if this user may yield for them. */
  yields?: string;
  marks: Mark[];
  reactions?: ReactionsContext;
  turn?: TurnContext;
  /** What they could use in place of the action that is due. */
  powers?: PowersContext;
  /** Their UUID, if this user may give them a condition. */
  takesConditions?: string;
  /** A lone Declare button that nobody waits for takes no line of its own, so that a crowd still fits. */
  turnIsSmall: boolean;
}

function weaponMarks(person: ActorState): Mark[] {
  const weapon = heldWeapon(person, "main");
  const dropped = person.items.find(
    ({ type, place, hand }) => type === "weapon" && place === "dropped" && hand !== "none",
  );
  return compact([
    weapon &&
      (isBroken(weapon)
        ? graveMark("broken", { item: weapon.name })
        : isEmpty(weapon) && mark("unloaded", { item: weapon.name, amount: roundsLeftToLoad(person, weapon) })),
    dropped && graveMark("disarmed", { item: dropped.name }),
  ]);
}

function fightMarks(world: GameState, person: ActorState): Mark[] {
  const { combatant } = person;
  if (!combatant || !liveFight(world) || !isCreature(person)) return [];
  const { stance, offHand, action } = maySeeDeclaration(person) ? combatant.declaration : withDefaults(Declaration);
  const outnumbered = outnumberedBy(world, person);
  return compact([
    stance !== 0 && { name: "stance", text: stanceName(stance), tip: stanceTrade(stance) },
    offHand === "press" && heldWeapon(person, "off") && mark("press"),
    combatant.charged && action !== "charge" && mark("charged"),
    person.policy.riposte !== "never" && usableOffers(world, person).length > 0 && mark("riposte"),
    outnumbered > 0 && graveMark("outnumbered", { amount: outnumbered }),
    combatant.group && mark("group", { name: combatant.group }),
    holdOf(world, person.id) && mark("hold", { amount: wrestlingDiceLeft(world, person) }),
    ...weaponMarks(person),
    world.settings.parries &&
      parryPolicyOf(person) !== "never" &&
      !whyNoReaction(person) &&
      !isHelpless(world, person) &&
      mark("parries", { amount: parriesLeft(person) }),
    combatant.routed && graveMark("routed"),
    combatant.acted && mark("acted"),
  ]);
}

function describeDeclaration(person: ActorState): string | undefined {
  const { action = "none", target, words } = person.combatant?.declaration ?? {};
  if (action === "none") return undefined;
  if (!maySeeDeclaration(person)) return t("declare.inPrivate");
  const aimed =
    target && isKnown(target) ? t("declare.on", { action: word(action), target: visibleName(target) }) : word(action);
  return words ? t("declare.withWords", { action: aimed, words }) : aimed;
}

/** An owner sees every effect, and anyone else those that core shows. Our own conditions have marks instead. */
function effectIcons({ actor, isOwner }: Combatant, { icons }: CoreRow["effects"]): EffectIcon[] {
  return (actor?.appliedEffects ?? [])
    .filter(({ name }) => isOwner || icons.some((icon) => icon.name === name))
    .filter(({ statuses }) => ![...statuses].some(asStatus))
    .map(({ img, name }) => ({ img, name }));
}

export function combatantContext(
  world: GameState,
  person: ActorState,
  combatant: Combatant,
  { id, img, canPing, resource, effects, due }: CoreRow & { due: boolean },
): CombatantContext {
  const subject = subjectOf(person);
  const creature = isCreature(person);
  const conscious = !creature || isConscious(person);
  const { why = "none", chance } = person.combatant?.declaration ?? {};
  const fallen = combatant.defeated || !conscious || hasLeft(world, person);
  const showsBars = creature && maySeeFlesh(subject);
  const inFull = game.user.isGM ? due : answersFor(person.id);
  const turn = combatant.isOwner ? turnContext(world, person, { inFull }) : undefined;
  return {
    id,
    name: combatantName(combatant),
    img,
    due,
    hidden: combatant.hidden,
    fallen,
    defeated: combatant.isDefeated,
    canPing,
    resource: showsBars ? String(resource ?? "") : "",
    effects: effectIcons(combatant, effects),
    initiative: { ...initiativeFigure(person), value: combatant.initiative ?? null },
    defense: creature && !fallen && maySeeDefense(subject) ? defenseFigure(world, person) : undefined,
    bars: showsBars ? compact([barOf(person, "flesh"), person.grit.max > 0 && barOf(person, "grit")]) : [],
    declaration: fallen ? undefined : describeDeclaration(person),
    style: game.user.isGM && person.type === "npc" && !fallen ? person.style : undefined,
    reason: game.user.isGM && !fallen && why !== "none" ? reasonText(why, chance) : undefined,
    yields: combatant.isOwner && mayYield(world, person) && !isOver(world) ? person.id : undefined,
    marks: compact([
      combatant.hidden && mark("hidden"),
      combatant.defeated && conscious && graveMark("defeated"),
      hasFled(world, person) && graveMark("fled"),
      ...statusMarks(world, person),
      ...(fallen ? [] : fightMarks(world, person)),
    ]),
    reactions: creature ? reactionsContext(world, person) : undefined,
    turn,
    powers: turn?.action && !whyFleeing(person) ? powersContext(world, person, { readyOnly: true }) : undefined,
    takesConditions: game.user.isGM && creature && !isDead(person) ? person.id : undefined,
    turnIsSmall: turn?.declare?.shortcuts === false && !turn.letGo,
  };
}
