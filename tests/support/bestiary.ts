const KINDS = ["Hound", "Imp", "Newt", "Wight", "Moth", "Crab", "Ape", "Toad", "Stag", "Eel"];
const SYLLABLES = ["ba", "ke", "di", "mo", "ru", "la", "te", "si", "no", "vu"];

const HABITS =
  "It keeps to wet places, and comes out after dark to feed on whatever the ebb has left behind. " +
  "Fishermen leave it the first of their catch, and swear that it has never yet touched their nets.";

export const nameAt = (index: number) =>
  `Fen${[...String(Math.floor(index / 10))].map((digit) => SYLLABLES[digit]).join("")} ${KINDS[index % 10]}`;

/** An invented bestiary in Basic Fantasy's style. Every third creature is venomous. */
export const bestiaryOf = (size: number) =>
  Array.from({ length: size }, (_, index) =>
    [
      nameAt(index),
      `Armor Class: ${12 + (index % 7)}`,
      `Hit Dice: ${1 + (index % 9)}*`,
      "No. of Attacks: 2 claws, 1 bite",
      `Damage: 1d4 claw, 1d8${index % 3 ? "" : " + poison"} bite`,
      "Movement: 40' Swim 20'",
      "No. Appearing: 1d4, Wild 1d6",
      `Save As: Fighter: ${1 + (index % 9)}`,
      `Morale: ${6 + (index % 6)}`,
      "XP: 175",
      `\n${HABITS} ${HABITS}\n${index % 3 ? HABITS : "Anyone bitten must save vs. Poison or die in 1d6 turns."}`,
    ].join("\n"),
  ).join("\n\n");
