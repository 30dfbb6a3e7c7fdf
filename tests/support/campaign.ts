// What the tests of loot, town and the crawl share.
import { expect } from "vitest";
import type { Scope } from "../../src/engine/store.ts";
import type { CommandInput } from "../../src/rules/commands.ts";
import type { Game, Member } from "./game.ts";

export const hero = (more: Member = {}): Member => ({ type: "character", ...more });
export const hireling = (more: Member = {}): Member => ({ side: "party", ...more });
export const chest = (more: Member = {}): Member => ({ type: "container", locked: false, ...more });
export const body = (more: Member = {}): Member => ({ slain: true, ...more });

export const packed = (more: object = {}): ["gear", object] => ["gear", { place: "pack", ...more }];
export const gem = (price: number, more: object = {}) => packed({ tiny: true, treasure: true, price, ...more });
export const food = (quantity: number, more: object = {}) => packed({ supply: "rations", quantity, ...more });

export const inCopper = ({ gold = 0, silver = 0, copper = 0 } = {}) => gold * 500 + silver * 10 + copper;
export const purseOf = (game: Game, id: string) => inCopper(game.person(id).coins);
export const namesOn = (game: Game, id: string) => game.person(id).items.map(({ name }) => name);

export const leftPacks = ({ world }: Game) => [...world.people.values()].filter(({ packOf }) => packOf);

export const passing = (span: string, people: string | string[], more: object = {}): CommandInput => ({
  type: "passTime",
  span,
  people: [people].flat(),
  ...more,
});

export const TURN = 600;
export const DAY = 144 * TURN;

export function setClock(game: Game, clock: { time?: number; turnsOut?: number }) {
  Object.assign(game.store.docs.get("Clock"), clock);
  return game;
}

/** Has the writer load only those whom a command asks for, as it does in Foundry when there is no fight. */
export function loadingNoMore(game: Game) {
  const load = game.store.load.bind(game.store);
  game.store.load = async (scope: Scope) => {
    const world = await load(scope);
    const people = [...world.people.values()]
      .filter((person) => scope.people.includes(person.id) || (scope.party && person.side === "party"))
      .map((person) => [person.id, { ...person, combatant: null }]);
    return { ...world, people: new Map(people), fight: null };
  };
  return game;
}

export const eventsOf = <Event extends { type: string }>(events: Event[], type: string) =>
  events.filter((event) => event.type === type);

/** Plays a command, checks that it made one card and that one undo takes all of it back, and plays it again. */
export async function playWithOneUndo(game: Game, command: CommandInput | CommandInput[]) {
  const [before, cards] = [game.stored, game.store.log.size];
  await game.play(command);
  expect(game.store.log.size).toBe(cards + 1);
  expect(game.stored).not.toEqual(before);
  expect(await game.undo()).toMatchObject({ kind: "done" });
  expect(game.stored).toEqual(before);
  return game.play(command);
}
