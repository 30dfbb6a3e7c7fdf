/** Refusals that the GM may overrule. */
export const WAIVABLE_REASONS = [
  "stunned",
  "down",
  "subdued",
  "morbid",
  "defeated",
  "fled",
  "routed",
  "moraleFirst",
  "acted",
  "inverting",
  "mustCharge",
  "mustAttack",
  "stillDeclaring",
  "declarationsClosed",
  "stanceTooLarge",
  "noRiposteOffer",
  "riposted",
  "unloaded",
  "noAmmunition",
  "outOfRange",
  "broken",
  "splitNotDeclared",
  "tooManyBlows",
  "notAMook",
  "wrestled",
  "notTheWinner",
  "packOff",
  "mustRummage",
  "itemLost",
  "cannotAfford",
  "inAFight",
  "needsXp",
  "noSpellSlot",
  "slotSpent",
  "notPrepared",
] as const;

export const FIRM_REASONS = [
  "nobody",
  "notACreature",
  "noSuchItem",
  "noSuchWares",
  "noFight",
  "notInTheFight",
  "alreadyBegun",
  "movedOn",
  "dead",
  "unconscious",
  "awaitingParry",
  "noParryOffer",
  "switchedOff",
  "noDefenseDie",
  "notRolledIn",
  "needsTarget",
  "self",
  "targetDead",
  "notAWeapon",
  "notAtHand",
  "notAGun",
  "notThrowable",
  "notMelee",
  "nothingToDisarm",
  "swingSpent",
  "tooFewBlows",
  "sameTarget",
  "needsTwoWeapons",
  "noRoutine",
  "shareTooLarge",
  "namedTwice",
  "nobodyToRoll",
  "noHold",
  "alreadyLoaded",
  "notDropped",
  "notInThePack",
  "packOn",
  "slotsFull",
  "cannotHold",
  "partOfTheBody",
  "notEnough",
  "tooMany",
  "needsNoSurgery",
  "needsNoRepair",
  "beyondRepair",
  "notALight",
  "noFuel",
  "gainsNoLevels",
  "noMorale",
  "nobodyShares",
  "nothingToShare",
  "nobodyAttacks",
  "firstRound",
  "hasNotFled",
  "noCoins",
  "noneLeft",
  "notLeftThere",
  "alreadyPaid",
  "noSuchWound",
  "woundsChanged",
] as const;

export type Reason = (typeof WAIVABLE_REASONS)[number] | (typeof FIRM_REASONS)[number];

export interface Particulars {
  who?: string;
  item?: string;
  amount?: number;
}

export const isWaivable = (reason: string): boolean => WAIVABLE_REASONS.some((waivable) => waivable === reason);

/** Thrown by a rule that does not allow a command. */
export class Refusal extends Error {
  constructor(
    readonly reason: Reason,
    readonly particulars: Particulars = {},
  ) {
    super(reason);
  }
}
