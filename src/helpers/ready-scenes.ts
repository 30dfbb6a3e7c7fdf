import type { FightTerms } from "../rules/state/combat.ts";
import { createEncounter } from "./encounter.ts";
import { fromPack } from "./lookup.ts";
import { assetPath } from "./system.ts";
import { inform, t } from "./text.ts";
import { sceneBackdrop } from "./versions.ts";

const SQUARE = 100;
const MAP = { width: 12 * SQUARE, height: 9 * SQUARE };

/** The fight lies to the left of this point, clear of the sidebar and the tracker. */
const VIEW = { x: 7 * SQUARE, y: 4.5 * SQUARE, scale: 0.7 };

/** By slug, the column and row of each token. */
type Places = Record<string, [number, number][]>;

interface ReadyScene {
  backdrop: string;
  /** The keys of the scene's name, and of what the GM is told when it is built and when it is there already. */
  words: { name: string; ready: string; there: string };
  characters: Places;
  foes: Places;
  terms?: FightTerms;
}

// prettier-ignore
const READY_SCENES = {
  brawl: {
    backdrop: "assets/tavern.svg",
    words: { name: "welcome.tavern", ready: "welcome.brawlReady", there: "welcome.brawlThere" },
    characters: { duellist: [[4, 4]], chaplain: [[4, 5]], barbersurgeon: [[3, 3]], alchemist: [[2, 5]] },
    foes: { bravo: [[5, 4]], tavernbrawler: [[5, 5], [4, 2], [5, 3], [4, 6], [6, 4]] },
  },
  dawn: {
    backdrop: "assets/dawn.svg",
    words: { name: "welcome.meadow", ready: "welcome.dawnReady", there: "welcome.dawnThere" },
    characters: { challenger: [[4, 4]] },
    foes: { fencingmaster: [[5, 4]] },
    terms: "firstBlood",
  },
} satisfies Record<string, ReadyScene>;

export type ReadySceneKey = keyof typeof READY_SCENES;

async function tokensFor(pack: string, places: Places): Promise<TokenDocument.CreateData[]> {
  const tokens = [];
  // Any player may pick up a ready character.
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS[pack === "characters" ? "OWNER" : "NONE"] };
  for (const [slug, source] of await fromPack(pack, Object.keys(places))) {
    const actor =
      source instanceof Actor.implementation &&
      (await Actor.implementation.create({ ...game.actors.fromCompendium(source), ownership }));
    if (!actor) continue;
    const squares = places[slug] ?? [];
    for (const [index, [column, row]] of squares.entries()) {
      // Core numbers a token by those that are on the scene, and none of these is yet. This is the form that it uses.
      const name = squares.length > 1 ? `${actor.name} (${index + 1})` : actor.name;
      tokens.push({ ...actor.toObject().prototypeToken, name, actorId: actor.id, x: column * SQUARE, y: row * SQUARE });
    }
  }
  return tokens;
}

/** The tokens come with the scene, so that none is created while a canvas is drawing it. */
async function build({ backdrop, words, characters, foes, terms }: ReadyScene): Promise<void> {
  const name = t(words.name);
  const scene = await Scene.implementation.create({
    ...MAP,
    ...sceneBackdrop(assetPath(backdrop), name),
    name,
    padding: 0,
    tokenVision: false,
    grid: { size: SQUARE },
    initial: VIEW,
    tokens: [...(await tokensFor("characters", characters)), ...(await tokensFor("foes", foes))],
  });
  if (!scene) return;
  await scene.activate();
  await createEncounter(scene, scene.tokens.contents, terms);
  inform(t(words.ready));
}

async function show(scene: Scene, { words }: ReadyScene): Promise<void> {
  await scene.activate();
  inform(t(words.there, { name: scene.name }));
}

const pending = new Map<ReadySceneKey, Promise<void>>();

/** A scene, its ready characters, their foes and an encounter. If the scene is there already, it is only shown. */
export function setUpScene(key: ReadySceneKey): Promise<void> {
  const ready = READY_SCENES[key];
  const scene = game.scenes.getName(t(ready.words.name));
  const work = pending.get(key) ?? (scene ? show(scene, ready) : build(ready)).finally(() => pending.delete(key));
  pending.set(key, work);
  return work;
}
