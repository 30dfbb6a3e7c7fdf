import { act } from "../../foundry/commands/act.ts";
import { isGmPlayed, mobTurnOrder } from "../../foundry/foes.ts";
import { worldAround } from "../../foundry/snapshot.ts";
import { t } from "../../foundry/text.ts";
import { isMobsTurn } from "../../rules/combat/mob.ts";
import { hasTurnToTake } from "../../rules/combat/turns.ts";
import { fighters, type World } from "../../rules/state/world.ts";
import { button, present, type Button } from "../kit/controls.ts";

/** Plays NPC turns up to the next player's, or leaves them all to be played as they come this round. */
export function mobButtons(world: World, combat: Combat): Button[] {
  if (!fighters(world).some((person) => isGmPlayed(person) && hasTurnToTake(world, person))) return [];
  const play = (wholeRound: boolean): unknown =>
    act(mobTurnOrder(worldAround([], combat), wholeRound), { fight: combat.uuid });
  const stop = (): unknown => {
    const system: object = { mob: "idle" };
    return combat.update({ system });
  };
  const due = isMobsTurn(world, isGmPlayed);
  return present([
    (due || world.fight?.phase === "declare") &&
      button("mob", t("mob.play"), () => play(world.fight?.mob === "round"), {
        tone: due ? "primary" : undefined,
      }),
    world.fight?.mob === "round"
      ? button("mob-stop", t("mob.stop"), stop, { tone: "chosen" })
      : button("mob-round", t("mob.playRound"), () => play(true)),
  ]);
}
