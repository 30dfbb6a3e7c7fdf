// Commands for harm, healing and conditions.

import * as v from "valibot";
import { STATUSES } from "../body/conditions.ts";
import { correctFlesh, editWound, healByHand, hurtByHand, setStatus } from "../body/corrections.ts";
import { operate } from "../body/surgery.ts";
import { integerBetween } from "../state/fields.ts";
import { creatureOf } from "../state/game.ts";
import { refuseIf } from "../context.ts";
import { BODY_PARTS } from "../state/names.ts";
import { id } from "./fields.ts";
import { command, justWho, whoAndTarget } from "./record.ts";

const amount = integerBetween(0, 9999);

export const BODY_COMMANDS = {
  hurt: command({
    fields: { who: id, amount },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who, amount }) => hurtByHand(context, creatureOf(context.world, who), amount),
  }),

  heal: command({
    fields: { who: id, amount },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who, amount }) => healByHand(context, creatureOf(context.world, who), amount),
  }),

  setFlesh: command({
    fields: { who: id, value: integerBetween(-9999, 9999) },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who, value }) => correctFlesh(context, creatureOf(context.world, who), value),
  }),

  setStatus: command({
    fields: { who: id, status: v.picklist(STATUSES), active: v.boolean() },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who, status, active }) => setStatus(context, creatureOf(context.world, who), status, active),
  }),

  /**
   * Foundry replaces a list whole, so two edits to the wounds at once must go through the writer to both be kept. With
   * `among`, the number of wounds that its sender saw, it is refused once there are more or fewer. Only a GM makes a wound
   * lasting, or moves or removes one that is.
   */
  setWound: command({
    fields: {
      who: id,
      index: v.optional(integerBetween(0, 9999)),
      among: v.optional(integerBetween(0, 9999)),
      wound: v.nullable(
        v.partial(
          v.strictObject({
            place: v.picklist(BODY_PARTS),
            note: v.string(),
            treated: v.boolean(),
            lasting: v.boolean(),
          }),
        ),
      ),
    },
    names: justWho,
    mustOwn({ who, index = -1, wound }, world) {
      const isLasting = world.people.get(who)?.wounds[index]?.lasting;
      return wound?.lasting !== undefined || (isLasting && (!wound || wound.place)) ? null : [who];
    },
    mustComeFirst: true,
    leavesTurn: true,
    run(context, { who, index, among, wound }) {
      const person = creatureOf(context.world, who);
      refuseIf(context, among !== undefined && among !== person.wounds.length && "woundsChanged", { who });
      editWound(context, person, index, wound);
    },
  }),

  surgery: command({
    fields: { who: id, target: id },
    names: whoAndTarget,
    mustOwn: justWho,
    run: (context, { who, target }) =>
      operate(context, creatureOf(context.world, who), creatureOf(context.world, target)),
  }),
};
