import { t, wordOptions, type Option } from "../../../helpers/text.ts";
import { mayLevelUp, xpForNext } from "../../../rules/career/levels.ts";
import { whyIdle, whyNoAction } from "../../../rules/combat/readiness.ts";
import { hasRoutine } from "../../../rules/combat/series.ts";
import { mayYield } from "../../../rules/combat/terms.ts";
import { saveRollNeeded, saveTarget, saveTerms } from "../../../rules/numbers/saves.ts";
import { skillRating } from "../../../rules/numbers/skills.ts";
import { BODY_PARTS, SAVES, type ActorState } from "../../../rules/state/actor.ts";
import { fighting, type GameState } from "../../../rules/state/game.ts";
import { TABLES } from "../../../rules/tables.ts";
import { reactionsContext, type ReactionsContext } from "../../shared/reactions.ts";
import { turnContext, type TurnContext } from "../../shared/turn.ts";
import { disabledBecause } from "../../ui/actions.ts";
import { describeTerms } from "../../ui/sums.ts";
import { armsContext, type ArmsContext } from "./arms.ts";
import { itemContext, type ItemContext } from "./gear.ts";
import { woundsContext, type WoundContext } from "./wounds.ts";

export interface FightContext {
  reactions: ReactionsContext;
  turn?: TurnContext;
  levelUp?: { level: number; xp: number };
  arms: ArmsContext[];
  /** Why the action cannot be spent, and why the actor cannot so much as run. */
  noAction?: string;
  idle?: string;
  inFight: boolean;
  /** Their UUID, if they could yield. */
  yields?: string;
  hasRoutine: boolean;
  hasMorale: boolean;
  mayRollReaction: boolean;
  surgery: number;
  saves: { id: string; label: string; needs: number; tip: string }[];
  bodyParts: Option[];
  wounds: WoundContext[];
  /** With serious wounds switched off, a lasting one still costs what it did. */
  showsWounds: boolean;
  /** All but the weapons, for an NPC's first page. */
  carried: ItemContext[];
}

export function fightContext(world: GameState, person: ActorState, isOwner: boolean): FightContext {
  const inFight = fighting(world, person) !== null;
  const carried = person.type === "npc" ? person.items.filter(({ type }) => type !== "weapon") : [];
  return {
    reactions: reactionsContext(world, person),
    turn: isOwner ? turnContext(world, person, { withAttack: false }) : undefined,
    levelUp: isOwner && mayLevelUp(person) ? { level: person.level + 1, xp: xpForNext(person) } : undefined,
    arms: armsContext(world, person),
    noAction: disabledBecause(whyNoAction(world, person), person.id),
    idle: disabledBecause(whyIdle(world, person), person.id),
    inFight,
    yields: mayYield(world, person) ? person.id : undefined,
    hasRoutine: hasRoutine(person),
    hasMorale: person.morale !== null,
    mayRollReaction: game.user.isGM && person.type === "npc" && !inFight,
    surgery: skillRating(person, "surgery"),
    saves: SAVES.map((id) => ({
      id,
      label: TABLES.saves[id].label,
      needs: saveRollNeeded(world, person, id),
      tip: t("hint.save", { amount: saveTarget(person, id), terms: describeTerms(saveTerms(world, person, id)) }),
    })),
    bodyParts: wordOptions(BODY_PARTS),
    wounds: woundsContext(person),
    showsWounds: world.settings.wounds || person.wounds.some(({ lasting }) => lasting),
    carried: carried.map((item) => itemContext(world, item)),
  };
}
