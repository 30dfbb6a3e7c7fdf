// The buttons that settle a gambit.

import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { isMine } from "../../helpers/privacy.ts";
import { shortened } from "../../helpers/text.ts";
import {
  GAMBIT_RESULTS,
  isPlayersToSettle,
  powersForGambit,
  resultsOn,
  type GambitResult,
} from "../../rules/combat/gambit-results.ts";
import type { ActorState } from "../../rules/state/actor.ts";
import type { Gambit } from "../../rules/state/attack.ts";
import type { GameState } from "../../rules/state/game.ts";
import { GambitPowerWindow, type NamedGambit } from "../apps/gambit-power-window.ts";
import { actorUuidOf, type Actions } from "../ui/actions.ts";
import { dataOf } from "../ui/dom.ts";

/** For `partials/gambit.hbs`. */
export interface GambitContext extends NamedGambit {
  outcome: Gambit["outcome"];
  results: GambitResult[];
  powers: { id: string; name: string }[];
  mayMakeUp: boolean;
}

/** Nothing unless this user may choose its result. */
export function gambitContext(world: GameState, person: ActorState, gambit: Gambit): GambitContext | undefined {
  const { isGM } = game.user;
  if (!isGM && !(isMine(person.id) && isPlayersToSettle(world, person, gambit))) return undefined;
  const { id, outcome, target } = gambit;
  const results = resultsOn(world, world.people.get(target));
  const powers = results.length > 0 ? powersForGambit(world, person) : [];
  return {
    who: person.id,
    target,
    gambit: id,
    outcome,
    results,
    powers: powers.map(({ id, name }) => ({ id, name: shortened(name) })),
    mayMakeUp: isGM && results.length > 0,
  };
}

const gambitOf = (button: HTMLElement): NamedGambit => ({
  who: actorUuidOf(button),
  target: dataOf(button, "against") ?? "",
  gambit: dataOf(button, "gambit") ?? "",
});

export const GAMBIT_ACTIONS = {
  async settleGambit(_event, button) {
    const result = v.parse(v.picklist(GAMBIT_RESULTS), button.dataset["result"]);
    await act({ type: "settleGambit", ...gambitOf(button), result, item: button.dataset["itemId"] });
  },

  async makeUpGambitPower(_event, button) {
    await new GambitPowerWindow(gambitOf(button)).render({ force: true });
  },
} satisfies Actions;
