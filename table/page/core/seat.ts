import { findSeat, SEATS } from "../../shared/seats.ts";

const query = new URLSearchParams(location.search);

export const worldName = query.get("world") ?? "duel";
export const seatName = query.get("user") ?? "gm";
export const seat = findSeat(seatName) ?? SEATS.gm;
/** The Foundry generation that this page plays. */
export const generation = query.get("v") === "13" ? 13 : 14;

export const linkTo = (changes: Record<string, string>): string =>
  `/?${new URLSearchParams({ world: worldName, user: seatName, v: String(generation), ...changes })}`;
