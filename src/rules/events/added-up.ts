import type { EventType, StoredEvent } from "../events.ts";

/** What happens again and again as time passes. An event with no amount counts as one. */
const REPEATED: readonly EventType[] = [
  "timePassed",
  "nothingWandered",
  "healed",
  "rested",
  "stirred",
  "regainedSpells",
  "ate",
  "paidWages",
];

/** Tells each thing that repeats once, where it first happened, with its amounts added up and all its dice. */
export function addedUp(events: readonly StoredEvent[]): StoredEvent[] {
  const kept = new Map<string | number, StoredEvent>();
  for (const [index, event] of events.entries()) {
    const key = REPEATED.includes(event.type) ? [event.type, event.who, event.target, event.how].join() : index;
    const first = kept.get(key);
    const sums = [...(first?.sums ?? []), ...(event.sums ?? [])];
    const amount = (first?.amount ?? 1) + (event.amount ?? 1);
    kept.set(key, first ? { ...first, amount, ...(sums.length > 0 && { sums }) } : event);
  }
  return [...kept.values()];
}
