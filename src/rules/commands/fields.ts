// Fields that several commands share.

import * as v from "valibot";
import {
  BILLION,
  integerBetween,
  integerField,
  listOf,
  MILLION,
  shortStringField,
  strictField,
} from "../state/fields.ts";
import { COINS } from "../state/names.ts";

export const LONGEST_WORDS = 500;
/** The most people in one command. A fight holds half as many, so that a command can name them all and more. */
export const LARGEST_CROWD = 1000;
export const LARGEST_FIGHT = 500;

/** An actor's UUID, or an item's id. */
export const id = v.pipe(v.string(), v.maxLength(300));
export const idOrBlank = v.optional(id, "");
export const ids = listOf(id, LARGEST_CROWD);
export const words = shortStringField(LONGEST_WORDS);
export const situational = integerField(0, -99, 99);

export const slot = v.optional(integerBetween(1, MILLION * MILLION));

/** Where something that changes hands is wanted. */
export const destination = { to: v.optional(v.picklist(["worn", "pack"])), slot };

/** In copper. Only a GM may name one. */
export const namedPrice = v.optional(integerBetween(0, BILLION));

export const coins = strictField(v.entriesFromList(COINS, integerField(0, 0, BILLION)));
