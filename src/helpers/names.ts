// What people are called. Whether a reader may know a name is for privacy.ts to say.
import { groupBy } from "../rules/plain.ts";
import { combatantOf, combatOf, documentAt, tokenOf } from "./lookup.ts";
import { markAmong, type Named } from "./namesakes.ts";
import { remembered } from "./read-once.ts";
import { shortened, t } from "./text.ts";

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

const byName = (everyone: readonly Named[]): Map<string, Named[]> => groupBy(everyone, ({ name }) => name);

const namesInFight = remembered((combat: Combat | null) => byName(combat?.combatants.map(namedCombatant) ?? []));

/** Those on a scene who are in a fight are known as they are there. */
const namesOnScene = remembered((scene: Scene | null) => {
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const inFights = new Map(combatants.map((combatant) => [combatant.token, combatant]));
  const named = scene?.tokens.map((token) => {
    const combatant = inFights.get(token);
    return combatant ? namedCombatant(combatant) : namedToken(token);
  });
  return byName(named ?? []);
});

/** A namesake in the directory whom the players do not own must not show, even as a mark on another's name. */
const namedActor = (actor: Actor): Named => ({
  key: actor.id ?? "",
  name: unplacedName(actor),
  hidden: !actor.hasPlayerOwner,
});

function nameAmong(subject: Named, others: ReadonlyMap<string, Named[]>): string {
  const mark = markAmong(subject, others.get(subject.name) ?? []);
  const name = shortened(subject.name);
  return mark ? t("namesake", { name, mark }) : name;
}

export const combatantName = (combatant: Combatant): string =>
  nameAmong(namedCombatant(combatant), namesInFight(combatant.parent));

function directoryName(actor: Actor): string {
  const subject = { ...namedActor(actor), hidden: actor.system.side === "party" && !actor.hasPlayerOwner };
  return nameAmong(
    subject,
    byName(game.actors.filter((other) => unplacedName(other) === subject.name).map(namedActor)),
  );
}

/** An actor is told from its namesakes in its fight, else on its scene, else in the directory. */
export const nameOf = remembered((actor: Actor): string => {
  const combatant = combatantOf(combatOf([actor]), actor);
  if (combatant) return combatantName(combatant);
  const token = tokenOf(actor);
  return token ? nameAmong(namedToken(token), namesOnScene(token.parent)) : directoryName(actor);
});

/** The name for a person in the rules, whether an actor or a combatant without one. */
export function nameAt(id: string): string | undefined {
  const found = documentAt(id);
  return found instanceof Combatant ? combatantName(found) : found instanceof Actor ? nameOf(found) : undefined;
}
