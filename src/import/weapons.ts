import type { Plain } from "../rules/plain.ts";

/** The name of a weapon that takes two hands: "Halberd". */
const TWO_HANDED = /great|two.handed|pole|halberd|pike|staff/i;
/** The name of a blunt weapon: "War hammer". */
const BLUNT = /club|cudgel|staff|mace|hammer|flail|maul/i;

/**
 * Words in a weapon's name (such as "Heavy crossbow"), its usual die, and for a missile its kind, three ranges and
 * rounds to reload.
 */
type Row = readonly [RegExp, number, string?, number?, number?, number?, number?];

const WEAPONS: readonly Row[] = [
  [/heavy crossbow/i, 8, "missile", 50, 200, 600, 2],
  [/crossbow/i, 6, "missile", 50, 150, 400, 1],
  [/long ?bow/i, 6, "bow", 50, 600, 900],
  [/\b(short)?bow|arrow/i, 6, "bow", 50, 300, 450],
  [/\bsling/i, 4, "missile", 50, 300, 450],
  [/pistol/i, 8, "firearm", 25, 50, 100, 10],
  [/musket|arquebus/i, 8, "firearm", 50, 100, 600, 10],
  [/spear|javelin|trident/i, 6, "melee", 10, 20, 60],
  [/dagger|knife|\bdart/i, 4, "melee", 10, 20, 30],
  [/club|cudgel|staff|whip/i, 4],
  [/short ?sword|hand ?axe|hatchet|(?<!breath )weapon/i, 6],
  [/(great|two.handed) ?(sword|axe)|\bmaul/i, 10],
  [/sword|axe|mace|hammer|flail|rapier|pole.?arm|halberd|pike\b|\blance|scimitar|cutlass|sab[re]{2}|morning/i, 8],
];

/** What a manufactured weapon's name says of it; none for claws, teeth and the like. */
export function weaponNamed(name: string): (Plain & { damage: string; kind: string }) | undefined {
  const row = WEAPONS.find(([pattern]) => pattern.test(name));
  if (!row) return undefined;
  const [, sides, kind = "melee", short = 0, medium = 0, long = 0, reloadRounds = 0] = row;
  const twoHanded = TWO_HANDED.test(name);
  const blunt = BLUNT.test(name);
  return {
    damage: `1d${sides}`,
    kind,
    range: { short, medium, long },
    reloadRounds,
    twoHanded,
    long: twoHanded,
    blunt,
  };
}
