import { runForecast } from "../../helpers/forecasts.ts";
import { combatAt } from "../../helpers/lookup.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { ruleSettings } from "../../helpers/settings.ts";
import { templatePath } from "../../helpers/system.ts";
import { listed, percent, shortened, t } from "../../helpers/text.ts";
import { FORECAST_FIGHTS, LONGEST_FIGHT, marginOf, type Casualties, type Tally } from "../../rules/forecast.ts";
import { compact, sumOf } from "../../rules/plain.ts";
import { NotchedWindow } from "../api/window.ts";
import { fillOf } from "../shared/figures.ts";

const MOST_COLUMNS = 12;

interface Chance {
  text: string;
  tip: string;
  fill: number;
}

interface TallyContext {
  fights: number;
  margin: string;
  won: Chance;
  meanRounds: string;
  lengths: Chance[];
  fates: string[];
  party: { name: string; chances: Chance[] }[];
  /** The powers that are not played, by who has them. */
  leftOut: string;
}

interface ForecastContext {
  running: boolean;
  tally?: TallyContext;
  fightsWanted: number;
  longestFight: number;
  problem?: string;
}

/** The chance of each length of fight. The last column takes all the longer ones. */
function lengthsOf({ rounds, fights }: Tally): Chance[] {
  const counts = rounds.slice(0, MOST_COLUMNS);
  const longer = rounds.length > MOST_COLUMNS;
  if (longer) counts[MOST_COLUMNS - 1] = sumOf(rounds.slice(MOST_COLUMNS - 1), (count) => count);
  return counts.map((count, index) => {
    const amount = longer && index === MOST_COLUMNS - 1 ? t("forecast.orMore", { amount: index + 1 }) : index + 1;
    const tip = t("forecast.column", { amount, chance: percent(count / fights) });
    return { text: String(amount), tip, fill: fillOf(count, Math.max(...counts)) };
  });
}

function tallyContext(tally: Tally): TallyContext {
  const { fights, won, rounds, party, leftOut } = tally;
  const { wounds, wear } = ruleSettings();
  const fates = compact<Exclude<keyof Casualties, "id">>([
    "died",
    party.some(({ poisoned }) => poisoned > 0) && "poisoned",
    wounds && "wounded",
    wear && "brokeWeapon",
  ]);
  const chance = (count: number): Chance => ({
    text: percent(count / fights),
    tip: t("forecast.count", { amount: count, limit: fights }),
    fill: fillOf(count, fights),
  });
  return {
    fights,
    margin: (100 * marginOf(fights)).toFixed(1),
    won: chance(won),
    meanRounds: (sumOf(rounds.entries(), ([index, count]) => count * (index + 1)) / fights).toFixed(1),
    lengths: lengthsOf(tally),
    fates,
    leftOut: leftOut
      .map(({ id, items }) => t("forecast.owned", { who: visibleName(id), items: listed(items.map(shortened)) }))
      .join("; "),
    party: party.map((member) => ({
      name: visibleName(member.id),
      chances: fates.map((fate) => chance(member[fate])),
    })),
  };
}

class ForecastWindow extends NotchedWindow<ForecastContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-forecast"],
    window: { title: "NB.forecast.title" },
    position: { width: 460 },
    actions: { cancelForecast: ForecastWindow.#cancelForecast, forecastAgain: ForecastWindow.#forecastAgain },
  };

  static override PARTS = { chart: { template: templatePath("apps/forecast") } };

  /** Stops the forecast that is running, if one is. */
  #running: AbortController | undefined;
  #tally: Tally | undefined;
  #problem: string | undefined;

  constructor(private combat: Combat | null | undefined) {
    super();
  }

  async run(): Promise<void> {
    this.#running = new AbortController();
    this.#tally = this.#problem = undefined;
    const onProgress = (tally: Tally): void => {
      this.#tally = tally;
      void this.render();
    };
    try {
      if (!this.combat) throw new Error(t("forecast.oneSided"));
      await runForecast(this.combat, { onProgress, signal: this.#running.signal });
    } catch (error) {
      this.#problem = error instanceof Error ? error.message : String(error);
    }
    this.#running = undefined;
    await this.render();
  }

  protected override async _prepareContext(): Promise<ForecastContext> {
    return {
      running: this.#running !== undefined,
      tally: this.#tally && tallyContext(this.#tally),
      fightsWanted: FORECAST_FIGHTS,
      longestFight: LONGEST_FIGHT,
      problem: this.#problem,
    };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#running?.abort();
  }

  static #cancelForecast(this: ForecastWindow): void {
    this.#running?.abort();
  }

  static async #forecastAgain(this: ForecastWindow): Promise<void> {
    if (!combatAt(this.combat?.uuid)) this.combat = game.combat ?? this.combat;
    if (!this.#running) await Promise.all([this.run(), this.render()]);
  }
}

export async function openForecast(combat: Combat | null | undefined = game.combat): Promise<void> {
  const forecast = new ForecastWindow(combat);
  const opened = forecast.render({ force: true });
  void forecast.run();
  await opened;
}
