// The patterns that several of the importer's files use.

/** A letter of any alphabet: "é". */
export const LETTER = /\p{L}/u;
/** A digit: "7". */
export const DIGIT = /\d/;
/** A letter or a digit: "d6". */
export const LETTER_OR_DIGIT = /[\p{L}\d]/u;

/** Words that belong to a sentence, and that neither a name nor a field ends in. */
export const LINKING_WORDS =
  "an?|the|of|has|have|had|having|with|is|are|was|were|be|its|their|his|her|to|at|by|as|or|than|for|from|per|on|in|into|that|who|which|they|it";
