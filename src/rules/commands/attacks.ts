// Commands that make attack rolls, or answer them.

import * as v from "valibot";
import { answerParry, attack, riposte } from "../combat/attack.ts";
import { GAMBIT_RESULTS, isPlayersToSettle, settleGambit } from "../combat/gambit-results.ts";
import { gambit } from "../combat/gambit.ts";
import { MANOEUVRES, QUICK_MANOEUVRES } from "../combat/manoeuvres.ts";
import { attackTogether, mobTurn, riposteTogether, type Member } from "../combat/mob.ts";
import { waitingKey } from "../combat/parry.ts";
import { series } from "../combat/series.ts";
import { applySwing, attackWithoutTarget } from "../combat/untargeted.ts";
import { refuseIf } from "../context.ts";
import { GRIPS, RANGES } from "../state/attack.ts";
import { SERIES } from "../state/combat.ts";
import { arrayField, booleanField, choiceField, FINITE, integerBetween, listOf } from "../state/fields.ts";
import { creatureOf, creaturesOf } from "../state/game.ts";
import { StrictPower } from "../state/power.ts";
import { declareByStyle } from "../styles/automatic.ts";
import { id, idOrBlank, ids, LARGEST_CROWD, situational, words } from "./fields.ts";
import { allPeople, command, justWho, whoAndTarget } from "./record.ts";

const range = choiceField(RANGES);
const manoeuvre = v.optional(v.picklist(MANOEUVRES), "attack");
const quickManoeuvre = v.optional(v.picklist(QUICK_MANOEUVRES), "attack");

/** `weapon` is an item's id, blank for fists, or left out for whatever is in the main hand. */
const armed = { who: id, weapon: v.optional(id), grip: choiceField(GRIPS), situational };

const foes = arrayField(v.strictObject({ id, feet: v.optional(FINITE, 0), targeted: v.optional(v.boolean()) }), 20);
const members = listOf(v.strictObject({ who: id, foes }), LARGEST_CROWD);

const membersAndFoes = ({ members }: { members: Member[] }): string[] =>
  members.flatMap(({ who, foes }) => [who, ...foes.map((foe) => foe.id)]);

export const ATTACK_COMMANDS = {
  attack: command({
    fields: { ...armed, target: idOrBlank, range, manoeuvre, sneak: booleanField() },
    names: whoAndTarget,
    mustOwn: justWho,
    odds: ({ who, target }) => ({ who, targets: [target], rolls: 1, riposte: false }),
    run: (context, choices) => (choices.target ? attack : attackWithoutTarget)(context, choices),
  }),

  applySwing: command({
    fields: { who: id, swing: id, target: id },
    names: whoAndTarget,
    mustOwn: justWho,
    run: (context, { who, swing, target }) => applySwing(context, who, swing, target),
  }),

  gambit: command({
    fields: { ...armed, target: idOrBlank, range, words },
    names: whoAndTarget,
    mustOwn: justWho,
    odds: ({ who, target }) => ({ who, targets: [target], rolls: 2, riposte: false }),
    run: gambit,
  }),

  /** A player chooses the result in the gambit's own round, unless it was rolled in private. Only a GM makes up a power. */
  settleGambit: command({
    fields: {
      who: id,
      target: id,
      gambit: id,
      result: choiceField(GAMBIT_RESULTS),
      item: idOrBlank,
      power: StrictPower,
      words,
    },
    names: whoAndTarget,
    mustOwn({ who, result, item }, world) {
      const person = world.people.get(who);
      return (result === "power" && !item) || person?.gambits.some((each) => !isPlayersToSettle(world, person, each))
        ? null
        : [who];
    },
    mustComeFirst: true,
    run: settleGambit,
  }),

  series: command({
    fields: {
      ...armed,
      form: v.picklist(SERIES),
      blows: listOf(v.strictObject({ target: id, manoeuvre: quickManoeuvre, range }), 99),
      mainShare: v.optional(integerBetween(0, 99)),
    },
    names: ({ who, blows }) => [who, ...blows.map(({ target }) => target)],
    mustOwn: justWho,
    odds: ({ who, blows }) => ({ who, targets: blows.map(({ target }) => target), rolls: 1, riposte: false }),
    run: series,
  }),

  riposte: command({
    fields: { ...armed, target: idOrBlank, manoeuvre: quickManoeuvre },
    names: whoAndTarget,
    mustOwn: justWho,
    odds: ({ who, target }) => ({ who, targets: [target], rolls: 1, riposte: true }),
    run: riposte,
  }),

  /** With `blow`, the `waitingKey` of the attack that its sender saw, it answers no other. */
  parry: command({
    fields: { who: id, accept: v.boolean(), blow: v.optional(id) },
    names: justWho,
    mustOwn: justWho,
    answersWaitingAttack: true,
    run(context, { who, accept, blow }) {
      refuseIf(context, blow !== undefined && blow !== waitingKey(context.world) && "noParryOffer");
      answerParry(context, accept, who);
    },
  }),

  declareByStyle: command({
    fields: { who: id, foes },
    names: (member) => membersAndFoes({ members: [member] }),
    run: (context, { who, foes }) => declareByStyle(context, creatureOf(context.world, who), foes),
  }),

  mobTurn: command({
    fields: { members, wholeRound: booleanField() },
    names: membersAndFoes,
    run: (context, { members, wholeRound }) => mobTurn(context, members, wholeRound),
  }),

  attackTogether: command({
    fields: { members, manoeuvre },
    names: membersAndFoes,
    mustOwn: ({ members }) => members.flatMap(justWho),
    run: (context, { members, manoeuvre }) => attackTogether(context, members, manoeuvre),
  }),

  riposteTogether: command({
    fields: { people: ids },
    names: allPeople,
    mustOwn: allPeople,
    run: (context, { people }) => riposteTogether(context, creaturesOf(context.world, people)),
  }),
};
