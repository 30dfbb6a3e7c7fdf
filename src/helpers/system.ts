import { valueAt } from "../rules/plain.ts";

export const SYSTEM = "notched-blades";

export const templatePath = (name: string): string => `systems/${SYSTEM}/templates/${name}.hbs`;

/** The build makes each icon that is named in this form: `icons/NAME.svg`. */
export const assetPath = (path: string): string => `systems/${SYSTEM}/${path}`;

/** Among the options of a write that has met the rules already. Spread it: Foundry adds to the options that it is given. */
export const BY_THE_RULES: object = { [SYSTEM]: { byTheRules: true } };

export const isByTheRules = (options: object): boolean => valueAt(options, `${SYSTEM}.byTheRules`) === true;
