// Commands that move a fight through its rounds, and those that test morale.

import * as v from "valibot";
import { declare } from "../combat/declarations.ts";
import { rerollInitiative, rollIn } from "../combat/initiative.ts";
import { rollMorale, rollReaction, sideMorale } from "../combat/morale.ts";
import { begin, endFight, endRound, previousRound } from "../combat/round.ts";
import { beginTurns, endTurn, previousTurn } from "../combat/steps.ts";
import { surprise } from "../combat/surprise.ts";
import { setTerms, yieldFight } from "../combat/terms.ts";
import { currentId } from "../combat/turns.ts";
import { ACTIONS, FIGHT_TERMS, OFF_HAND_USES, SURPRISE_RULINGS } from "../state/combat.ts";
import { booleanField, choiceField, integerBetween, integerField } from "../state/fields.ts";
import { creatureOf, peopleOf } from "../state/game.ts";
import { LARGEST_STANCE } from "../state/settings.ts";
import { id, idOrBlank, ids, LARGEST_CROWD, situational, words } from "./fields.ts";
import { allPeople, command, justWho, nobody, whoAndTarget } from "./record.ts";

const round = integerBetween(1, 99999);
const terms = v.picklist(FIGHT_TERMS);
const turn = v.nullable(integerBetween(0, LARGEST_CROWD));

export const ROUND_COMMANDS = {
  begin: command({
    fields: { terms: v.optional(terms) },
    names: nobody,
    run: (context, { terms }) => begin(context, terms),
  }),

  surprise: command({
    fields: { side: choiceField(SURPRISE_RULINGS) },
    names: nobody,
    run: (context, { side }) => surprise(context, side),
  }),

  setTerms: command({ fields: { terms }, names: nobody, run: (context, { terms }) => setTerms(context, terms) }),

  yield: command({
    fields: { who: id },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who }) => yieldFight(context, creatureOf(context.world, who)),
  }),

  rollIn: command({
    fields: { people: ids },
    names: allPeople,
    mustOwn: allPeople,
    run: (context, { people }) => rollIn(context, peopleOf(context.world, people)),
  }),

  rerollInitiative: command({
    fields: { people: ids },
    names: allPeople,
    run: (context, { people }) => rerollInitiative(context, peopleOf(context.world, people)),
  }),

  declare: command({
    fields: {
      who: id,
      action: v.optional(v.picklist(ACTIONS), "attack"),
      target: idOrBlank,
      stance: integerField(0, -LARGEST_STANCE, LARGEST_STANCE),
      offHand: choiceField(OFF_HAND_USES),
      words,
    },
    names: whoAndTarget,
    mustOwn: justWho,
    run: declare,
  }),

  closeDeclarations: command({ fields: {}, names: nobody, run: beginTurns }),

  endTurn: command({
    fields: { round, turn },
    names: nobody,
    mustOwn(_command, world) {
      const holder = currentId(world) ?? "";
      return world.fight?.phase === "act" && !world.fight.passed.includes(holder) ? [holder] : null;
    },
    mustComeFirst: true,
    run: (context, { round, turn }) => endTurn(context, round, turn),
  }),

  previousTurn: command({
    fields: { round, turn },
    names: nobody,
    leavesTurn: true,
    run: (context, { round, turn }) => previousTurn(context, round, turn),
  }),

  endRound: command({
    fields: { round },
    names: nobody,
    run: (context, { round }) => endRound(context, round),
  }),

  previousRound: command({
    fields: { round },
    names: nobody,
    run: (context, { round }) => previousRound(context, round),
  }),

  endFight: command({
    fields: { people: ids },
    names: allPeople,
    // A wand in one gets its uses back.
    tendsDroppedPacks: true,
    run: (context, { people }) => endFight(context, peopleOf(context.world, people)),
  }),

  morale: command({
    fields: { who: id },
    names: justWho,
    mustOwn: justWho,
    needsParty: true,
    run: (context, { who }) => rollMorale(context, creatureOf(context.world, who)),
  }),

  sideMorale: command({
    fields: { waved: booleanField() },
    names: nobody,
    run: (context, { waved }) => sideMorale(context, waved),
  }),

  reaction: command({
    fields: { situational },
    names: nobody,
    leavesTurn: true,
    needsParty: true,
    run: (context, { situational }) => rollReaction(context, situational),
  }),
};
