import { t } from "../../helpers/text.ts";
import { TURNS_IN_A_DAY } from "../../rules/body/lasting.ts";
import { compact } from "../../rules/plain.ts";

/** Such as "3 rounds" or "1 day, 96 Turns". No rounds at all is the rest of this one. */
export function timeText(left: number, unit: string): string {
  if (unit === "rounds") return left > 0 ? t("unit.rounds", { amount: left }) : t("unit.thisRound");
  const [days, turns] = [Math.floor(left / TURNS_IN_A_DAY), left % TURNS_IN_A_DAY];
  return compact([days && t("unit.days", { amount: days }), turns && t("unit.turns", { amount: turns })]).join(", ");
}
