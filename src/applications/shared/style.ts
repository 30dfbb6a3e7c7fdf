import { percent, t } from "../../helpers/text.ts";

/** Why a style chose as it did, with the chance in 100 of its blow if it weighed that. */
export function reasonText(why: string, chance: number | null | undefined): string {
  const reason = t(`why.${why}`);
  return typeof chance === "number" ? t("why.withChance", { reason, chance: percent(chance / 100) }) : reason;
}
