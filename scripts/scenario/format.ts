import * as v from "valibot";
import { FORMULA } from "../../src/rules/dice.ts";
import { ACTIONS, FIGHT_TERMS, OFF_HAND_USES } from "../../src/rules/state/combat.ts";
import { ARMOUR_KINDS, WEAPON_KINDS } from "../../src/rules/state/item.ts";
import { ABILITIES } from "../../src/rules/state/actor.ts";
import { SETTING_FIELDS, Settings } from "../../src/rules/state/settings.ts";
import { faultOf, integerBetween } from "../../src/rules/state/fields.ts";
import { MANOEUVRES, QUICK_MANOEUVRES } from "../../src/rules/combat/manoeuvres.ts";
import { isPlain } from "../../src/rules/plain.ts";
import { ConditionList, StrictPower } from "../../src/rules/state/power.ts";
import { classNames } from "../../src/rules/career/classes.ts";
import { GAMBIT_RESULTS } from "../../src/rules/combat/gambit-results.ts";
import { BODY_PARTS } from "../../src/rules/state/names.ts";

const { optional: maybe, strictObject: object } = v;

/** Each of the world's settings, checked as the rules check it. */
const Switches = v.pipe(
  v.nullish(v.unknown(), {}),
  object(v.entriesFromList(Object.keys(SETTING_FIELDS), maybe(v.unknown()))),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const settings = v.safeParse(Settings, dataset.value);
    if (!settings.success) addIssue({ message: `${faultOf(settings.issues)} is not a value that it can take` });
    return settings.success ? settings.output : NEVER;
  }),
);

/** YAML reads a bare `1` as a number, and it is still a fair name. */
const name = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const count = integerBetween(0, 1_000_000);
const formula = v.pipe(name, v.regex(FORMULA, "expected dice such as d8, 2d4 or 1d4+1"));
const yes = maybe(v.boolean(), false);
const faces = v.union([
  v.pipe(
    v.number(),
    v.transform((face) => [face]),
  ),
  v.array(v.number()),
]);
const dice = maybe(v.record(v.string(), faces), {});

/** YAML reads a flat formula, such as `dice: 3`, as a number. */
function withFormulasAsText(written: unknown): unknown {
  if (!isPlain(written)) return written;
  const entries = Object.entries(written).map(([key, value]) => {
    const isFlat = typeof value === "number" && (key === "dice" || key === "levels");
    return [key, isFlat ? String(value) : withFormulasAsText(value)];
  });
  return Object.fromEntries(entries);
}

const power = maybe(v.pipe(v.unknown(), v.transform(withFormulasAsText), StrictPower), {});
const modifier = maybe(integerBetween(-99, 99), 0);

const CastItem = object({
  weapon: maybe(formula),
  kind: maybe(v.picklist(WEAPON_KINDS), "melee"),
  club: maybe(formula, "d4"),
  armour: maybe(v.picklist(ARMOUR_KINDS)),
  quality: maybe(integerBetween(1, 5), 3),
  notches: maybe(integerBetween(0, 999), 0),
  price: maybe(v.pipe(v.number(), v.minValue(0), v.maxValue(1_000_000)), 0),
  blunt: yes,
  long: yes,
  net: yes,
  held: maybe(v.picklist(["main", "off"])),
  slot: maybe(integerBetween(1, 20), undefined),
  pack: yes,
  quantity: maybe(count, 1),
  bundle: maybe(integerBetween(1, 1_000_000), 1),
  natural: yes,
  routine: maybe(integerBetween(0, 12), 0),
  reload: maybe(integerBetween(0, 99), 0),
  attackBonus: modifier,
  damageBonus: modifier,
  neverWears: yes,
  bonus: maybe(integerBetween(0, 30)),
  replaces: maybe(v.picklist(["hand", "leg"])),
  power,
});
export type CastItem = v.InferOutput<typeof CastItem>;

const CastSpell = object({ prepared: maybe(integerBetween(0, 99), 1), power });

const CastMember = object({
  trap: yes,
  class: maybe(v.picklist(classNames())),
  level: maybe(integerBetween(0, 99)),
  ...v.entriesFromList(ABILITIES, maybe(integerBetween(1, 30), 10)),
  flesh: maybe(integerBetween(1, 9999), 8),
  maxFlesh: maybe(integerBetween(1, 9999)),
  grit: maybe(integerBetween(0, 9999), 0),
  maxGrit: maybe(integerBetween(0, 9999)),
  surgery: maybe(integerBetween(0, 6), 1),
  group: maybe(name, ""),
  coins: maybe(integerBetween(0, 1_000_000_000), 0),
  naturalArmour: maybe(integerBetween(-20, 30), 0),
  items: v.nullish(v.record(v.string(), v.nullish(CastItem, {})), {}),
  spells: v.nullish(v.record(v.string(), v.nullish(CastSpell, {})), {}),
  features: v.nullish(v.record(v.string(), v.nullish(object({ power }), {})), {}),
  immune: ConditionList,
  /** The places of old wounds, treated and lasting. */
  lasting: maybe(v.array(v.picklist(BODY_PARTS)), []),
});
export type CastMember = v.InferOutput<typeof CastMember>;

