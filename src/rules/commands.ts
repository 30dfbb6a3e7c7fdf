import * as v from "valibot";
import { STATUSES } from "./body/by-hand.ts";
import { SPANS } from "./body/time.ts";
import { ACTIONS, OFF_HAND_USES, OTHER_ACTIONS, SERIES } from "./state/fight.ts";
import { BILLION, integer, MILLION } from "./state/fields.ts";
import { Coins, SAVES, SKILLS } from "./state/person.ts";
import { LARGEST_STANCE } from "./state/settings.ts";
import { GRIPS, MANOEUVRES, RANGES } from "./state/strike.ts";

export const LONGEST_WORDS = 500;
const LARGEST_CROWD = 1000;

const flag = v.optional(v.boolean(), false);
const range = v.optional(v.picklist(RANGES), "short");
const id = v.pipe(v.string(), v.maxLength(300));
const idOrNone = v.optional(id, "");
const ids = v.pipe(v.array(id), v.maxLength(LARGEST_CROWD));
const words = v.optional(v.pipe(v.string(), v.maxLength(LONGEST_WORDS)), "");
const situational = v.optional(integer(-99, 99), 0);
const round = integer(1, 99999);

const who = { who: id };
const whoAndItem = { who: id, item: id };
/** `weapon` is an item's id, blank for fists, or left out for whatever is in the main hand. */
const armed = { who: id, weapon: v.optional(id), grip: v.optional(v.picklist(GRIPS), "plain"), situational };
const aimed = { ...armed, target: idOrNone, range };
const manoeuvre = v.optional(v.picklist(MANOEUVRES), "attack");
/** Several who act together, each with the foes that they would go for, the likeliest first. */
const members = v.pipe(
  v.array(
    v.strictObject({
      who: id,
      foes: v.optional(v.pipe(v.array(v.strictObject({ id, feet: v.optional(v.number(), 0) })), v.maxLength(20)), []),
    }),
  ),
  v.maxLength(LARGEST_CROWD),
);
const cutOrDisarm = v.optional(v.picklist(["attack", "disarm"]), "attack");

const command = <const Type extends string, const E extends v.ObjectEntries>(
  type: Type,
  entries: E,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & E, undefined> =>
  v.strictObject({ type: v.literal(type), ...entries });

/** Everything that anyone can ask the rules to do. People are named by their actors' UUIDs. */
export const Command = v.variant("type", [
  command("begin", {}),
  command("rollIn", { people: ids }),
  command("declare", {
    who: id,
    action: v.optional(v.picklist(ACTIONS), "attack"),
    target: idOrNone,
    stance: v.optional(integer(-LARGEST_STANCE, LARGEST_STANCE), 0),
    offHand: v.optional(v.picklist(OFF_HAND_USES), "guard"),
    words,
  }),
  command("closeDeclarations", {}),
  command("endTurn", { round, turn: v.nullable(integer(0, LARGEST_CROWD)) }),
  command("endRound", { round }),
  command("endFight", { people: ids }),

  command("attack", { ...aimed, manoeuvre, sneak: flag }),
  command("applySwing", { who: id, swing: id, target: id }),
  command("gambit", { ...aimed, words }),
  command("series", {
    ...armed,
    form: v.picklist(SERIES),
    blows: v.pipe(v.array(v.strictObject({ target: id, manoeuvre: cutOrDisarm, range })), v.maxLength(99)),
    mainShare: v.optional(integer(0, 99)),
  }),
  command("riposte", { ...armed, target: idOrNone, manoeuvre: cutOrDisarm }),
  command("parry", { who: id, accept: v.boolean() }),
  command("wrestle", { who: id, allies: v.optional(ids, []), foes: ids }),
  command("letGo", who),
  command("endHold", who),
  command("other", { who: id, action: v.picklist(OTHER_ACTIONS), words }),
  command("run", who),
  command("reload", whoAndItem),
  command("mobTurn", { members, wholeRound: flag }),
  command("attackTogether", { members, manoeuvre }),
  command("riposteTogether", { people: ids }),
  command("morale", who),
  command("sideMorale", { waved: flag }),
  command("reaction", { situational }),

  command("hurt", { who: id, amount: integer(0, 9999) }),
  command("heal", { who: id, amount: integer(0, 9999) }),
  command("setFlesh", { who: id, value: integer(-9999, 9999) }),
  command("setStatus", { who: id, status: v.picklist(STATUSES), active: v.boolean() }),
  command("surgery", { who: id, target: id }),
  command("passTime", { people: ids, span: v.picklist(SPANS) }),
  command("save", { who: id, save: v.picklist(SAVES), situational }),

  command("skill", { who: id, skill: v.picklist(SKILLS.filter((skill) => skill !== "sneakAttack")) }),
  command("prepare", { ...whoAndItem, count: integer(0, 99) }),
  command("cast", whoAndItem),
  command("forget", whoAndItem),
  command("levelUp", who),
  /** The coins come out of the purse of `from`, if that names anyone. */
  command("shareOut", { people: ids, xp: v.optional(integer(0, BILLION), 0), coins: Coins, from: idOrNone }),

  command("dropPack", who),
  command("shoulderPack", who),
  command("rummage", whoAndItem),
  command("pickUp", whoAndItem),
  command("move", {
    ...whoAndItem,
    to: v.picklist(["worn", "main", "off", "pack", "dropped"]),
    slot: v.optional(integer(1, MILLION * MILLION)),
  }),
  command("give", { ...whoAndItem, target: id, quantity: v.optional(integer(1, MILLION)) }),
  command("recover", whoAndItem),
  command("discard", whoAndItem),
  command("light", { ...whoAndItem, lit: v.boolean() }),

  command("giveCoins", { who: id, target: id, coins: Coins }),
  command("bank", { who: id, coins: Coins, withdraw: flag }),
  command("exchange", who),
  /** `wares` is the UUID of an item that nobody carries. */
  command("buy", {
    who: id,
    wares: id,
    quantity: v.optional(integer(1, MILLION), 1),
    quality: v.optional(integer(1, 5), 3),
    free: flag,
  }),
  /** `price` is in copper, and only the GM may name one. */
  command("repair", { ...whoAndItem, price: v.optional(integer(0, BILLION)) }),
]);

export type Command = v.InferOutput<typeof Command>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

/** A command as it is written, with anything that has a default left out. */
export type Order = v.InferInput<typeof Command>;

export const commandFrom = (order: Order): Command => v.parse(Command, order);

/** Everyone whom a command names. */
export function peopleIn(command: Command): string[] {
  return [
    ...("who" in command ? [command.who] : []),
    ...("target" in command && command.target ? [command.target] : []),
    ...("people" in command ? command.people : []),
    ...("blows" in command ? command.blows.map(({ target }) => target) : []),
    ...("foes" in command ? [...command.allies, ...command.foes] : []),
    ...("members" in command ? command.members.flatMap(({ who, foes }) => [who, ...foes.map((foe) => foe.id)]) : []),
    ...("from" in command && command.from ? [command.from] : []),
  ];
}
