import { findSeat, SEATS } from "../../shared/seats.ts";

const query = new URLSearchParams(location.search);

export const worldName = query.get("world") ?? "duel";
export const seatName = query.get("user") ?? "gm";
export const seat = findSeat(seatName) ?? SEATS.gm;
/** The major version of Foundry that this page imitates. */
export const generation = query.get("v") === "13" ? 13 : 14;
/** From `&lag=300` in the page's address: milliseconds to add to each round trip. */
export const askedLag = Number(query.get("lag"));
/** From `&modules=first,second` in the page's address. */
export const activeModuleIds = query.get("modules")?.split(",").filter(Boolean) ?? [];

/** The address of this page, with some of its parameters changed. */
export function linkTo(changes: Record<string, string>): string {
  const current = { ...Object.fromEntries(query), world: worldName, user: seatName, v: String(generation) };
  return `/?${new URLSearchParams({ ...current, ...changes })}`;
}
