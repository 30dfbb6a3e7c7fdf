// The GM's drop-down lists in the tracker: the terms of the fight, and each NPC's style.

import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { t, type Option } from "../../helpers/text.ts";
import { STYLES } from "../../rules/state/actor.ts";
import { FIGHT_TERMS, type FightTerms } from "../../rules/state/combat.ts";
import { closestTo, dataOf } from "../ui/dom.ts";

export interface Tracker {
  element: HTMLElement;
  viewed: Combat | null;
  /** The terms for a fight that has no encounter yet. */
  nextTerms: FightTerms;
  render: () => unknown;
}

export const termsOptions = (): Option[] => FIGHT_TERMS.map((value) => ({ value, label: t(`terms.${value}`) }));

async function chooseTerms(tracker: Tracker, terms: FightTerms): Promise<void> {
  if (tracker.viewed) await act({ type: "setTerms", terms }, { fight: tracker.viewed.uuid });
  else tracker.nextTerms = terms;
}

async function save(tracker: Tracker, field: HTMLSelectElement): Promise<void> {
  const actor = tracker.viewed?.combatants.get(dataOf(field, "combatant-id") ?? "")?.actor;
  if (field.name === "terms") await chooseTerms(tracker, v.parse(v.picklist(FIGHT_TERMS), field.value));
  else await actor?.update({ system: { style: v.parse(v.picklist(STYLES), field.value) } });
  // A choice that was refused must not stay on show.
  tracker.render();
}

export function saveChoices(tracker: Tracker): void {
  const listIn = (event: Event): HTMLSelectElement | null | undefined =>
    closestTo<HTMLSelectElement>(event, ".nb select");
  // Core would take a click on a list for one on its row, and pan to the token.
  for (const type of ["click", "dblclick"])
    tracker.element.addEventListener(type, (event) => listIn(event) && event.stopPropagation(), { capture: true });
  tracker.element.addEventListener("change", (event) => {
    const field = listIn(event);
    if (field) void save(tracker, field);
  });
}
