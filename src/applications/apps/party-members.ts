// One row of the party window.
import { nameOf } from "../../helpers/names.ts";
import { maySeeSheet } from "../../helpers/privacy.ts";
import { money, t } from "../../helpers/text.ts";
import { hasOpenWound } from "../../rules/body/health.ts";
import { mayLevelUp, xpForNext } from "../../rules/career/levels.ts";
import { isHungry, rationsOn } from "../../rules/crawl/rations.ts";
import { turnsOfLight } from "../../rules/figures.ts";
import { loadOf, packSlots, type Load } from "../../rules/gear/load.ts";
import { fundsOf } from "../../rules/gear/money.ts";
import { saveRollNeeded } from "../../rules/numbers/saves.ts";
import { compact } from "../../rules/plain.ts";
import { SAVES, type ActorState, type Save } from "../../rules/state/actor.ts";
import { personOf, type GameState } from "../../rules/state/game.ts";
import { TABLES } from "../../rules/tables.ts";
import { holdingsOf } from "../shared/coins.ts";
import { barOf, speedFigure, type Bar } from "../shared/figures.ts";
import { graveMark, mark, statusMarks, type Mark } from "../shared/marks.ts";
import type { Figure } from "../ui/sums.ts";

/** What is only for those who could read it on the sheet. */
interface Particulars {
  saves: { label: string; needed: number }[];
  xp: { value: number; tip: string };
  money: { text: string; tip: string };
  rations: number;
}

export interface MemberContext {
  uuid: string;
  name: string;
  img: string | null;
  away: boolean;
  bars: Bar[];
  marks: Mark[];
  /** For the GM, a hireling's unpaid wages. */
  owed?: string;
  load: Load;
  slots: number;
  speed: Figure;
  light: number;
  particulars?: Particulars;
}

export const saveLabel = (id: Save): string => game.i18n.localize(TABLES.saves[id].label);

const particularsOf = (world: GameState, person: ActorState): Particulars => ({
  saves: SAVES.map((id) => ({
    label: saveLabel(id),
    needed: saveRollNeeded(world, person, id),
  })),
  xp: {
    value: person.xp,
    tip:
      person.type === "character"
        ? t("party.nextLevel", { level: person.level + 1, amount: xpForNext(person) })
        : t("hint.npcXp"),
  },
  money: { text: money(fundsOf(person)), tip: holdingsOf(person) },
  rations: rationsOn(person),
});

export function memberContext(world: GameState, actor: Actor): MemberContext {
  const person = personOf(world, actor.uuid);
  const owed = person.wagesOwed > 0 ? money(person.wagesOwed) : undefined;
  return {
    uuid: actor.uuid,
    name: nameOf(actor),
    img: actor.img ?? null,
    away: person.away,
    bars: [barOf(person, "flesh"), barOf(person, "grit")],
    marks: compact([
      ...statusMarks(world, person),
      hasOpenWound(world, person) && graveMark("wound"),
      person.turnsTravelled > 0 && mark("marched", { amount: person.turnsTravelled }),
      isHungry(world, person) && graveMark("hungry"),
      !person.packOn && mark("packDropped"),
      owed && graveMark("unpaid", { price: owed }),
      mayLevelUp(person) && mark("mayLevel"),
    ]),
    owed: game.user.isGM ? owed : undefined,
    load: loadOf(world, person),
    slots: packSlots(person),
    speed: speedFigure(world, person),
    light: turnsOfLight(person),
    particulars: maySeeSheet(actor.uuid) ? particularsOf(world, person) : undefined,
  };
}
