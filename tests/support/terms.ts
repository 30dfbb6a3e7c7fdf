// A fight on terms between Anne, Bart and a thug, and the commands that are given in it.
import { flesh, SWORD, type Game, type Member } from "./game.ts";
import { skirmish } from "./powers.ts";

export const HIT = { attack: 19, damage: 3 };
export const MISS = { attack: 5 };
export const BLAST = { does: "harm", dice: "3" };
export const BRUTE = { ...flesh(20), items: { sword: SWORD } };

export const attack = (who: string, target: string, more = {}) => ({ type: "attack", who, target, ...more });
export const hurt = (who: string, amount: number) => ({ type: "hurt", who, amount });
export const yields = (who: string) => ({ type: "yield", who });
export const setTerms = (terms: string) => ({ type: "setTerms", terms });
export const wrestle = { type: "wrestle", who: "anne", foes: ["thug"] };
export const disarm = attack("anne", "thug", { manoeuvre: "disarm" });
export const holding = (sword: object, others = {}) => ({
  items: { sword: ["weapon", { ...SWORD[1], ...sword }], ...others },
});
export const beaten = (game: Game, id: string) => game.person(id).combatant.beaten;

export async function fight(terms: string, cast: Record<string, Member> = {}, { declaring = false } = {}) {
  const game = skirmish(cast);
  await game.play(setTerms(terms));
  return game.begin({ declaring });
}
