import { decisionsIn } from "../../helpers/decisions.ts";
import { readOnce } from "../../helpers/read-once.ts";
import { gameStateFor } from "../../helpers/snapshot.ts";
import { templatePath } from "../../helpers/system.ts";
import { wordOptions } from "../../helpers/text.ts";
import { STYLES } from "../../rules/state/actor.ts";
import type { FightTerms } from "../../rules/state/combat.ts";
import { fighters } from "../../rules/state/game.ts";
import { COMBAT_ACTIONS } from "../shared/combat-actions.ts";
import { ignoreDoubleClicks } from "../ui/actions.ts";
import { dataOf } from "../ui/dom.ts";
import { focusWithin, selectorOf } from "../ui/focus.ts";
import { shareKeys } from "../ui/keyboard.ts";
import { partialsLoaded } from "../ui/templates.ts";
import { rememberPlace } from "./layout.ts";
import { TRACKER_ACTIONS } from "./tracker-actions.ts";
import { saveChoices, termsOptions } from "./tracker-choices.ts";
import { dueNow, footerContext, type FooterContext } from "./tracker-footer.ts";
import { carryTypedInitiative, saveTypedInitiative } from "./tracker-initiative.ts";
import { combatantContext, type CombatantContext, type CoreRow } from "./tracker-rows.ts";

import CombatTracker = foundry.applications.sidebar.tabs.CombatTracker;

/** The row to keep in view. `key` changes when there is something new to see in it. */
interface Spotlight {
  id: string;
  key: string;
}

interface FightContext extends FooterContext {
  combatants: CombatantContext[];
  waitsOnUser: boolean;
  spotlight?: Spotlight;
}

/** `rows` are core's, and so leave out whoever this user may not see. */
function fightContext(combat: Combat, rows: readonly CoreRow[]): FightContext {
  const world = gameStateFor([], combat);
  const due = dueNow(world);
  const shown = new Map(rows.map((row) => [combat.combatants.get(row.id)?.uuid, row]));
  const combatants = fighters(world).flatMap((person) => {
    const row = shown.get(person.combatant?.id);
    const combatant = row && combat.combatants.get(row.id);
    return combatant ? [combatantContext(world, person, combatant, { ...row, due: person.id === due })] : [];
  });

  // An NPC's riposte can wait, and must not hold the GM's tracker away from whoever is due.
  const [decision] = decisionsIn(world).filter(({ kind }) => !game.user.isGM || kind !== "riposte");
  const id = shown.get((decision?.person ?? world.people.get(due ?? ""))?.combatant?.id)?.id;
  const spotlight = id ? { id, key: decision?.key ?? id } : undefined;
  return { combatants, spotlight, waitsOnUser: decision !== undefined, ...footerContext(world) };
}

/** Core's header stays, with its encounters and Roll All. The tracker only shows the fight: no rule runs from it. */
export class NotchedTracker extends CombatTracker {
  static override DEFAULT_OPTIONS: object = { actions: { ...COMBAT_ACTIONS, ...TRACKER_ACTIONS } };

  static override PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: templatePath("sidebar/tracker"), scrollable: [""] },
    footer: { template: templatePath("sidebar/tracker-footer") },
  };

  /** The terms for a fight that has no encounter yet. */
  nextTerms: FightTerms = "death";

  #spotlight: Spotlight | undefined;
  /** The key of the spotlight that was last scrolled to. Until it changes, a user who scrolls away is left there. */
  #scrolledTo: string | undefined;

  #find(selector: string): HTMLElement | null {
    return this.element.querySelector(selector);
  }

  get #spotlitRow(): string {
    return `[data-combatant-id="${this.#spotlight?.id}"]`;
  }

  /** The footer is rendered after the rows, and from the same context. */
  protected override async _prepareTrackerContext(
    context: CombatTracker.RenderContext & { turns?: CoreRow[] },
    options: CombatTracker.RenderOptions,
  ): Promise<void> {
    await Promise.all([partialsLoaded(), super._prepareTrackerContext(context, options)]);
    const fight = readOnce(() => (this.viewed ? fightContext(this.viewed, context.turns ?? []) : undefined));
    this.#spotlight = fight?.spotlight;
    Object.assign(context, {
      isGM: game.user.isGM,
      fight,
      terms: this.viewed?.system.terms ?? this.nextTerms,
      termsOptions: termsOptions(),
      styleOptions: wordOptions(STYLES),
    });
  }

  /** Core sometimes renders the rows alone, but our footer follows the same changes. */
  protected override _configureRenderOptions(options: { parts?: string[] }): void {
    super._configureRenderOptions(options);
    options.parts = Object.keys(NotchedTracker.PARTS);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    ignoreDoubleClicks(this.element);
    shareKeys(this.element);
    saveTypedInitiative(this);
    saveChoices(this);
    // A hidden tab or a rolled-up window has no size, and so cannot be scrolled until it is shown.
    new ResizeObserver(() => this.rendered && this.#scrollToSpotlight()).observe(this.element);
  }

  /** The focus stays on the same control, or if that has gone, moves to whatever wants doing next. */
  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const focused = this.#find(".nb :focus");
    const within = focused && dataOf(focused, "combatant-id") ? focused.closest("li") : undefined;
    // A spotlit row that is in view now is scrolled to again, in case the rows above have grown and pushed it out.
    const [list, row] = [".nb-tracker", this.#spotlitRow].map((part) => this.#find(part)?.getBoundingClientRect());
    if (list && row && row.top < list.bottom && row.bottom > list.top) this.#scrolledTo = undefined;
    const restoreTyping = carryTypedInitiative(content);

    super._replaceHTML(result, content, options);
    if (!focused) return;
    const home = within ? `[data-combatant-id="${within.dataset["combatantId"]}"]` : ".nb-controls";
    const wanted = [selectorOf(focused), `${home} .primary`, ".nb .primary"].map((each) => this.#find(each));
    const control = wanted.find(Boolean);
    if (control) control.focus({ preventScroll: true });
    else focusWithin(this.element);
    restoreTyping();
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    if (this.#spotlight?.key !== this.#scrolledTo) this.#scrollToSpotlight();
  }

  /** `scrollIntoView` would also drag a collapsed sidebar on to the screen, so only the list is scrolled. */
  #scrollToSpotlight(): void {
    this.#scrolledTo = this.#spotlight?.key;
    const [list, row] = [this.#find(".nb-tracker"), this.#find(this.#spotlitRow)];
    if (!list || !row) return;
    const { offsetTop, offsetHeight } = row;
    list.scrollTop = Math.min(offsetTop, Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight));
  }

  /** Puts the focus on whatever wants doing next. */
  focusNext(): void {
    this.#scrollToSpotlight();
    const row = this.#spotlitRow;
    const wanted = [
      `${row} .nb-prompt button`,
      ".nb-controls .primary",
      `${row} .primary`,
      `${row} button`,
      ".nb button",
    ];
    wanted
      .map((selector) => this.#find(selector))
      .find(Boolean)
      ?.focus();
  }

  /** Core's Escape closes every window at once. The tracker goes only when it is the last one. */
  override async close(options?: { closeKey?: boolean }): Promise<this> {
    if (!this.isPopout) return super.close(options);
    const others = [...foundry.applications.instances.values()].filter((other) => other !== this && other.hasFrame);
    if (options?.closeKey && others.length > 0) return this;
    rememberPlace(this);
    return super.close(options);
  }
}
