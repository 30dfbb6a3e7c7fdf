// The GM's ways of moving the party on. Each asks first if it would leave a pack behind or could cost a life.
import { act } from "../../commands/act.ts";
import { othersInTime, travellers } from "../../helpers/party.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { confirm, money, t, warn } from "../../helpers/text.ts";
import { poisonKillsIn, type Span } from "../../rules/body/time.ts";
import { atRisk, restToHeal } from "../../rules/crawl/clock.ts";
import { treasureWith, xpFor } from "../../rules/crawl/home.ts";
import { wouldLeavePack } from "../../rules/gear/dropped-pack.ts";
import { treasureOn } from "../../rules/gear/treasure.ts";
import { idsOf } from "../../rules/plain.ts";
import type { ActorState } from "../../rules/state/actor.ts";
import { BILLION, integerField } from "../../rules/state/fields.ts";
import { askForValues } from "../ui/form-dialog.ts";

const packWarnings = (people: readonly ActorState[]): string[] =>
  people.filter(wouldLeavePack).map(({ id }) => t("party.leavesPack", { who: visibleName(id) }));

/** Passes time for those who are travelling, and for anyone under a condition. */
export async function passTime(
  span: Span,
  { count, untilHealed }: { count?: number; untilHealed?: boolean } = {},
): Promise<boolean> {
  const { world, people, stores } = travellers();
  const others = game.user.isGM ? othersInTime(people) : [];
  const deaths = atRisk(world, { people, others, span }).map((person) =>
    t(poisonKillsIn(person, span) ? "party.diesOfPoison" : "party.mayDie", { who: visibleName(person.id) }),
  );
  const packs = span === "travel" ? packWarnings(people) : [];
  const yes = t(deaths.length > 0 ? "party.passAnyway" : "party.leaveIt");
  const warnings = game.user.isGM ? [...deaths, ...packs] : [];
  if (warnings.length > 0 && !(await confirm(t(`party.${span}`, { amount: count ?? 1 }), warnings, yes))) return false;
  const party = { people: idsOf(people), stores: idsOf(stores), others: idsOf(others) };
  return act({ type: "passTime", ...party, span, count, untilHealed, leavesPacks: packs.length > 0 });
}

export async function restUntilHealed(): Promise<boolean> {
  const party = travellers();
  const span = restToHeal(party.world, party);
  if (!span) warn(t("refusal.nobodyToHeal"));
  return span !== undefined && passTime(span, { untilHealed: true });
}

/** Shows who has brought what, and lets the GM name another figure for the XP. */
export async function askToComeHome(): Promise<void> {
  const { world, people, stores } = travellers();
  const holders = [...people, ...stores];
  const usual = Math.min(BILLION, xpFor(treasureWith(holders)));
  const warnings = world.turnsOut > 0 ? packWarnings(people) : [];
  const hauls = holders
    .filter(treasureOn)
    .map((holder) => ({ name: visibleName(holder.id), worth: money(treasureOn(holder)) }));
  const answer = await askForValues({
    title: t("party.home"),
    submit: t("party.home"),
    template: "dialogs/home",
    context: { hauls, warnings },
    entries: { xp: integerField(0, 0, BILLION) },
    values: { xp: usual },
  });
  if (!answer) return;
  const xp = answer.xp === usual ? undefined : answer.xp;
  await act({ type: "comeHome", people: idsOf(people), stores: idsOf(stores), xp, leavesPacks: warnings.length > 0 });
}
