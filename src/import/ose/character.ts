import { classNamed, LAST_ROLLED_LEVEL } from "../../rules/career/classes.ts";
import { modifierFor } from "../../rules/numbers/abilities.ts";
import { clamp, upTo, type Plain } from "../../rules/plain.ts";
import { ABILITIES } from "../../rules/state/actor.ts";
import type { Guess } from "../creature.ts";
import { listAt, type Source } from "./json.ts";

/** Words in the name of a class (such as "Half-Elf"), and our class for it. */
const CLASS_PATTERNS: readonly (readonly [RegExp, string])[] = [
  [/dwarf|duergar/i, "dwarf"],
  [/elf|drow/i, "elf"],
  [/halfling|gnome/i, "halfling"],
  [/cleric|druid|priest/i, "cleric"],
  [/mag[ie]|wizard|illusion/i, "magic-user"],
  [/thief|specialist|assassin|acrobat|bard/i, "specialist"],
];

/** A character's own fields. One pool of hit points is split into Flesh and Grit, and any loss comes off Grit first. */
export function characterOf(
  actor: Source,
  isLotfpFork: boolean,
  guess: Guess,
): { level: number; flesh: number; system: Plain } {
  const { number, word } = actor;
  const text = word("details.class");
  const [, className = "fighter"] = CLASS_PATTERNS.find(([pattern]) => pattern.test(text)) ?? [];
  if (text.toLowerCase().replace(" ", "-") !== className) guess("class", { text, class: className });
  const score = (ability: string): number => number(`scores.${ability}.value`) || 10;
  if (ABILITIES.some((ability) => !number(`scores.${ability}.value`))) guess("noScores");

  const level = clamp(Math.round(number("details.level") ?? 1), 0, 99);
  const points = clamp(Math.round(number("hp.max") ?? 1), 1, 9999);
  const dice = clamp(level, 1, LAST_ROLLED_LEVEL);
  const fromConstitution = modifierFor(score("con")) * level;
  const rolled = Math.max(dice, points - fromConstitution);
  const flesh = clamp(Math.min(rolled, classNamed(className).firstDie) + fromConstitution, 1, points);
  const grit = points - flesh;
  const left = Math.min(points, number("hp.value") ?? points);
  guess("fleshAndGrit", { points, flesh, grit });
  guess("characterDefaults");

  const chance = (key: string): number | null =>
    (number(`exploration.${key}`) ?? 0) > 1 ? (number(`exploration.${key}`) ?? null) : null;
  const override = isLotfpFork
    ? { search: chance("ld"), openDoors: chance("od"), stealth: chance("sd"), tinker: chance("ft") }
    : { search: chance("sd"), openDoors: chance("od") };
  const system = {
    class: className,
    abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, score(ability)])),
    hitDieRolls: upTo(dice).map((n) => Math.floor((rolled + dice - n) / dice)),
    flesh: { value: Math.min(flesh, left), max: flesh },
    grit: { value: Math.max(0, left - flesh), max: grit },
    xp: number("details.xp.value"),
    share: actor.at("retainer.enabled") || number("details.xp.share") === 50 ? "half" : "full",
    languages: listAt(actor, "languages.value")
      .filter((name) => typeof name === "string")
      .join(", "),
    override: { ...override, speed: actor.at("config.movementAuto") === false ? number("movement.base") : null },
  };
  return { level, flesh, system };
}
