import type { Page } from "@playwright/test";
import { act, setDice } from "./page.ts";
import { showTab } from "./sidebar.ts";
import { expect, type Table } from "./table.ts";

export interface ActorSpec {
  name: string;
  type?: "character" | "npc" | "container";
  /** The names of the users who own the actor. */
  owners?: string[];
  system?: object;
  items?: object[];
  /** Several unlinked tokens of the one actor, numbered from 1. */
  count?: number;
  /** In squares. By default everyone stands in a row. */
  at?: [number, number];
  hidden?: boolean;
}

export const weapon = (name: string, system: object = {}) => ({ name, type: "weapon", system });
export const armour = (name: string, system: object = {}) => ({ name, type: "armour", system });
export const gear = (name: string, system: object = {}) => ({ name, type: "gear", system });
export const sword = (system: object = {}) => weapon("Sword", { damage: "d8", hand: "main", price: 20, ...system });
export const flesh = (value: number, max = value) => ({ flesh: { value, max } });

/** A Fighter played by the first player. */
export const hero = (system: object = {}, items: object[] = [sword()]): ActorSpec => ({
  name: "Hero",
  type: "character",
  owners: ["Player 1"],
  system,
  items,
});

/** An NPC who never ripostes unless told to, so that a test sees only the attacks that the test makes. */
export const foe = (name: string, system: object = {}, items: object[] = []): ActorSpec => ({
  name,
  system: { policy: { riposte: "never" }, ...system },
  items,
});

/** Creates actors and their tokens through Foundry's own API, and unless told not to, an encounter with them all. */
export async function createActors(gm: Page, actors: ActorSpec[], { encounter = true } = {}) {
  await gm.evaluate(
    async ([specs, withCombat]) => {
      const tokens = [];
      for (const { name, type = "npc", owners = [], system = {}, items = [], count, at, hidden = false } of specs) {
        const ownership = Object.fromEntries(owners.map((user) => [game.users.getName(user).id, 3]));
        const actor = await Actor.implementation.create({
          name,
          type,
          system: { ...(type === "npc" && { flesh: { value: 8, max: 8 } }), ...system },
          items,
          ownership,
        });
        for (let n = 1; n <= (count ?? 1); n++) {
          const [x, y] = at ?? [1 + (tokens.length % 6), 2 + Math.floor(tokens.length / 6)];
          const { size } = canvas.scene.grid;
          const place = { x: x * size, y: y * size, hidden, actorId: actor.id };
          tokens.push({ ...actor.toObject().prototypeToken, ...place, name: count ? `${name} ${n}` : name });
        }
      }
      const placed = await canvas.scene.createEmbeddedDocuments("Token", tokens);
      if (!withCombat) return;
      const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true });
      const combatants = placed
        .filter(({ actor }) => actor.type !== "container")
        .map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId, hidden }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
    },
    [actors, encounter],
  );
}

/** The GM and the first player, with those actors on the map. An encounter, if asked for, is in view and not begun. */
export async function setUpScene(table: Table, actors: ActorSpec[], encounter = false) {
  const gm = await table.join("gm");
  await createActors(gm, actors, { encounter });
  await setDice(gm);
  const player = await table.join("player1");
  if (encounter) await Promise.all([gm, player].map((page) => showTab(page, "combat")));
  return { gm, player };
}

/**
 * A combat in its first round. Initiative falls from 6 in the order of the actors, and every Defense die shows 2.
 * Declarations are skipped unless `declaring`.
 */
export async function startCombat(table: Table, actors: ActorSpec[], { declaring = false } = {}) {
  const gm = await table.join("gm");
  await createActors(gm, actors);
  await setDice(gm);
  await gm.evaluate(
    async (names) => {
      const rank = ({ name }) => names.findIndex((prefix) => name.startsWith(prefix));
      const combatants = game.combat.combatants.contents.sort(
        (a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name),
      );
      const faces = (index) => ({ initiativeFace: Math.max(1, 6 - index), defenseFace: 2 });
      await game.combat.updateEmbeddedDocuments(
        "Combatant",
        combatants.map(({ id }, index) => ({ _id: id, initiative: 6 - index, system: faces(index) })),
      );
    },
    actors.map(({ name }) => name),
  );
  expect(await act(gm, { type: "begin" })).toBe(true);
  if (!declaring) expect(await act(gm, { type: "closeDeclarations" })).toBe(true);
  // The player joins last, so that their page draws the combat once and not at each step.
  const player = await table.join("player1");
  await Promise.all([gm, player].map((page) => page.locator("#combat-popout .combatant").first().waitFor()));
  return { gm, player };
}

export const feature = (name: string, power: object) => ({ name, type: "feature", system: { power } });
export const spell = (name: string, power: object, prepared = 1) => ({
  name,
  type: "spell",
  system: { power, prepared },
});
