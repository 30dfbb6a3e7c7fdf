// Commands for powers, and for the conditions that they leave.

import * as v from "valibot";
import { liftCondition, setCondition, TIMED, wakeFriend } from "../body/afflictions.ts";
import { spellOf } from "../career/spells.ts";
import { applyPower, hazard, usableOf, use } from "../powers/use.ts";
import { booleanField } from "../state/fields.ts";
import { creatureOf, creaturesOf, personOf } from "../state/game.ts";
import { Lasts, POWER_TOTALS, StrictPower } from "../state/power.ts";
import { id, ids, words } from "./fields.ts";
import { allPeople, command, justWho, whoAndTarget } from "./record.ts";

const targets = v.optional(ids, []);
const condition = v.picklist(TIMED);

const whoAndTargets = ({ who, targets }: { who: string; targets: string[] }): string[] => [who, ...targets];

export const POWER_COMMANDS = {
  use: command({
    fields: { who: id, item: id, targets },
    names: whoAndTargets,
    mustOwn: justWho,
    run(context, { who, item, targets }) {
      const user = personOf(context.world, who);
      use(context, user, usableOf(user, item), targets);
    },
  }),
  cast: command({
    fields: { who: id, item: id, words, targets },
    names: whoAndTargets,
    mustOwn: justWho,
    run(context, { who, item, words, targets }) {
      const caster = creatureOf(context.world, who);
      use(context, caster, spellOf(caster, item), targets, words);
    },
  }),
  applyPower: command({
    fields: { who: id, roll: id, targets: ids },
    names: whoAndTargets,
    mustOwn: justWho,
    run: (context, { who, roll, targets }) => applyPower(context, personOf(context.world, who), roll, targets),
  }),
  hazard: command({
    fields: { people: targets, power: StrictPower, words, totals: v.optional(v.strictObject(POWER_TOTALS)) },
    names: allPeople,
    run: hazard,
  }),
  wake: command({
    fields: { who: id, target: id },
    names: whoAndTarget,
    mustOwn: justWho,
    run: (context, { who, target }) =>
      wakeFriend(context, creatureOf(context.world, who), creatureOf(context.world, target)),
  }),
  setCondition: command({
    fields: { people: ids, condition, name: words, lasts: Lasts, lengthen: booleanField() },
    names: allPeople,
    run(context, { people, ...ruling }) {
      for (const person of creaturesOf(context.world, [...new Set(people)])) setCondition(context, person, ruling);
    },
  }),
  liftCondition: command({
    fields: { who: id, condition, name: words },
    names: justWho,
    run: (context, { who, condition, name }) => liftCondition(context, creatureOf(context.world, who), condition, name),
  }),
};
