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
  const combatants = tokens.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
  await combat?.createEmbeddedDocuments("Combatant", combatants);
  return combat;
}

/** Begins a fight between the selected tokens, or with fewer than two selected, everyone alive and in sight. */
export async function startFight(terms?: FightTerms): Promise<void> {
  const { scene } = canvas;
  const selected = canvas.tokens?.controlled.map(({ document }) => document) ?? [];
  const present = selected.length > 1 ? selected : (scene?.tokens.filter(({ hidden }) => !hidden) ?? []);
  const tokens = present.filter(({ actor }) => actor && actor.type !== "container" && !actor.statuses.has("dead"));
  if (!scene || tokens.length === 0) return warn(t("notice.noTokens"));
  await (await createEncounter(scene, tokens, terms))?.startCombat();
}
