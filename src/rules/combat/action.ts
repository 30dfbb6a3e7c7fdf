import { exert } from "../body/dying.ts";
import { refuseIf, tell, type Play } from "../play.ts";
import type { Reason } from "../refusal.ts";
import { ATTACK_ACTIONS, type Action, type Combatant } from "../state/fight.ts";
import type { Person } from "../state/person.ts";
import { USUAL_STANCE } from "../state/settings.ts";
import { fighting, fightOf } from "../state/world.ts";
import { closeDeclarations, undeclared } from "./declarations.ts";
import { refuseWhileWaiting } from "./parry.ts";
import { whyIdle, whyNoAction } from "./readiness.ts";
import { currentId, moveOn } from "./turns.ts";

type Deed = Action | "surgery" | "pickUp" | "rummage" | "shoulderPack";

/** A charge binds for the round, and a stance above 2 allows only actions with an attack roll. */
function whyBound({ declaration }: Combatant, deed: Deed): Reason | null {
  if (declaration.action === "charge" && deed !== "charge") return "mustCharge";
  const reckless = Math.abs(declaration.stance) > USUAL_STANCE;
  return reckless && !ATTACK_ACTIONS.some((action) => action === deed) ? "mustAttack" : null;
}

/** Spends someone's one action of the round on `perform`. Outside a fight there is nothing to spend. */
export function takeAction(play: Play, person: Person, deed: Deed, perform: () => void): void {
  const { world } = play;
  const who = person.id;
  refuseIf(play, whyNoAction(world, person), { who });
  const combatant = fighting(world, person);
  if (!combatant) return perform();

  refuseIf(play, whyBound(combatant, deed), { who });
  refuseWhileWaiting(play);
  if (fightOf(world).phase === "declare") {
    refuseIf(play, undeclared(world).some((other) => other !== person) && "stillDeclaring");
    closeDeclarations(world);
  }
  const inTurn = currentId(world) === who;
  combatant.acted = true;
  const opening = play.events.length;
  perform();
  if (!inTurn) play.events.splice(opening + 1, 0, { type: "outOfTurn", who });
  moveOn(world);
}

/** Casting, moving, fleeing or anything typed: the table settles it, and it spends the action. */
export function doOther(play: Play, person: Person, action: Action, words: string): void {
  takeAction(play, person, action, () => {
    if (action === "flee") exert(play.world, person);
    tell(play, { type: "acted", who: person.id, how: action, words });
  });
}

/** Running is not the action, but it is exertion. */
export function run(play: Play, person: Person): void {
  refuseIf(play, whyIdle(play.world, person), { who: person.id });
  exert(play.world, person);
  tell(play, { type: "ran", who: person.id });
}
