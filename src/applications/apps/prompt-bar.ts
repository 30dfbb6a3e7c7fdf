import type { Decision } from "../../helpers/decisions.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { templatePath } from "../../helpers/system.ts";
import { t } from "../../helpers/text.ts";
import type { GameState } from "../../rules/state/game.ts";
import { COMBAT_ACTIONS } from "../shared/combat-actions.ts";
import { reactionsContext, type ReactionsContext } from "../shared/reactions.ts";
import { turnContext, type TurnContext } from "../shared/turn.ts";
import { ignoreDoubleClicks } from "../ui/actions.ts";
import { morphParts } from "../ui/morph.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface PromptContext {
  heading: string;
  reactions?: ReactionsContext;
  turn?: TurnContext;
}

function promptContext(world: GameState, { kind, person }: Decision): PromptContext {
  const who = visibleName(person.id);
  const reactions = reactionsContext(world, person);
  if (kind !== "turn" && kind !== "declare") return { heading: who, reactions };
  const heading = t(kind === "declare" ? "prompt.declare" : "tracker.turn", { who });
  return { heading, reactions, turn: turnContext(world, person) };
}

/** Keeps a decision before a user who has no tracker in view. It has no frame, so only an answer puts it away. */
class PromptBar extends HandlebarsApplicationMixin(ApplicationV2)<PromptContext> {
  static override DEFAULT_OPTIONS: object = {
    id: "nb-prompt-bar",
    tag: "aside",
    classes: ["nb", "nb-prompt-bar"],
    window: { frame: false, positioned: false },
    actions: COMBAT_ACTIONS,
  };

  static override PARTS = { prompt: { template: templatePath("apps/prompt-bar") } };

  #context: PromptContext = { heading: "" };

  /** Shows that decision, or with none goes away. */
  async show(world: GameState, decision: Decision | undefined): Promise<void> {
    if (decision) {
      this.#context = promptContext(world, decision);
      await this.render({ force: true });
    } else if (this.rendered) await this.close({ animate: false });
  }

  protected override async _prepareContext(): Promise<PromptContext> {
    return this.#context;
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(result, content), content, options);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    ignoreDoubleClicks(this.element);
  }
}

export const promptBar = new PromptBar();
