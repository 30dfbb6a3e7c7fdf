import type { Page } from "@playwright/test";
import { type ActorSpec, armour, flesh, gear, hero, sword, weapon } from "../browser/support/setup.ts";

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Long enough for whatever follows a command, such as a redraw or a status icon, to have happened. */
export const waitUntilQuiet = (page: Page): Promise<void> => page.waitForTimeout(400);

export const equipment = (): object[] => [
  sword({ slot: 1 }),
  weapon("Dagger", { damage: "d4", hand: "off", slot: 2 }),
  weapon("Pistol", { kind: "firearm", damage: "d8", reloadRounds: 4, slot: 3 }),
  armour("Buff coat"),
  ...["Cloak", "Hat", "Rope", "Flask"].map((name, index) => gear(name, { slot: 4 + index })),
];

export const veteran = (name: string, characterClass: string): ActorSpec => ({
  ...hero(
    { class: characterClass, level: 3, ...flesh(8), grit: { value: 7, max: 7 }, abilities: { str: 13, dex: 13 } },
    equipment(),
  ),
  name,
});

export const mooks = (count: number, system: object = {}): ActorSpec => ({
  name: "Mook",
  count,
  system: { ...flesh(4), ...system },
  items: [weapon("Cudgel", { damage: "d6", hand: "main", slot: 1 }), gear("Cloak", { slot: 2 })],
});

export const master = (): ActorSpec => ({
  name: "Master",
  system: { level: 5, style: "master", ...flesh(8), grit: { value: 16, max: 16 }, abilities: { str: 13, dex: 18 } },
  items: equipment().slice(0, 2),
});
