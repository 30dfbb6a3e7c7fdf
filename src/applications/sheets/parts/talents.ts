import { t } from "../../../helpers/text.ts";
import { xpForLevel } from "../../../rules/career/classes.ts";
import { mayLevelUp, xpForNext } from "../../../rules/career/levels.ts";
import { hasSlotLimit, preparedAt, slotsAt } from "../../../rules/career/spells.ts";
import { ladenRating, pointsLeft, skillPoints } from "../../../rules/numbers/skills.ts";
import { upTo } from "../../../rules/plain.ts";
import { SKILLS, SPELL_LEVELS, type ActorState } from "../../../rules/state/actor.ts";
import type { GameState } from "../../../rules/state/game.ts";
import type { Spell } from "../../../rules/state/item.ts";
import { TABLES } from "../../../rules/tables.ts";
import { fillOf, type Bar } from "../../shared/figures.ts";
import { powerContext, type PowerContext } from "../../shared/powers.ts";
import { excerptOf } from "../../shared/rich-text.ts";

const MOST_PIPS = 12;

interface SpellContext {
  spell: Spell;
  excerpt: string;
  /** One for each casting prepared: true for those that are left. */
  pips: boolean[];
  left: string;
  /** Its Cast button. */
  power: PowerContext;
}

export interface TalentsContext {
  /** Missing for an NPC. */
  nextLevel?: { level: number; earned: boolean; bar: Bar };
  points?: string;
  skills: { id: string; label: string; rating: number; takesPoints: boolean }[];
  spellLevels: { level: number; heading: string; spells: SpellContext[] }[];
}

function nextLevelOf(person: ActorState): TalentsContext["nextLevel"] {
  if (person.type !== "character") return undefined;
  const [from, to] = [xpForLevel(person.class, person.level), xpForNext(person)];
  const fill = fillOf(person.xp - from, Math.max(1, to - from));
  const bar: Bar = { name: "grit", label: t("field.xp"), value: person.xp, max: to, fill };
  return { level: person.level + 1, earned: mayLevelUp(person), bar };
}

const spellContext = (world: GameState, person: ActorState, spell: Spell): SpellContext => ({
  spell,
  excerpt: excerptOf(spell.description),
  pips: upTo(Math.min(spell.prepared, MOST_PIPS)).map((pip) => pip > spell.cast),
  left: t("spells.left", { amount: Math.max(0, spell.prepared - spell.cast), limit: spell.prepared }),
  power: powerContext(world, person, spell),
});

/** Experience, skills and spells. */
export function talentsContext(world: GameState, person: ActorState): TalentsContext {
  const points = pointsLeft(person);
  const spells = person.spells.toSorted((a, b) => a.name.localeCompare(b.name));
  return {
    nextLevel: nextLevelOf(person),
    points: points ? t(points > 0 ? "sheet.pointsLeft" : "sheet.pointsOver", { amount: Math.abs(points) }) : undefined,
    skills: SKILLS.map((id) => ({
      id,
      label: game.i18n.localize(TABLES.skills[id].label),
      rating: ladenRating(world, person, id),
      takesPoints: skillPoints(person) > 0 || person.skills[id] > 0,
    })),
    spellLevels: upTo(SPELL_LEVELS.length)
      .filter((level) => slotsAt(person, level) > 0 || spells.some((spell) => spell.level === level))
      .map((level) => ({
        level,
        heading: t(hasSlotLimit(person, level) ? "spells.level" : "spells.levelAlone", {
          level,
          amount: preparedAt(person, level),
          limit: slotsAt(person, level),
        }),
        spells: spells.filter((spell) => spell.level === level).map((spell) => spellContext(world, person, spell)),
      })),
  };
}
