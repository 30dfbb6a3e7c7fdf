import type * as v from "valibot";
import { classNames, DEFAULT_CLASS } from "../career/classes.ts";
import { FORMULA_OR_BLANK } from "../dice.ts";
import { Gambit, RolledAttack } from "./attack.ts";
import type { CombatantState } from "./combat.ts";
import {
  BILLION,
  choiceField,
  recordField,
  booleanField,
  schemaField,
  arrayField,
  patternField,
  stringField,
  integerField,
  nullableIntegerField,
  htmlField,
  LEAST_FLESH,
  MILLION,
  numberField,
  openChoiceField,
} from "./fields.ts";
import type { Feature, ItemState, Spell } from "./item.ts";
import {
  ABILITIES,
  BODY_PARTS,
  BONUSES,
  COINS,
  OVERRIDES,
  POLICIES,
  SHARES,
  SIDES,
  SKILLS,
  SPELL_LEVELS,
  STYLES,
  type Bonus,
} from "./names.ts";
import { ConditionList, Lasting, RolledPower } from "./power.ts";
import type { Shallow } from "./readonly.ts";

export * from "./names.ts";

export const Coins = recordField(COINS, integerField(0, 0, BILLION));
export type Coins = v.InferOutput<typeof Coins>;

const copperField = integerField(0, 0, Number.MAX_SAFE_INTEGER);

const holder = {
  coins: Coins,
  /** On a foe or a container, the worth of the coins that came from the party's own money, and so are no treasure. */
  coinsCounted: copperField,
  notes: htmlField(),
  /** Powers that were rolled with no target, and wait to be applied. */
  rolledPowers: arrayField(RolledPower),
};

export const Wound = schemaField({
  place: choiceField(BODY_PARTS),
  note: stringField(),
  treated: booleanField(),
  /** It has cost a hand, a leg or an eye, or left a scar. */
  lasting: booleanField(),
  /** The UUID of whoever dealt it, and the name by which the players knew them then, if they did. */
  by: stringField(),
  byName: stringField(),
});

const creature = {
  ...holder,
  bank: Coins,
  /** On one of the party, the worth of the coins that they have found and have yet to get XP for. */
  coinsFound: copperField,
  packOn: booleanField(true),
  /** They dropped their pack, and then ran from the fight. */
  fledFromPack: booleanField(),
  /** They have missed a day's ration. */
  hungry: booleanField(),
  /** On the party's side, but not travelling with it. */
  away: booleanField(),
  abilities: recordField(ABILITIES, integerField(10, 1, 30)),
  /** Points spent on each skill. */
  skills: recordField(SKILLS, integerField(0, 0, 99)),
  flesh: schemaField({ value: integerField(8, LEAST_FLESH, 9999), max: integerField(8, 1) }),
  grit: schemaField({ value: integerField(0), max: integerField(0) }),
  wounds: arrayField(Wound),
  /** Rounds left before passing out; none above 0 Flesh. */
  countdown: nullableIntegerField(0, 999),
  fellThisRound: booleanField(),
  exerted: booleanField(),
  /** Dead or unconscious whatever their Flesh says. */
  slain: booleanField(),
  knockedOut: booleanField(),
  /** The conditions and the bonuses from powers that they are under. */
  conditions: arrayField(Lasting),
  /** The conditions that they never take. */
  immune: ConditionList,
  turnsTravelled: integerField(0),
  naturalArmour: integerField(0, -20, 30),
  /** What Active Effects change. */
  bonus: recordField(BONUSES, integerField(0, -99, 99)),
  /** A number here replaces the one that the rules would work out. */
  override: recordField(OVERRIDES, nullableIntegerField(-99, 999)),
  swings: arrayField(RolledAttack),
  /** Their last gambit, while its result has yet to be chosen. */
  gambits: arrayField(Gambit, 1),
  /** A character's experience; what an NPC is worth, or as a hireling has earned. */
  xp: integerField(0, 0, BILLION),
  /** By spell level. A number here replaces the class's. */
  spellSlots: recordField(SPELL_LEVELS, nullableIntegerField(0, 99)),
  /** By spell level, slots that were cast from for a spell that has since been removed. Sleep frees them. */
  spentSlots: recordField(SPELL_LEVELS, integerField(0, 0, 999)),
};

