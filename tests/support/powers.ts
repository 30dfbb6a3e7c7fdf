import { timeToTell } from "../../src/rules/body/afflictions.ts";
import type { CommandInput } from "../../src/rules/commands.ts";
import { flesh, Game, SWORD, type Member } from "./game.ts";

export const feature = (power: object): ["feature", object] => ["feature", { power }];
export const potion = (power: object, data: object = {}): ["gear", object] => ["gear", { power, ...data }];
export const spell = (power: object, prepared = 1): ["spell", object] => ["spell", { power, prepared }];
export const claw = (power: object, data: object = {}): ["weapon", object] => [
  "weapon",
  { natural: true, damage: "d4", power, ...data },
];

export const lasting = (amount: number, unit = "rounds") => ({ lasts: { dice: String(amount), unit } });
export const hazardOn = (people: string | string[], power: object, words = ""): CommandInput => ({
  type: "hazard",
  people: [people].flat(),
  power,
  words,
});

/** Two Fighters and a thug, who act in that order. Each member's values are laid over the usual ones. */
export const skirmish = ({ anne, bart, thug, ...others }: Record<string, Member> = {}, settings = {}) =>
  new Game(
    {
      anne: { type: "character", ...flesh(20), items: { sword: SWORD }, ...anne },
      bart: { type: "character", ...flesh(20), items: { sword: SWORD }, ...bart },
      thug: { ...flesh(20), policy: { riposte: "ask" }, items: { sword: SWORD }, ...thug },
      ...others,
    },
    settings,
  );

/** What someone is under, each with the time that they are told. A mark or a bonus goes by its name. */
export const under = ({ world }: Game, id: string) =>
  Object.fromEntries(
    world.people.get(id).conditions.map((entry) => {
      const { left, unit } = timeToTell(world, world.people.get(id), entry);
      return [entry.name || entry.condition, left === null ? "until removed" : `${left} ${unit}`];
    }),
  );

export const passTime = (game: Game, span = "rest") =>
  game.play({ type: "passTime", people: [], others: [...game.world.people.keys()], span });
export const endFight = (game: Game) => game.play({ type: "endFight", people: [...game.world.people.keys()] });
export const stepBack = (game: Game) => game.play({ type: "previousRound", round: game.world.fight.round });

/** Moves the count on as if the rounds between had been played. */
export function skipToRound({ store }: Game, round: number) {
  const combat = store.docs.get("Combat");
  combat.round = round;
  combat.system.lastRoundEnded = round - 1;
}

/** Items for the casts of random play. A `potion` is the one thing there that is used up. */
export const POWERS = {
  potion: potion({ does: "heal", dice: "1d6+1", cures: ["poisoned"] }, { quantity: 9, bundle: 10 }),
  wand: potion({ does: "harm", dice: "1d4", condition: "stunned", ...lasting(1), uses: { max: 3, per: "day" } }),
  rally: feature({ bonus: { attack: 1, saves: 1 }, condition: "marked", ...lasting(2) }),
  lull: feature({ condition: "asleep", levels: "1d4", ...lasting(1), uses: { max: 2, per: "fight" } }),
  breath: feature({ does: "harm", dice: "2d4", save: "breath", onSave: "half", uses: { max: 2, per: "fight" } }),
  claw: claw({ save: "paralyze", condition: "paralysed", ...lasting(1) }, { routine: 2, damage: "d3" }),
};

/** The names of the items whose powers were used on some cards, once for each use. */
export const powersUsed = (cards: { events: { type: string; item?: string }[] }[]) =>
  cards.flatMap(({ events }) =>
    events.filter(({ type }) => ["used", "followsBlow"].includes(type)).map(({ item }) => item),
  );
