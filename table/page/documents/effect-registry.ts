import { dataOf } from "../../shared/objects.ts";
import { game } from "../core/game.ts";
import { strict } from "../core/strict.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";

const SECONDS: Record<string, number> = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };

/** Rounds and turns pass only in the Combat that they began in. */
function hasElapsed({ _source }: ActiveEffect, combat?: Combat): boolean {
  const [{ value, units = "seconds" }, start] = [dataOf(_source.duration), dataOf(_source.start)];
  if (typeof value !== "number") return combat !== undefined;
  const seconds = SECONDS[String(units)];
  if (seconds) return game.time.worldTime - Number(start.time) >= value * seconds;
  if (!combat || combat.id !== start.combat) return false;
  const rounds = combat.round - Number(start.round);
  return (
    (units === "rounds" ? rounds : rounds * combat.turns.length + Number(combat.turn) - Number(start.turn)) >= value
  );
}

function isItsEvent({ _source }: ActiveEffect, actor: Actor, event: string, combat?: Combat): boolean {
  const { expiry } = dataOf(_source.duration);
  if (event === "updateWorldTime") return !expiry || !game.combat?.getCombatantsByActor(actor).length;
  return event === expiry && (event !== "turnStart" || combat?.combatant?.id === dataOf(_source.start).combatant);
}

const everyActor = (): (Actor | null)[] => [
  ...game.actors,
  ...game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor, actorLink }) => (actorLink ? null : actor))),
];

/** Foundry 14's `ActiveEffect.registry`. An effect expires once both its duration and its event have come, for good. */
export const effectRegistry = strict("ActiveEffect.registry", {
  async refresh(event: string, { combat }: { combat?: Combat } = {}): Promise<void> {
    if (game.users.activeGM !== game.user) return;
    const actors = combat ? combat.combatants.map(({ actor }) => actor) : everyActor();
    for (const actor of actors.filter((each) => each !== null)) {
      for (const effect of actor.appliedEffects) {
        if (!hasElapsed(effect, combat) || !isItsEvent(effect, actor, event, combat)) continue;
        await effect.update({ duration: { expired: true } });
      }
    }
  },
});
