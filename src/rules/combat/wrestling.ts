import { exert } from "../body/dying.ts";
import { isConscious, isDead } from "../body/health.ts";
import type { CommandOf } from "../commands.ts";
import { dice } from "../dice.ts";
import { held } from "../gear/hands.ts";
import { loadPenalty } from "../gear/load.ts";
import { modifier } from "../numbers/abilities.ts";
import { hitDie, weightOf } from "../numbers/prowess.ts";
import { sumOf } from "../plain.ts";
import { addTerm, refuseIf, roll, tell, type Play } from "../play.ts";
import { Refusal } from "../refusal.ts";
import type { Hold } from "../state/fight.ts";
import type { Person } from "../state/person.ts";
import { creatureOf, fighting, fightOf, liveFight, type World } from "../state/world.ts";
import type { Term } from "../story.ts";
import { takeAction } from "./action.ts";
import { isHelpless, isSubdued } from "./readiness.ts";

export const wrestlingDiceLeft = (world: World, person: Person): number =>
  Math.max(0, weightOf(person) - (fighting(world, person)?.wrestlingDiceLost ?? 0));

export const holdOf = (world: World, id: string): Hold | undefined =>
  liveFight(world)?.holds.find(({ members }) => members.includes(id));

const idsOf = (people: Person[]): string[] => people.map(({ id }) => id);

function heave(play: Play, person: Person): number {
  const { world } = play;
  const net = held(person, "main")?.net || held(person, "off")?.net;
  const terms: Term[] = [];
  addTerm(terms, "str", modifier(person, "str"));
  addTerm(terms, "load", loadPenalty(world, person));
  exert(world, person);
  return roll(play, person, "wrestle", dice(wrestlingDiceLeft(world, person) + (net ? 1 : 0), hitDie(person)), terms)
    .total;
}

function loseDie(play: Play, person: Person): void {
  const combatant = fighting(play.world, person);
  if (!combatant) return;
  combatant.wrestlingDiceLost += 1;
  const amount = wrestlingDiceLeft(play.world, person);
  tell(play, { type: isSubdued(play.world, person) ? "subdued" : "lostDie", who: person.id, amount });
}

/** A bout joins every hold that its wrestlers were in. */
function keepHold(world: World, sides: string[][], winners: string[]): void {
  const fight = liveFight(world);
  if (!fight) return;
  const named = sides.flat();
  const joined = fight.holds.filter(({ members }) => members.some((id) => named.includes(id)));
  const members = [...new Set([...joined.flatMap((hold) => hold.members), ...named])];
  fight.holds = [...fight.holds.filter((hold) => !joined.includes(hold)), { members, sides, winners }];
}

/** One bout. Each side adds up its hit dice, and every wrestler on the lower side loses one. */
export function wrestle(play: Play, { who, allies, foes }: CommandOf<"wrestle">): void {
  const { world } = play;
  const starter = creatureOf(world, who);
  const ours = [starter, ...allies.map((id) => creatureOf(world, id))];
  const theirs = foes.map((id) => creatureOf(world, id));
  const everyone = [...ours, ...theirs];
  const rollers = (side: Person[]): Person[] => side.filter((person) => !isDead(person) && !isHelpless(world, person));

  takeAction(play, starter, "wrestle", () => {
    refuseIf(play, theirs.length === 0 && "needsTarget");
    refuseIf(play, new Set(everyone).size < everyone.length && "namedTwice");
    for (const foe of theirs) refuseIf(play, isDead(foe) && "targetDead", { who: foe.id });
    refuseIf(play, (rollers(ours).length === 0 || rollers(theirs).length === 0) && "nobodyToRoll");
    for (const person of everyone) {
      const combatant = fighting(world, person);
      refuseIf(play, Boolean(combatant?.wrestled) && "wrestled", { who: person.id });
      if (combatant) combatant.acted = combatant.wrestled = true;
    }

    const amount = sumOf(rollers(ours), (person) => heave(play, person));
    const against = sumOf(rollers(theirs), (person) => heave(play, person));
    tell(play, { type: "bout", who, target: foes[0], amount, against });
    const [winners, losers] = amount === against ? [[], []] : amount > against ? [ours, theirs] : [theirs, ours];
    tell(play, { type: amount === against ? "tiedBout" : "wonBout", who: winners[0]?.id });
    for (const loser of rollers(losers)) loseDie(play, loser);
    keepHold(world, [idsOf(ours), idsOf(theirs)], idsOf(winners));
  });
}

export const mayLetGo = (world: World, person: Person): boolean =>
  isConscious(person) && Boolean(holdOf(world, person.id)?.winners.includes(person.id));

/** Ends a hold for all in it, and gives them back their dice. The GM may end any; a wrestler, one that they won. */
export function endHold(play: Play, person: Person, byGm: boolean): void {
  const { world } = play;
  const who = person.id;
  const hold = holdOf(world, who);
  if (!hold) throw new Refusal("noHold", { who });
  refuseIf(play, !byGm && !mayLetGo(world, person) && "notTheWinner", { who });
  for (const id of hold.members) {
    const combatant = world.people.get(id)?.combatant;
    if (combatant) combatant.wrestlingDiceLost = 0;
  }
  const fight = fightOf(world);
  fight.holds = fight.holds.filter((other) => other !== hold);
  tell(play, { type: "holdEnded", who });
}
