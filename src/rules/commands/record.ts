import * as v from "valibot";
import type { RuleContext } from "../context.ts";
import type { GameState } from "../state/game.ts";

/** What the odds need to know of a command that makes attack rolls. */
export interface Attempt {
  who: string;
  /** The odds are those against the first of these. */
  targets: string[];
  /** How many attack rolls decide it. */
  rolls: number;
  riposte: boolean;
}

interface Behaviour<Fields> {
  /** Everyone who must be loaded before it runs, the one who acts first. Blanks are ignored. */
  names: (command: Fields) => string[];
  run: (context: RuleContext, command: Fields) => void;
  /** Opens it to a player who owns everyone listed. Without this, or when it gives null, only a GM may send it. */
  mustOwn?: (command: Fields, world: GameState) => string[] | null;
  /** For taking loot: it is open as well to a player who owns `by`, unless `from` is hidden. */
  looting?: (command: Fields, world: GameState) => { from: string; by: string } | undefined;
  /** `mustOwn` depends on what another command could change, so a player may not send another command ahead of it. */
  mustComeFirst?: boolean;
  /** It leaves the turn where it is, even with someone who cannot act. */
  leavesTurn?: boolean;
  /** It changes nothing, so a player can do it alone when the writer does not answer. */
  onlyRolls?: boolean;
  /** Its card is undone together with the card that left an attack waiting. */
  answersWaitingAttack?: boolean;
  /** The UUIDs of unowned items that must be loaded before it runs. */
  wares?: (command: Fields) => string[];
  /** Everyone on the party's side, and the wandering table, must be loaded too: for their leader, their wages or a check. */
  needsParty?: boolean;
  /** It may change what lies in a dropped pack, which no other command can. */
  tendsDroppedPacks?: boolean;
  odds?: (command: Fields) => Attempt;
}

/** Everything about one type of command. `Fields` has its defaults filled in, and `Input` need not. */
export interface CommandRecord<Fields, Input = unknown> extends Behaviour<Fields> {
  schema: v.GenericSchema<Input, Fields>;
}

type Schema<Entries extends v.ObjectEntries> = v.StrictObjectSchema<Entries, undefined>;

/** A command with these fields, which refuses any other. */
export const command = <const Entries extends v.ObjectEntries>(
  record: { fields: Entries } & Behaviour<v.InferOutput<Schema<Entries>>>,
): CommandRecord<v.InferOutput<Schema<Entries>>, v.InferInput<Schema<Entries>>> => ({
  ...record,
  schema: v.strictObject(record.fields),
});

// The usual values of `names` and `mustOwn`.

export const nobody = (): string[] => [];
export const justWho = ({ who }: { who: string }): string[] => [who];
export const whoAndTarget = ({ who, target }: { who: string; target: string }): string[] => [who, target];
export const allPeople = ({ people }: { people: string[] }): string[] => people;
