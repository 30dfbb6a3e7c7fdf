// Commands for saves, checks, skills, spells and levels.

import * as v from "valibot";
import { levelUp, rollLevels } from "../career/levels.ts";
import { forget, prepare } from "../career/spells.ts";
import { rollCheck } from "../numbers/checks.ts";
import { rollSave } from "../numbers/saves.ts";
import { rollSkill } from "../numbers/skills.ts";
import { ABILITIES, SAVES, SKILLS } from "../state/actor.ts";
import { integerBetween } from "../state/fields.ts";
import { creatureOf, personOf } from "../state/game.ts";
import { id, situational } from "./fields.ts";
import { command, justWho } from "./record.ts";

export const CAREER_COMMANDS = {
  save: command({
    fields: { who: id, save: v.picklist(SAVES), situational },
    names: justWho,
    mustOwn: justWho,
    leavesTurn: true,
    onlyRolls: true,
    run: (context, { who, save, situational }) =>
      void rollSave(context, creatureOf(context.world, who), save, situational),
  }),

  check: command({
    fields: { who: id, ability: v.picklist(ABILITIES), situational },
    names: justWho,
    mustOwn: justWho,
    leavesTurn: true,
    onlyRolls: true,
    run: (context, { who, ability, situational }) =>
      rollCheck(context, creatureOf(context.world, who), ability, situational),
  }),
  /** Sneak Attack multiplies damage, and is never rolled. */
  skill: command({
    fields: { who: id, skill: v.picklist(SKILLS.filter((skill) => skill !== "sneakAttack")) },
    names: justWho,
    mustOwn: justWho,
    leavesTurn: true,
    onlyRolls: true,
    run: (context, { who, skill }) => rollSkill(context, creatureOf(context.world, who), skill),
  }),

  prepare: command({
    fields: { who: id, item: id, count: integerBetween(0, 99) },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who, item, count }) => prepare(context, creatureOf(context.world, who), item, count),
  }),

  forget: command({
    fields: { who: id, item: id },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who, item }) => forget(context, personOf(context.world, who), item),
  }),

  rollLevels: command({
    fields: { who: id, from: integerBetween(0, 99) },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who, from }) => rollLevels(context, creatureOf(context.world, who), from),
  }),

  levelUp: command({
    fields: { who: id },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who }) => levelUp(context, creatureOf(context.world, who)),
  }),
};
