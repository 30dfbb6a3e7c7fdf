// What an NPC knows of a fight. A style is given this and nothing else.

import { effectiveLevel, hitDie } from "../numbers/prowess.ts";
import { clamp } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import { Declaration } from "../state/combat.ts";
import { copyActor } from "../state/copy.ts";
import { withDefaults } from "../state/fields.ts";
import { isCreature, personOf, type GameState } from "../state/game.ts";

export interface Sight {
  /** The game as they see it, in which they are `me`. */
  world: GameState;
  me: ActorState;
  /** The foe whom they would go for. */
  foe: ActorState;
  /** Those whom they could as well go for, `foe` first. */
  choices: readonly ActorState[];
  /** The foes who are as near as `foe`, and then those further off. */
  near: readonly ActorState[];
  others: readonly ActorState[];
}

const NO_DECLARATION = withDefaults(Declaration);

/** A copy of someone, with their declaration or without it. */
export function redeclared(person: ActorState, keepsDeclaration: boolean): ActorState {
  const copy = copyActor(person, person.items);
  if (copy.combatant && !keepsDeclaration) copy.combatant.declaration = NO_DECLARATION;
  return copy;
}

/** In quarters, how much of their Flesh and Grit someone looks to have left. Only the untouched look whole. */
function quartersLeft({ flesh, grit }: ActorState): number {
  const part = (flesh.value + grit.value) / (flesh.max + grit.max);
  return flesh.value <= 0 ? 0 : part >= 1 ? 4 : clamp(Math.round(4 * part), 1, 3);
}

/** Nobody can count a foe's Flesh and Grit. They go by what is usual at that level, and by how worn the foe looks. */
function poolsAsTheyLook(person: ActorState): Pick<ActorState, "flesh" | "grit"> {
  const die = hitDie(person);
  const usual = Math.ceil((effectiveLevel(person) * (die + 1)) / 2);
  const max = Math.min(die, usual);
  const left = Math.ceil((usual * quartersLeft(person)) / 4);
  // The dead must not come to look merely dying.
  const value = left > 0 ? Math.min(left, max) : person.flesh.value <= -die ? -die : 0;
  return { flesh: { value, max }, grit: { value: Math.max(0, left - max), max: usual - max } };
}

/** A copy of a foe, with the Flesh and Grit that they look to have. */
export const asTheyLook = (person: ActorState, keepsDeclaration = false): ActorState =>
  Object.assign(redeclared(person, keepsDeclaration), poolsAsTheyLook(person));

/**
 * The game as someone sees it. Hidden foes are left out. So is whatever a foe declared in private, and while
 * declarations are open, whatever a foe who declares later has said too soon.
 */
export function worldAsSeen(world: GameState, viewer: ActorState, isHidden: (id: string) => boolean): GameState {
  const { fight } = world;
  const people = new Map<string, ActorState>();
  let isHeard = fight?.phase !== "declare";
  for (const id of fight?.order ?? []) {
    const person = personOf(world, id);
    const { combatant } = person;
    if (person === viewer) isHeard = true;
    if (person.side === viewer.side || !isCreature(person) || !combatant) people.set(id, person);
    else if (!isHidden(id)) people.set(id, asTheyLook(person, isHeard && !combatant.declaration.secret));
  }
  return { ...world, people, fight: fight && { ...fight, order: [...people.keys()] } };
}
