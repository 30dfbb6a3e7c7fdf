import { isMine, maySeeTotal, visibleName } from "../../helpers/privacy.ts";
import { t } from "../../helpers/text.ts";
import { readyArms } from "../../rules/combat/arms.ts";
import { waitingGambit } from "../../rules/combat/gambit-results.ts";
import { parriesLeft, parryChance, waitingAttack, waitingKey } from "../../rules/combat/parry.ts";
import { ripostesOnOffer } from "../../rules/combat/riposte.ts";
import { quickManoeuvresOn } from "../../rules/options.ts";
import type { ActorState } from "../../rules/state/actor.ts";
import type { Offer } from "../../rules/state/combat.ts";
import type { GameState } from "../../rules/state/game.ts";
import { gambitContext, type GambitContext } from "./gambit.ts";

interface ParryContext {
  /** Whether this user answers for the defender. Anyone else is only told who is being waited for. */
  mine: boolean;
  defender: string;
  /** Which blow this is, so that a late answer is not taken for one to the next. */
  blow: string;
  /** The question, with as much of the blow as this user may know. */
  question: string;
  mayParry: boolean;
  chance?: number;
  left: number;
}

interface RiposteContext {
  /** The UUID and the name of the attacker who missed. */
  against: string;
  name: string;
  bonus: number;
  weapon: string;
  /** What can be made in place of a plain riposte. */
  manoeuvres: string[];
}

/** For `partials/reactions.hbs`: the decisions that wait on whoever plays an actor. */
export interface ReactionsContext {
  who: string;
  round?: number;
  parry?: ParryContext;
  gambit?: GambitContext;
  ripostes: RiposteContext[];
}

function parryContext(world: GameState, person: ActorState): ParryContext | undefined {
  const blow = waitingAttack(world);
  if (blow?.target !== person.id) return undefined;
  const chance = parryChance(world, blow);
  const wording = !maySeeTotal(blow) ? "parrySecret" : blow.defenseFace === null ? "parry" : "parryContested";
  return {
    mine: isMine(person.id),
    defender: visibleName(person.id),
    blow: waitingKey(world),
    question: t(`prompt.${wording}`, { who: visibleName(blow.who), amount: blow.total, against: blow.against }),
    mayParry: chance > 0,
    chance: maySeeTotal(blow) ? chance : undefined,
    left: parriesLeft(person),
  };
}

/** An older one, or one outside a fight, is offered only on its card. */
function gambitOfThisRound(world: GameState, person: ActorState): GambitContext | undefined {
  const gambit = waitingGambit(world, person);
  return gambit && gambitContext(world, person, gambit);
}

/** The ripostes that this user could make for an actor now. */
export const offersForMe = (world: GameState, person: ActorState): Offer[] =>
  isMine(person.id) ? ripostesOnOffer(world, person) : [];

export const reactionsContext = (world: GameState, person: ActorState): ReactionsContext => ({
  who: person.id,
  round: world.fight?.round,
  parry: parryContext(world, person),
  gambit: gambitOfThisRound(world, person),
  ripostes: offersForMe(world, person).map(({ against, bonus }) => ({
    against,
    name: visibleName(against),
    bonus,
    weapon: readyArms(person).weapon?.name ?? t("fists"),
    manoeuvres: quickManoeuvresOn(world, against).filter((manoeuvre) => manoeuvre !== "attack"),
  })),
});
