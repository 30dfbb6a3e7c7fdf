// Everything that anyone can ask the rules to do. Each command is one record in `commands/`.

import * as v from "valibot";
import { ACTION_COMMANDS } from "./commands/actions.ts";
import { ATTACK_COMMANDS } from "./commands/attacks.ts";
import { BODY_COMMANDS } from "./commands/body.ts";
import { CAREER_COMMANDS } from "./commands/career.ts";
import { CRAWL_COMMANDS } from "./commands/crawl.ts";
import { GEAR_COMMANDS } from "./commands/gear.ts";
import { MONEY_COMMANDS } from "./commands/money.ts";
import { POWER_COMMANDS } from "./commands/powers.ts";
import type { CommandRecord } from "./commands/record.ts";
import { ROUND_COMMANDS } from "./commands/rounds.ts";
import { compact } from "./plain.ts";
import { withDefaults, type Field } from "./state/fields.ts";
import { taggedUnion, type Tagged } from "./state/tagged-union.ts";

export { LONGEST_WORDS } from "./commands/fields.ts";

const ALL = {
  ...ROUND_COMMANDS,
  ...ATTACK_COMMANDS,
  ...ACTION_COMMANDS,
  ...BODY_COMMANDS,
  ...POWER_COMMANDS,
  ...CAREER_COMMANDS,
  ...GEAR_COMMANDS,
  ...MONEY_COMMANDS,
  ...CRAWL_COMMANDS,
};

type CommandType = keyof typeof ALL;
type Fields = { [Type in CommandType]: v.InferOutput<(typeof ALL)[Type]["schema"]> };
type Inputs = { [Type in CommandType]: v.InferInput<(typeof ALL)[Type]["schema"]> };

export type CommandOf<Type extends CommandType> = Tagged<Fields, Type>;
export type Command = CommandOf<CommandType>;

/** A command as it is written, with anything that has a default left out. */
export type CommandInput = Tagged<Inputs>;

export const COMMANDS: { [Type in CommandType]: CommandRecord<Fields[Type]> } = ALL;

export const Command: Field<Command> = taggedUnion<Fields>(COMMANDS);

/** Fills in a command's defaults. Throws if it is malformed. */
export const parseCommand = (input: CommandInput): Command => withDefaults(Command, input);

export const recordOf = <Type extends CommandType>(command: CommandOf<Type>): CommandRecord<Fields[Type]> =>
  COMMANDS[command.type];

/** Everyone whom a command names, by their actors' UUIDs. */
export const peopleIn = (command: Command): string[] => compact(recordOf(command).names(command));
