// What people are called. Whether a reader may know a name is for privacy.ts to say.
import { combatantOf, combatOf, documentAt, tokenOf } from "./lookup.ts";
import { markAmong, type Named } from "./namesakes.ts";
import { t } from "./text.ts";

/** Players see a token's name, never its actor's. */
const unplacedName = (actor: Actor): string => actor.prototypeToken.name || actor.name;

const keyOf = (token: TokenDocument): string => (token.actorLink ? token.actorId : null) ?? token.id ?? "";

/** A name that the GM has stored on a combatant is a disguise. */
function namedCombatant(combatant: Combatant): Named {
  const { token, hidden } = combatant;
  const disguise = combatant._source.name;
  return {
    key: token ? keyOf(token) : (combatant.actorId ?? combatant.id ?? ""),
    name: disguise || token?.name || (combatant.actor ? unplacedName(combatant.actor) : (combatant.name ?? "")),
    hidden,
  };
}

const namedToken = (token: TokenDocument): Named => ({
  key: keyOf(token),
  name: token.name || (token.actor ? unplacedName(token.actor) : ""),
  hidden: token.hidden,
});

/** Everyone on a token's scene. Those in a fight are known as they are there. */
function namedOnScene({ parent: scene }: TokenDocument): Named[] {
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const inFights = new Map(combatants.map((combatant) => [combatant.token, combatant]));
  return (scene?.tokens.contents ?? []).map((token) => {
    const combatant = inFights.get(token);
    return combatant ? namedCombatant(combatant) : namedToken(token);
  });
}

/** A namesake in the directory whom the players do not own must not show, even as a mark on another's name. */
const namedActor = (actor: Actor): Named => ({
  key: actor.id ?? "",
  name: unplacedName(actor),
  hidden: !actor.hasPlayerOwner,
});

function nameAmong(subject: Named, others: readonly Named[]): string {
  const mark = markAmong(subject, others);
  return mark ? t("namesake", { name: subject.name, mark }) : subject.name;
}

export const combatantName = (combatant: Combatant): string =>
  nameAmong(namedCombatant(combatant), combatant.parent?.combatants.map(namedCombatant) ?? []);

function directoryName(actor: Actor): string {
  const subject = { ...namedActor(actor), hidden: actor.system.side === "party" && !actor.hasPlayerOwner };
  return nameAmong(subject, game.actors.filter((other) => unplacedName(other) === subject.name).map(namedActor));
}

/** An actor is told from its namesakes in its fight, else on its scene, else in the directory. */
export function nameOf(actor: Actor): string {
  const combatant = combatantOf(combatOf([actor]), actor);
  if (combatant) return combatantName(combatant);
  const token = tokenOf(actor);
  return token ? nameAmong(namedToken(token), namedOnScene(token)) : directoryName(actor);
}

/** The name for a person in the rules, whether an actor or a combatant without one. */
export function nameAt(id: string): string | undefined {
  const found = documentAt(id);
  return found instanceof Combatant ? combatantName(found) : found instanceof Actor ? nameOf(found) : undefined;
}
