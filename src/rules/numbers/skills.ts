import { clamp } from "../plain.ts";
import type { ClassName, Person, Skill } from "../state/person.ts";
import { modifier } from "./abilities.ts";

const GIFTS: Partial<Record<ClassName, Partial<Record<Skill, number>>>> = {
  dwarf: { architecture: 3 },
  elf: { search: 2 },
  halfling: { bushcraft: 3, stealth: 5 },
};
const GIFTS_RISE_AT = [4, 7, 10];

function innate(person: Person, skill: Skill): number {
  if (skill === "languages") return 1 + modifier(person, "int");
  if (skill === "openDoors") return 1 + modifier(person, "str");
  const gift = person.type === "character" ? GIFTS[person.class]?.[skill] : undefined;
  if (gift === undefined) return 1;
  return skill === "stealth" ? gift : gift + GIFTS_RISE_AT.filter((level) => level <= person.level).length;
}

/** The chance in 6; for Sneak Attack, the damage multiplier. */
export const skillRating = (person: Person, skill: Skill): number =>
  person.override[skill] ?? clamp(innate(person, skill) + person.skills[skill], 0, 6);
