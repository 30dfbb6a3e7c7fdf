import type { ActOptions } from "../../commands/act.ts";
import { thisRoundOf } from "../../commands/this-round.ts";
import { maySeeSheet, visibleName } from "../../helpers/privacy.ts";
import { stateAround } from "../../helpers/targets.ts";
import type { ActorState } from "../../rules/state/actor.ts";
import type { GameState } from "../../rules/state/game.ts";
import { FormWindow } from "./window.ts";

/** A dialog in which one actor's next command is chosen. It closes if that actor is deleted, or is no longer this user's to see. */
export abstract class ActorDialog<Context extends object, Choices extends object> extends FormWindow<Context, Choices> {
  /** @param who The actor's UUID. */
  constructor(protected readonly who: string) {
    super();
  }

  protected override get hasSubject(): boolean {
    return maySeeSheet(this.who);
  }

  protected get actorName(): string {
    return visibleName(this.who);
  }

  protected get thisRound(): ActOptions {
    return thisRoundOf([this.who]);
  }

  /** The actor, and the world around them and this user's targets. */
  protected get now(): { world: GameState; person: ActorState } {
    const now = stateAround(this.who);
    if (!now) throw new Error(`${this.who} has been deleted`);
    return now;
  }
}
