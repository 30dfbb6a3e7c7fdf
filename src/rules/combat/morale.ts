import { isConscious, isDead } from "../body/health.ts";
import { dice } from "../dice.ts";
import { addTerm, refuseIf, roll, tell, type Play } from "../play.ts";
import type { Person } from "../state/person.ts";
import { fighters, fighting, fightOf, isCreature, liveFight, type World } from "../state/world.ts";
import type { Term } from "../story.ts";

const TWO_DICE = dice(2, 6);
const FEARLESS = 12;

/** The highest total of each reaction. */
const REACTIONS = { hostile: 2, unfriendly: 5, indifferent: 8, talkative: 11, helpful: Infinity };

/** It holds at or under the score, and 12 never breaks. Whoever breaks in a fight flees until they hold again. */
function standOrRun(play: Play, person: Person, total: number): void {
  const score = person.morale ?? FEARLESS;
  const holds = score >= FEARLESS || total <= score;
  const combatant = fighting(play.world, person);
  if (combatant) combatant.routed = !holds;
  tell(play, { type: holds ? "heldFirm" : "routed", who: person.id });
}

export function rollMorale(play: Play, person: Person): void {
  refuseIf(play, person.morale === null && "noMorale", { who: person.id });
  refuseIf(play, isDead(person) && "dead", { who: person.id });
  standOrRun(play, person, roll(play, person, "morale", TWO_DICE).total);
}

const foesIn = (world: World): Person[] => fighters(world).filter((one) => isCreature(one) && one.side === "foes");

const mayBreak = (person: Person): boolean =>
  isConscious(person) && (person.morale ?? FEARLESS) < FEARLESS && !person.combatant?.routed;

/** 1 from the foes' first death, and 2 once half of them have fallen. */
function shocksTo(foes: Person[]): number {
  const fallen = foes.filter((foe) => !isConscious(foe));
  return fallen.length * 2 >= foes.length ? 2 : Number(fallen.some(isDead));
}

export function moraleDue(world: World): "firstDeath" | "halfStrength" | undefined {
  const foes = foesIn(world);
  const shocks = shocksTo(foes);
  if (shocks <= (liveFight(world)?.shocksMet ?? Infinity) || !foes.some(mayBreak)) return undefined;
  return shocks === 1 ? "firstDeath" : "halfStrength";
}

/** One roll for the whole side, which each meets with their own score. The GM may wave it by instead. */
export function sideMorale(play: Play, waved: boolean): void {
  const foes = foesIn(play.world);
  refuseIf(play, !moraleDue(play.world) && "movedOn");
  fightOf(play.world).shocksMet = shocksTo(foes);
  if (waved) return;
  const { total } = roll(play, { id: "" }, "morale", TWO_DICE);
  tell(play, { type: "sideMorale", amount: total });
  for (const foe of foes.filter(mayBreak)) standOrRun(play, foe, total);
}

export function rollReaction(play: Play, situational: number): void {
  const terms: Term[] = [];
  addTerm(terms, "situational", situational);
  const { total } = roll(play, { id: "" }, "reaction", TWO_DICE, terms);
  tell(play, {
    type: "reaction",
    how: Object.entries(REACTIONS).find(([, most]) => total <= most)?.[0],
    amount: total,
  });
}
