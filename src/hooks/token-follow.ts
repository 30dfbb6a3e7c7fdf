// Placed tokens follow their actor's portrait, name and side, and a combatant's row follows its token. Whoever makes the
// change sees to it.
import { openSheet } from "../applications/api/document-sheet-mixin.ts";
import { formerNames } from "../documents/actor.ts";
import { isStandIn } from "../helpers/artwork.ts";
import { dispositionOf, keepHireling } from "../helpers/hirelings.ts";
import { unlinkedActors } from "../helpers/lookup.ts";
import { isByTheRules } from "../helpers/system.ts";

/** The number that core gives each of several tokens: "Bandit (2)". */
const APPENDED_NUMBER = / \(\d+\)$/;

/** Changes those of an actor's tokens, linked or not, that this user may change and that `changesTo` has changes for. */
async function updateTokens(
  actor: Actor,
  changesTo: (token: TokenDocument) => TokenDocument.UpdateData | false,
): Promise<void> {
  const isActors = (token: TokenDocument): boolean =>
    actor.token ? token === actor.token : token.actorId === actor.id;
  for (const scene of game.scenes) {
    const updates = scene.tokens.contents.flatMap((token) => {
      const changes = isActors(token) && token.isOwner && changesTo(token);
      return changes ? [{ ...changes, _id: token.id }] : [];
    });
    if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
  }
}

/** Only a token with no picture of its own follows. An unlinked token's actor may have a portrait of its own. */
function followPortrait(actor: Actor): Promise<void> {
  const { randomImg, texture } = actor.prototypeToken;
  const src = actor.isToken || randomImg ? actor.img : texture.src;
  return updateTokens(
    actor,
    (token) => token.actor?.img === actor.img && isStandIn(token.texture.src) && { texture: { src } },
  );
}

/** A token with a name of its own is in disguise, and keeps it. So does one that has its disguised prototype's name. */
async function followName(actor: Actor): Promise<void> {
  const [former, formerPrototype] = formerNames.get(actor) ?? [];
  formerNames.delete(actor);
  if (!former || (!actor.isToken && formerPrototype !== former)) return;
  await updateTokens(actor, ({ name }) => {
    if (name === former) return { name: actor.name };
    const number = APPENDED_NUMBER.exec(name)?.[0] ?? "";
    return name === former + number && { name: actor.isToken ? actor.name : actor.name + number };
  });
}

/** A token that the GM has made neutral or secret stays so. */
async function followSide(actor: Actor): Promise<void> {
  const { side } = actor.system;
  const former = dispositionOf(side === "party" ? "foes" : "party");
  await updateTokens(
    actor,
    (token) =>
      token.actor?.system.side === side && token.disposition === former && { disposition: dispositionOf(side) },
  );
  if (game.user.isGM) await keepIfHired(actor);
}

/** Keeps the hireling that this actor is, or that its only unlinked token is, and moves an open sheet over to it. */
async function keepIfHired(actor: Actor): Promise<void> {
  const sheetWasOpen = actor.sheet?.rendered;
  const [only, another] = unlinkedActors().filter(({ id }) => id === actor.id);
  const hireling = actor.isToken ? actor : another ? undefined : only;
  const kept = hireling && (await keepHireling(hireling));
  if (!kept || kept === hireling || hireling !== actor || !sheetWasOpen) return;
  await actor.sheet?.close();
  openSheet(kept);
}

async function followHidden(token: TokenDocument): Promise<void> {
  for (const combat of game.combats) {
    const row = combat.combatants.find((combatant) => combatant.token === token);
    if (row && row.hidden !== token.hidden) await row.update({ hidden: token.hidden });
  }
}

export function registerTokenFollowing(): void {
  Hooks.on("updateActor", async (actor, { img, name, system }, options, user) => {
    if (actor.pack || user !== game.user.id || isByTheRules(options)) return;
    if (img) await followPortrait(actor);
    if (name) await followName(actor);
    if (system && "side" in system) await followSide(actor);
  });
  Hooks.on("updateToken", async (token, changes, _options, user) => {
    if ("hidden" in changes && user === game.user.id) await followHidden(token);
  });
}
