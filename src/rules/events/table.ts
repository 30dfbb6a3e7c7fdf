// Every event: its fields, where each is stored, and how it is shown. Its sentence is `event.<type>` in lang/en.json,
// or `event.<type>_<how>` if there is one, with the stored fields as placeholders.

import * as v from "valibot";
import { STATUSES } from "../body/conditions.ts";
import { LOSSES } from "../body/scars.ts";
import { SPANS } from "../body/time.ts";
import { MANOEUVRES } from "../combat/manoeuvres.ts";
import { DESTINATIONS } from "../gear/moving.ts";
import { ACTIONS, DEFEATS, FIGHT_TERMS, REASONS, SURPRISES } from "../state/combat.ts";
import { FINITE } from "../state/fields.ts";
import { ABILITIES, BODY_PARTS, BONUSES, SAVES, SKILLS } from "../state/names.ts";
import { DEEDS } from "../state/power.ts";
import { continues, opens, storedAs } from "./record.ts";

const who = storedAs("who", v.string());
const target = storedAs("target", v.string());
const item = storedAs("item", v.string());
const words = storedAs("words", v.string());
const amount = storedAs("amount", FINITE);
const against = storedAs("against", FINITE);
const keyword = storedAs("how", v.string());
const action = storedAs("how", v.picklist(ACTIONS));
const status = storedAs("how", v.picklist(STATUSES));

const attack = {
  who,
  target,
  manoeuvre: storedAs("how", v.picklist([...MANOEUVRES, "riposte"])),
  /** Left out for fists. */
  weapon: storedAs("item", v.optional(v.string())),
  total: amount,
};
/** `gambit` is the id under which it waits for its result. */
const gambit = {
  who,
  target,
  words,
  total: amount,
  defense: against,
  gambit: storedAs("swing", v.optional(v.string())),
};
const place = storedAs("how", v.picklist(BODY_PARTS));
const save = { who, save: storedAs("how", v.picklist(SAVES)), needed: against };
const skill = { who, skill: storedAs("how", v.picklist(SKILLS)), rating: against };

const check = { who, ability: storedAs("how", v.picklist(ABILITIES)), most: against };
/** `target` is one of those whom it is aimed at, if there are any. */
const use = {
  who,
  target: storedAs("target", v.optional(v.string())),
  item,
  words: storedAs("words", v.optional(v.string())),
};
/** `left` is left out for something that lasts until it is removed. */
const time = { left: storedAs("amount", v.optional(FINITE)), unit: storedAs("unit", v.picklist(["rounds", "turns"])) };
/** Something that is `taken` lay open to anyone, and it is `target` who acts. */
const taken = storedAs("how", v.optional(v.picklist(["taken"])));
/** `GM_ONLY`, on what a wandering check brings. */
const secret = storedAs("who", v.optional(v.string()));
const corrected = { who, item, from: against, to: amount };

const GRAVE = { tone: "grave" } as const;
const ASIDE = { tone: "aside" } as const;
const JOINS = { joins: true };
const GRAVE_AND_FLOATS = { ...GRAVE, floats: true };

