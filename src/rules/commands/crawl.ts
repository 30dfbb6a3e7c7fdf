// Commands for the passing of time, wandering foes, wages and coming home.

import * as v from "valibot";
import { SPANS } from "../body/time.ts";
import { MOST_SPANS, passTime, type Passage } from "../crawl/clock.ts";
import { comeHome } from "../crawl/home.ts";
import { employerOf } from "../crawl/leader.ts";
import { payWages } from "../crawl/wages.ts";
import { drawWanderers } from "../crawl/wandering.ts";
import { keepingPacksShut } from "../gear/dropped-pack.ts";
import { compact } from "../plain.ts";
import { BILLION, booleanField, integerBetween } from "../state/fields.ts";
import { creatureOf, creaturesOf, peopleOf, personOf, type GameState } from "../state/game.ts";
import { id, idOrBlank, ids } from "./fields.ts";
import { command, nobody } from "./record.ts";

const party = { people: ids, stores: v.optional(ids, []), leavesPacks: booleanField() };

const without = (list: string[], others: string[] = []): string[] =>
  [...new Set(list)].filter((each) => !others.includes(each));

/** Each counts once, however often it is named. */
const partyIn = (
  world: GameState,
  { people, stores }: { people: string[]; stores: string[] },
): Pick<Passage, "people" | "stores"> => ({
  people: creaturesOf(world, without(people)),
  stores: peopleOf(world, without(stores, people)),
});

export const CRAWL_COMMANDS = {
  /** With `untilHealed`, `count` is the most that may pass. */
  passTime: command({
    fields: {
      ...party,
      span: v.picklist(SPANS),
      others: v.optional(ids, []),
      count: v.optional(integerBetween(1, MOST_SPANS)),
      untilHealed: booleanField(),
    },
    names: ({ people, stores, others }) => [...people, ...stores, ...others],
    needsParty: true,
    tendsDroppedPacks: true,
    run(context, { count, ...passage }) {
      const { world } = context;
      const others = peopleOf(world, without(passage.others, passage.people));
      const most = count ?? (passage.untilHealed ? MOST_SPANS : 1);
      passTime(context, { ...passage, ...partyIn(world, passage), others, count: most });
    },
  }),

  wander: command({ fields: {}, names: nobody, needsParty: true, leavesTurn: true, run: drawWanderers }),

  comeHome: command({
    fields: { ...party, xp: v.optional(integerBetween(0, BILLION)) },
    names: ({ people, stores }) => [...people, ...stores],
    tendsDroppedPacks: true,
    run: (context, homecoming) => comeHome(context, { ...homecoming, ...partyIn(context.world, homecoming) }),
  }),

  /** With no `payer` it is the hireling's employer who pays, and only a GM may ask that. */
  payWages: command({
    fields: { who: id, payer: idOrBlank },
    names: ({ who, payer }) => [who, payer],
    mustOwn: ({ payer }) => (payer ? [payer] : null),
    needsParty: true,
    run(context, { who, payer: named }) {
      const { world } = context;
      const hireling = creatureOf(world, who);
      const payer = named ? personOf(world, named) : employerOf(world, hireling);
      // The command does not name an employer, so their dropped pack has to be kept shut here.
      keepingPacksShut(context, compact([payer]), () => payWages(context, hireling, payer));
    },
  }),
};
