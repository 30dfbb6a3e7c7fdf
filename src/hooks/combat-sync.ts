// Commands that the writer sends by itself: rolls for new combatants, the end of skipped rounds, and NPC turns.

import pLimit from "p-limit";
import { explain, send } from "../commands/act.ts";
import { rollDice } from "../commands/dice.ts";
import { isGmWriter } from "../commands/election.ts";
import { writer } from "../commands/relay.ts";
import { combatantOf } from "../helpers/lookup.ts";
import { readOnce } from "../helpers/read-once.ts";
import { actorStateOf, gameStateFor } from "../helpers/snapshot.ts";
import { isGmPlayed, mobTurnCommand } from "../helpers/targets.ts";
import { warn } from "../helpers/text.ts";
import { catchUpCommands } from "../rules/catch-up.ts";
import { waitingGambit } from "../rules/combat/gambit-results.ts";
import { isMobsTurn } from "../rules/combat/mob.ts";
import { moraleDue } from "../rules/combat/morale.ts";
import { waitingAttack } from "../rules/combat/parry.ts";
import { fleshDiceOf } from "../rules/numbers/prowess.ts";
import { clamp, sumOf } from "../rules/plain.ts";
import { fighters } from "../rules/state/game.ts";
import { actorsIn, syncTokens } from "./token-sync.ts";

async function catchUp(combat: Combat): Promise<void> {
  const commands = catchUpCommands(gameStateFor([], combat));
  if (commands.length > 0) await send(commands, { fight: combat.uuid });
}

/** Plays the NPCs' turns if the GM has asked for that, unless a parry, a gambit or their morale must be settled first. */
async function playMobTurns(combat: Combat): Promise<void> {
  if (combat.system.mob === "idle") return;
  const world = gameStateFor([], combat);
  const wholeRound = world.fight?.mob === "round";
  if (fighters(world).some((person) => waitingGambit(world, person))) return;
  if (waitingAttack(world) || moraleDue(world) || (wholeRound && !isMobsTurn(world, isGmPlayed))) return;
  const reply = await send([readOnce(() => mobTurnCommand(world, wholeRound))], {
    fight: combat.uuid,
    round: combat.round,
  });
  if (reply.kind === "refused") warn(explain(reply));
}

const queue = pLimit(1);

function enqueue(combats: readonly (Combat | null)[], task: (combat: Combat) => Promise<void>): void {
  if (!isGmWriter()) return;
  for (const combat of combats) if (combat) queue(task, combat).catch(console.error);
}

export const syncCombats = (combats: readonly (Combat | null)[] = game.combats.contents): void =>
  enqueue(combats, catchUp);

/** Call this after a command, but not after an undo: it would replay the turns that were taken back. */
export const continueMobTurns = (): void => enqueue(game.combats.contents, playMobTurns);

/** A token's own Flesh is rolled by whoever places it. A copy of that token keeps the figure. */
async function rollFlesh({ actor, actorLink }: TokenDocument): Promise<void> {
  if (!actor || actorLink || !actor.system.rollsFlesh) return;
  const formula = fleshDiceOf(actorStateOf(actor));
  const { faces } = formula.count > 0 ? await rollDice({ purpose: "flesh", ...formula }, false) : { faces: [] };
  const value = clamp(sumOf(faces, (face) => face) + formula.plus, 1, 9999);
  await actor.update({ system: { flesh: { value, max: value }, rollsFlesh: false } });
}

/** A new writer finishes what the last one left, and then anything that happened while there was none. */
export async function takeOver(): Promise<void> {
  await writer.takeOver();
  syncCombats();
  syncTokens([...game.actors.contents, ...game.combats.contents.flatMap(actorsIn)]);
}

/** The tracker's skull marks someone both defeated and dead. If their death is undone or cured, so is the mark. */
function clearDefeat({ parent: actor, statuses }: ActiveEffect): void {
  if (!isGmWriter() || !statuses.has("dead") || !(actor instanceof Actor)) return;
  for (const combat of game.combats) {
    const combatant = combatantOf(combat, actor);
    if (combatant?.defeated) void combatant.update({ defeated: false });
  }
}

export function registerCombatSync(): void {
  Hooks.on("deleteActiveEffect", clearDefeat);
  Hooks.on("createToken", (token, _options, userId) => {
    if (userId === game.user.id) void rollFlesh(token);
  });
  // Tokens that come with a scene have no hook of their own.
  Hooks.on("createScene", (scene, _options, userId) => {
    if (userId === game.user.id && !scene.pack) for (const token of scene.tokens) void rollFlesh(token);
  });
  Hooks.on("createCombatant", (combatant) => syncCombats([combatant.parent]));
  Hooks.on("updateCombat", (combat, changes) => syncCombats("round" in changes ? [combat] : []));
}