export const EVENT_TABLE = {
  // Rounds
  /** `terms` is left out for a fight to the death. */
  began: opens({ terms: storedAs("how", v.optional(v.picklist(FIGHT_TERMS))) }),
  surprise: opens({ who: secret, side: storedAs("how", v.picklist(SURPRISES)) }),
  rolledIn: opens({ who, initiative: amount }),
  declared: opens({ who, action, target, stance: amount, words }),
  /** Why a style chose as it did, for the GM alone. */
  reasoned: continues(
    { who, why: storedAs("how", v.picklist(REASONS)), chance: storedAs("amount", v.optional(FINITE)) },
    ASIDE,
  ),
  declarationsClosed: opens({ round: amount }),
  roundEnded: opens({ round: amount }),
  roundReopened: opens({ round: amount }),
  fightEnded: opens({}),
  inverted: opens({ who, action, from: against, to: amount }),
  acted: opens({ who, action, words }),
  ran: opens({ who }),
  cameBack: opens({ who }),
  outOfTurn: continues({ who }, ASIDE),
  overruled: continues({}, ASIDE),
  amended: continues({}, ASIDE),

  // Terms
  termsChanged: opens({ terms: storedAs("how", v.picklist(FIGHT_TERMS)) }),
  beaten: opens({ who, how: storedAs("how", v.picklist(DEFEATS)) }, GRAVE_AND_FLOATS),
  dishonour: opens({ who, target }, GRAVE),
  /** It names one who has won alone, or else a side. */
  victory: opens(
    {
      who: storedAs("who", v.optional(v.string())),
      side: storedAs("how", v.optional(v.string())),
      rounds: amount,
      unit: time.unit,
    },
    { tone: "closing" },
  ),
  turningBlow: continues({ who, target, how: keyword, item: storedAs("item", v.optional(v.string())), round: amount }),
  woundRecalled: continues({ who, target, place: keyword }),
  breakRecalled: continues({ who, item, how: keyword }),
  lost: continues({ who, how: storedAs("how", v.picklist([...DEFEATS, "dead", "fled"])) }),

  // Attacks
  hit: opens({ ...attack, defense: against }),
  miss: opens({ ...attack, defense: against }),
  misfire: opens({ ...attack, defense: storedAs("against", v.optional(FINITE)) }),
  threatens: opens({ ...attack, defense: against }),
  swung: opens({ ...attack, swing: storedAs("swing", v.string()) }),
  success: opens(gambit),
  partial: opens(gambit),
  fumble: opens(gambit),
  gambitResult: opens({ who, target, result: keyword }),
  /** A result from the table of prices or of fumbles. */
  drew: opens({ who, outcome: storedAs("how", v.picklist(["partial", "fumble"])), name: item, text: words }),
  leftToTheGm: continues({}, ASIDE),
  parried: continues({ who }),
  parryFailed: continues({ who }),
  open: continues({ who, target }, ASIDE),
  wideOpen: continues({ who, target }, ASIDE),
  skipped: continues({ who }),

  // Wrestling
  bout: opens({ who, target, total: amount, foesTotal: against }),
  holdEnded: opens({ who }),
  wonBout: continues({ who }),
  tiedBout: continues({}),
  lostDie: continues({ who, diceLeft: amount }),
  subdued: continues({ who, diceLeft: amount }, GRAVE),

  // Harm and healing
  hurt: opens({ who, damage: amount }, { sign: -1 }),
  healed: opens({ who, flesh: amount }, { sign: 1 }),
  exerted: opens({ who }),
  countdown: opens({ who, roundsLeft: amount }),
  surgery: opens({ who, target, flesh: amount, rating: against }),
  surgeryFailed: opens({ who, target, flesh: amount, rating: against }),
  damaged: continues({ who, damage: amount }, { sign: -1 }),
  pools: continues({ who, grit: amount, flesh: against }, ASIDE),
  /** `line` is its result in the table of serious wounds. */
  wounded: continues({ who, place, line: storedAs("words", v.optional(v.string())) }, GRAVE_AND_FLOATS),
  maimed: continues({ who, loss: storedAs("how", v.picklist(LOSSES)) }, GRAVE),
  madeWhole: opens({ who, place }),
  dying: continues({ who, roundsLeft: amount }, GRAVE),
  passedOut: continues({ who }, GRAVE),
  died: continues({ who }, GRAVE),
  /** `was` is left out for someone who was unconscious. */
  woke: continues({ who, was: storedAs("how", v.optional(v.picklist(["dying", "dead"]))) }),
  treated: continues({ who }),

  // Conditions
  statusSet: opens({ who, status }),
  statusCleared: opens({ who, status }),
  stunned: continues({ who, rounds: amount }),
  felled: continues({ who, rounds: amount }),
  shookItOff: continues({ who, status, needed: against }),
  afflicted: opens({ who, status, ...time }, { ...GRAVE, ...JOINS }),
  poisoned: opens({ who, ...time }, { ...GRAVE, ...JOINS }),
  /** A mark or a bonus. Here and in `woreOff`, its name is blank if that is a secret. */
  under: opens({ who, item, ...time }, JOINS),
  bonus: continues({ who, bonus: storedAs("how", v.picklist(BONUSES)), value: amount }, ASIDE),
  woreOff: opens({ who, item }, JOINS),
  lifted: opens({ who, status }, JOINS),
  resisted: opens({ who, status }, JOINS),
  poisonRanItsCourse: opens({ who }),
  shook: opens({ who, target }),

  // Powers
  cast: opens(use),
  used: opens(use),
  sprung: opens(use),
  hazard: opens({ words }),
  followsBlow: continues({ who, item }, ASIDE),
  /** A hazard's has no `who`. */
  powerRolled: continues({
    who: storedAs("who", v.optional(v.string())),
    id: storedAs("swing", v.string()),
    does: storedAs("how", v.picklist(DEEDS)),
    amount,
    levels: storedAs("against", v.optional(FINITE)),
  }),
  powerApplied: opens({ who, item }),
  unaffected: opens({ who, why: storedAs("how", v.optional(v.picklist(["immune", "tooHigh", "tooMany"]))) }, JOINS),
  struckDown: opens({ who }, JOINS),

  // Time
  /** `count` is left out for one. */
  timePassed: opens({ span: storedAs("how", v.picklist(SPANS)), count: storedAs("amount", v.optional(FINITE)) }),
  restBroken: opens({}),
  rested: opens({ who, grit: amount }),
  marched: opens({ who }),
  stirred: opens({ who, flesh: amount }),
  clungOn: opens({ who, needed: against }),
  succumbed: opens({ who, needed: against }, GRAVE),

  // The crawl
  nothingWandered: continues({ who, checks: amount }, ASIDE),
  /** `name` and `text` are left out if the table gave no result. */
  wandered: opens(
    {
      who,
      feet: amount,
      name: storedAs("item", v.optional(v.string())),
      text: storedAs("words", v.optional(v.string())),
    },
    GRAVE,
  ),
  /** `actor` is the UUID of what they are, if the result links to one. */
  wanderers: opens({ who, count: amount, name: item, actor: storedAs("swing", v.optional(v.string())) }),
  ate: opens({ rations: amount }),
  wentHungry: opens({ who }, GRAVE),
  paidWages: opens({ who, target, copper: amount }),
  unpaid: opens({ who, copper: amount }, GRAVE),
  leftPack: opens({ who }, GRAVE),
  cameHome: opens({ turns: amount }),
  treasureCounted: continues({ copper: amount, xp: against }),

  // Wear and loss
  notched: continues({ who, item, notches: amount }, GRAVE_AND_FLOATS),
  broke: continues({ who, item, notches: amount }, GRAVE_AND_FLOATS),
  exploded: continues({ who, item, damage: amount }, { ...GRAVE_AND_FLOATS, sign: -1 }),
  armourDented: continues({ who, item, bonus: amount }, { floats: true }),
  armourRuined: continues({ who, item, bonus: amount }, GRAVE_AND_FLOATS),
  itemLost: continues({ who, item, slot: amount }, GRAVE_AND_FLOATS),
  letFall: continues({ who, item }, GRAVE),
  disarmed: continues({ who, item }, GRAVE_AND_FLOATS),

  // Gear
  reloading: opens({ who, item, roundsLeft: amount }),
  reloaded: opens({ who, item, roundsLeft: amount }),
  pickedUp: opens({ who, item }),
  rummaged: opens({ who, item, needed: against }),
  rummagedInVain: opens({ who, item, needed: against }),
  droppedPack: opens({ who }),
  shoulderedPack: opens({ who }),
  lit: opens({ who, item, turnsLeft: amount }),
  doused: opens({ who, item }),
  burntOut: opens({ who, item }),
  moved: opens({ who, item, to: storedAs("how", v.picklist(DESTINATIONS)) }),
  gave: opens({ who, target, item, quantity: amount, taken }),
  tookBack: opens({ who, target, item, quantity: amount }),
  recovered: opens({ who, item }),
  discarded: opens({ who, item }),

  // Money
  gaveCoins: opens({ who, target, copper: amount, taken }),
  tookBackCoins: opens({ who, target, copper: amount }),
  bought: opens({
    who,
    payer: storedAs("target", v.optional(v.string())),
    item,
    terms: storedAs("how", v.picklist(["paid", "free"])),
    copper: amount,
    quantity: against,
  }),
  sold: opens({ who, item, copper: amount, quantity: against }),
  repaired: opens({ who, item, copper: amount }),
  banked: opens({ who, copper: amount }),
  withdrew: opens({ who, copper: amount }),
  exchanged: opens({ who }),
  shared: opens({ who, spoils: storedAs("how", v.picklist(["xp", "coins", "both"])), copper: amount, xp: against }),

  // Saves, skills, checks, spells and levels
  saveMade: opens(save),
  saveFailed: opens(save),
  skillMade: opens(skill),
  skillFailed: opens(skill),
  checkMade: opens(check),
  checkFailed: opens(check),
  regainedSpells: opens({ who }),
  levelled: opens({ who, level: amount }),
  gained: continues({ who, figure: keyword, from: against, to: amount }),
  mayLevel: continues({ who }, GRAVE),

  // Limits
  overfull: opens({ who, item, quantity: amount }),
  secondSuit: opens({ who, item }),
  overPrepared: opens(corrected),
  overCast: opens(corrected),
  noSuchFace: opens({ who, from: against, to: amount }),

  // Morale
  heldFirm: opens({ who }),
  routed: opens({ who }, GRAVE),
  sideMorale: opens({ total: amount }),
  reaction: opens({ who: secret, reaction: keyword, total: amount }),
};
