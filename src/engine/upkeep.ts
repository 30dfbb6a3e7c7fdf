// Sheets, trackers, imports and modules write to documents directly. Upkeep then puts right what the rules do not allow.
import { spentSlotsWithout } from "../rules/career/spells.ts";
import { rewindToCount } from "../rules/combat/round.ts";
import { settleFight } from "../rules/combat/settle.ts";
import { giveTurnTo } from "../rules/combat/turns.ts";
import type { RuleContext } from "../rules/context.ts";
import type { EventType } from "../rules/events.ts";
import { enforceLimits } from "../rules/limits.ts";
import { runRules } from "../rules/resolve.ts";
import type { Spell } from "../rules/state/item.ts";
import type { CardData, Play } from "./card.ts";
import { commitOne } from "./commit.ts";
import type { Line } from "./line.ts";
import { changeFrom, hostOf, load } from "./play.ts";
import { rollThrough } from "./replay.ts";
import { refusal, type Reply } from "./request.ts";
import type { Rolled } from "./store.ts";

export interface Upkeep {
  people: string[];
  /** A Combat's UUID. Left out, it is the fight of the first of `people` who is in one. */
  fight?: string;
  /** Those whose slots and hands are stored as the rules see them even if nothing else is wrong. */
  tidied?: string[];
  /** Spells that have been deleted from a sheet, with the UUIDs of their casters. */
  forgotten?: { who: string; spell: Spell }[];
  /** The user who made the change, and who is told with the GM. */
  editor: string;
  /** Whose turn it is to be, after an undo. */
  turn?: CardData["turns"][number];
}

/** These are nobody's business but the GM's and the editor's. Anything else changes the fight for all. */
const PRIVATE: readonly EventType[] = ["overfull", "secondSuit", "overPrepared", "overCast", "noSuchFace"];

export async function upkeep(
  line: Line,
  { people, fight, tidied = [], forgotten = [], editor, turn }: Upkeep,
): Promise<Reply> {
  const { store } = line;
  const loaded = await load(store, { people, fight, wares: [] }, tidied);
  if (loaded.world.fight && store.deleted(loaded.world.fight.id)) return { kind: "done" };
  const putRight = (context: RuleContext): void => {
    const { world } = context;
    for (const person of people.flatMap((id) => world.people.get(id) ?? [])) {
      const spells = forgotten.flatMap(({ who, spell }) => (who === person.id ? [spell] : []));
      person.spentSlots = spentSlotsWithout(person, spells);
      enforceLimits(context, person);
    }
    if (!store.hasGmRights() || !world.fight) return;
    if (turn) giveTurnTo(Object.assign(world.fight, { passed: turn.passed }), turn.holder);
    rewindToCount(context);
    settleFight(context);
  };
  const dice: Rolled[] = [];
  const step = await rollThrough(
    dice,
    (faces) => runRules(loaded.world, { dice: faces, ...hostOf(store) }, putRight),
    store,
  );
  if ("wanted" in step || step.result.refused) return refusal("failed");
  const outcome = step.result;
  const mode = outcome.events.every(({ type }) => PRIVATE.includes(type)) ? "gm" : "public";
  const play: Play = { commands: [], amendments: [], anyway: false, mode, dice, sender: editor };
  // A step back is undone like any other, or the cards before it would be undone in the wrong round.
  const stepsBack = outcome.world.fight?.lastRoundEnded !== loaded.world.fight?.lastRoundEnded;
  return commitOne(line, changeFrom(store, loaded, outcome, { ...play, id: "", upkeep: !stepsBack }));
}
