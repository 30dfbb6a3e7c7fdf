import type { FightTerms } from "../rules/state/combat.ts";
import { t, warn } from "./text.ts";

/** A new encounter on a scene, with those tokens in it. */
export async function createEncounter(
  scene: Scene,
  tokens: readonly TokenDocument[],
  terms?: FightTerms,
): Promise<Combat | undefined> {
  const combat = await Combat.implementation.create({
    scene: scene.id,
    active: true,
    ...(terms && { system: { terms } }),
  });
  if (combat) await addToEncounter(combat, tokens);
  return combat;
}

export async function addToEncounter(combat: Combat, tokens: readonly TokenDocument[]): Promise<void> {
  const combatants = tokens.map(({ id, parent, actorId, hidden }) => ({
    tokenId: id,
    sceneId: parent?.id,
    actorId,
    hidden,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
}

export const canFight = ({ actor }: TokenDocument): boolean =>
  actor !== null && actor.type !== "container" && !actor.statuses.has("dead");

/** A new encounter of the selected tokens, or with fewer than two selected, of everyone alive and in sight. */
export async function gatherEncounter(terms?: FightTerms): Promise<Combat | undefined> {
  const { scene } = canvas;
  const selected = canvas.tokens?.controlled.map(({ document }) => document) ?? [];
  const present = selected.length > 1 ? selected : (scene?.tokens.filter(({ hidden }) => !hidden) ?? []);
  const tokens = present.filter(canFight);
  if (scene && tokens.length > 0) return createEncounter(scene, tokens, terms);
  warn(t("notice.noTokens"));
  return undefined;
}