const checks = { refused: yes, expect: maybe(v.record(v.string(), v.unknown()), {}) };
const rolls = { ...checks, dice };
const as = maybe(v.picklist([...QUICK_MANOEUVRES, "club"]));
const range = maybe(v.picklist(["short", "medium", "long"]), "short");
const attack = { ...rolls, target: maybe(name), with: maybe(name), as, range, parry: yes };
const targets = maybe(v.array(name), []);
const series = {
  ...checks,
  with: maybe(name),
  as,
  blows: v.array(object({ target: name, as, parry: yes, dice })),
};

/** Each verb with the keys that its step may have. The verb's own value is renamed `value`. */
const VERBS = {
  begin: { ...checks, value: v.record(v.string(), faces), terms: maybe(v.picklist(FIGHT_TERMS)) },
  setTerms: { ...rolls, value: v.picklist(FIGHT_TERMS) },
  declare: {
    ...checks,
    value: name,
    action: maybe(v.picklist(ACTIONS), "attack"),
    target: maybe(name),
    stance: maybe(v.number(), 0),
    offHand: maybe(v.picklist(OFF_HAND_USES), "guard"),
  },
  attack: { ...attack, value: name },
  series: { ...series, value: name },
  settleGambit: { ...rolls, value: name, result: maybe(v.picklist(GAMBIT_RESULTS), "told"), item: maybe(name), power },
  /** `wound` counts from 1, and is the newest if it is left out. */
  maim: { ...rolls, value: name, wound: maybe(integerBetween(1, 999)) },
  wrestle: { ...rolls, value: v.strictTuple([v.array(name), v.array(name)]) },
  simple: { ...rolls, value: name },
  handle: { ...rolls, value: name, item: name },
  byHand: { ...rolls, value: name, amount: v.number() },
  tend: { ...rolls, value: name, target: name },
  use: { ...rolls, value: name, item: name, targets },
  hazard: { ...rolls, value: name, power, targets },
  check: { ...rolls, value: name, ability: v.picklist(ABILITIES), situational: modifier },
  endRound: { ...rolls, value: integerBetween(1, 1000) },
  switch: { ...rolls, value: v.literal(true) },
  passTurn: { ...rolls, value: v.picklist(["travel", "rest", "night", "day"]), times: maybe(integerBetween(1, 99), 1) },
};

const verb = <const Names extends readonly string[], E extends v.ObjectEntries>(
  names: Names,
  entries: E,
): v.StrictObjectSchema<{ verb: v.PicklistSchema<Names, undefined> } & E, undefined> =>
  object({ verb: v.picklist(names), ...entries });

const Step = v.variant("verb", [
  verb(["expect"], checks),
  verb(["begin"], VERBS.begin),
  verb(["setTerms"], VERBS.setTerms),
  verb(["declare"], VERBS.declare),
  verb([...MANOEUVRES, "gambit", "riposte"], VERBS.attack),
  verb(["multiple", "split", "routine"], VERBS.series),
  verb(["settleGambit"], VERBS.settleGambit),
  verb(["maim"], VERBS.maim),
  verb(["wrestle"], VERBS.wrestle),
  verb(["run", "dropPack", "shoulderPack", "letGo", "yield", "bringBack"], VERBS.simple),
  verb(["rummage", "pickUp", "reload"], VERBS.handle),
  verb(["hurt", "heal"], VERBS.byHand),
  verb(["surgery", "wake"], VERBS.tend),
  verb(["use", "cast"], VERBS.use),
  verb(["hazard"], VERBS.hazard),
  verb(["check"], VERBS.check),
  verb(["endRound"], VERBS.endRound),
  verb(["endFight", "undo"], VERBS.switch),
  verb(["passTurn"], VERBS.passTurn),
]);
export type Step = v.InferOutput<typeof Step>;

const VERB_NAMES: readonly string[] = Step.options.flatMap(({ entries }) => entries.verb.options).slice(1);

/** `{attack: thug}` becomes `{verb: attack, value: thug}`. A second verb is left as it is, to be an unknown key. */
function withVerbApart(step: Record<string, unknown>): unknown {
  const found = Object.keys(step).find((key) => VERB_NAMES.includes(key));
  if (found === undefined) return { ...step, verb: "expect" };
  const { [found]: value, ...rest } = step;
  return { ...rest, verb: found, value };
}

const WrittenStep = v.pipe(
  v.record(v.string(), v.unknown()),
  v.check((step) => !("verb" in step || "value" in step), "unknown key"),
  v.transform(withVerbApart),
  Step,
);

const Scenario = object({
  name,
  settings: Switches,
  cast: v.record(v.string(), v.nullish(CastMember, {})),
  steps: v.array(WrittenStep),
});
export type Scenario = v.InferOutput<typeof Scenario>;

function describe(issue: v.BaseIssue<unknown>): string {
  const keys = issue.path?.map(({ key }) => key) ?? [];
  const [first, index, ...rest] = keys;
  const inStep = first === "steps" && typeof index === "number";
  const where = inStep ? [`step ${index + 1}`, rest.join(".")].filter(Boolean).join(", ") : keys.join(".");
  const what = issue.expected === "never" ? "unknown key" : issue.received === "undefined" ? "missing" : issue.message;
  return where ? `${where}: ${what}` : what;
}

/** A scenario, or everything that is wrong with its shape. */
export function readScenario(document: unknown): Scenario | string[] {
  const parsed = v.safeParse(Scenario, document);
  return parsed.success ? parsed.output : parsed.issues.map(describe);
}