const character = {
  /** A class that is not in the table is kept, since its module may only be switched off. */
  class: openChoiceField(classNames, DEFAULT_CLASS),
  /** What each level has added: its hit die, or from level 10 a flat figure. Flesh and Grit come from their sum. */
  hitDieRolls: arrayField(integerField(1, 1, 999)),
  nextLevelXp: nullableIntegerField(0, BILLION),
  languages: stringField(),
};
const npc = {
  /** Goes through the dying countdown like a character. */
  lingers: booleanField(),
  morale: nullableIntegerField(2, 12),
  /** How they fight when nobody chooses for them. */
  style: choiceField(STYLES),
  /**
   * Each token rolls its own Flesh when it is placed: on `fleshDice`, or if that is blank, a hit die for each level.
   */
  rollsFlesh: booleanField(),
  fleshDice: patternField(FORMULA_OR_BLANK, ""),
  /** The party has had the XP for beating this foe. */
  xpPaid: booleanField(),
  /** They were beaten, or had yielded, when their last fight ended. That earns the party their XP too. */
  bested: booleanField(),
  /** A hireling's silver for a day, and the copper that is due to them. */
  wage: numberField(0, 0, MILLION),
  wagesOwed: copperField,
  /** The UUID of the character who pays and leads a hireling; blank for the party's leader. */
  employer: stringField(),
};

const container = {
  /** Only its owners can take from it. */
  locked: booleanField(true),
  /** For a pack that was left behind, the UUID of whoever dropped it. */
  packOf: stringField(),
  /** The worth of the coins that each person has left in it while it was locked. */
  deposits: arrayField(schemaField({ who: stringField(), copper: copperField })),
};

export const CharacterData = schemaField({
  ...creature,
  ...character,
  level: integerField(1, 0, 99),
  side: choiceField(SIDES, "party"),
  share: choiceField(SHARES, "full"),
  policy: schemaField({ riposte: choiceField(POLICIES, "ask"), parry: choiceField(POLICIES, "ask") }),
});

const npcEntries = {
  ...creature,
  ...npc,
  level: integerField(0, 0, 99),
  side: choiceField(SIDES, "foes"),
  share: choiceField(SHARES, "half"),
  policy: schemaField({ riposte: choiceField(POLICIES, "auto"), parry: choiceField(POLICIES, "never") }),
};
export const NpcData = schemaField(npcEntries);
const ContainerData = schemaField({ ...holder, ...container });

/** The rules use one shape for every actor. What an actor's type does not store takes its default. */
export const AnyActorData = schemaField({ ...npcEntries, ...character, ...container });

export const ACTOR_DATA = { character: CharacterData, npc: NpcData, container: ContainerData };

/** The part of a bonus that comes from a named Active Effect. */
export interface Effect {
  name: string;
  bonus: Bonus;
  value: number;
  /** The id of the item that it comes from, if it comes from one that is carried. */
  item?: string;
}

interface Pool {
  value: number;
  max: number;
}

export type ActorState = Shallow<Omit<v.InferOutput<typeof AnyActorData>, "flesh" | "grit">> & {
  id: string;
  /** Both pools are copied with the actor, so they can be changed in place. */
  flesh: Pool;
  grit: Pool;
  /** A placeholder is a Combatant with no actor. */
  type: keyof typeof ACTOR_DATA | "placeholder";
  items: ItemState[];
  spells: readonly Spell[];
  features: readonly Feature[];
  effects: readonly Readonly<Effect>[];
  /** Their Combatant in the loaded combat, whether or not it has begun. */
  combatant: CombatantState | null;
};
