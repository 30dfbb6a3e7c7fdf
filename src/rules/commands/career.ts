// Commands for saves, skills, spells and levels.

import * as v from "valibot";
import { levelUp, rollLevels } from "../career/levels.ts";
import { cast, forget, prepare } from "../career/spells.ts";
import { rollSave } from "../numbers/saves.ts";
import { rollSkill } from "../numbers/skills.ts";
import { SAVES, SKILLS } from "../state/actor.ts";
import { integerBetween } from "../state/fields.ts";
import { creatureOf } from "../state/game.ts";
import { id, situational, words } from "./fields.ts";
import { command, justWho } from "./record.ts";

export const CAREER_COMMANDS = {
  save: command({
    fields: { who: id, save: v.picklist(SAVES), situational },
    names: justWho,
    mustOwn: justWho,
    leavesTurn: true,
    onlyRolls: true,
    run: (context, { who, save, situational }) => rollSave(context, creatureOf(context.world, who), save, situational),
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

  cast: command({
    fields: { who: id, item: id, words },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who, item, words }) => cast(context, creatureOf(context.world, who), item, words),
  }),

  forget: command({
    fields: { who: id, item: id },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who, item }) => forget(context, creatureOf(context.world, who), item),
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
