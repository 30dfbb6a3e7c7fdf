import { readFileSync } from "node:fs";
import { importText, type Creature, type ImportOptions } from "../../src/import/index.ts";

export const fixture = (name: string) => readFileSync(`tests/fixtures/import/${name}`, "utf8");

/** Name, level, Flesh, armour bonus, morale, speed and attacks. */
export const brief = ({ name, level, flesh, armourBonus, morale, speed, attacks }: Creature) =>
  [name, level, flesh ?? "rolled", armourBonus, morale ?? "none", speed]
    .concat(attacks.map((attack) => `${attack.count} ${attack.name || "-"} ${attack.damage}`))
    .join(", ");

export const briefs = (text: string, options?: ImportOptions) => importText(text, options).creatures.map(brief);
export const one = (text: string) => importText(text).creatures[0];
export const problems = (text: string) => importText(text).problems.map(({ key }) => key);

/** The figures that are marked as doubtful. */
export const doubts = (text: string) => [
  ...new Set(one(text).guesses.flatMap(({ isDoubt, figure }) => (isDoubt ? figure : []))),
];
