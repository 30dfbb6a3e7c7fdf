import { createEncounter } from "./encounter.ts";
import { fromPack } from "./lookup.ts";
import { assetPath } from "./system.ts";
import { inform, t } from "./text.ts";
import { sceneBackdrop } from "./versions.ts";

const SQUARE = 100;
const ROOM = { width: 12 * SQUARE, height: 9 * SQUARE };

/** The fight lies to the left of this point, clear of the sidebar and the tracker. */
const VIEW = { x: 7 * SQUARE, y: 4.5 * SQUARE, scale: 0.7 };

/** By pack and slug, the column and row of each token. */
// prettier-ignore
const CAST: Record<string, Record<string, [number, number][]>> = {
  characters: { duellist: [[4, 4]], chaplain: [[4, 5]], barbersurgeon: [[3, 3]], alchemist: [[2, 5]] },
  foes: { bravo: [[5, 4]], tavernbrawler: [[5, 5], [4, 2], [5, 3], [4, 6], [6, 4]] },
};

async function tokensFor(pack: string): Promise<TokenDocument.CreateData[]> {
  const places = CAST[pack] ?? {};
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
async function build(name: string): Promise<void> {
  const scene = await Scene.implementation.create({
    ...ROOM,
    ...sceneBackdrop(assetPath("assets/tavern.svg"), name),
    name,
    padding: 0,
    tokenVision: false,
    grid: { size: SQUARE },
    initial: VIEW,
    tokens: [...(await tokensFor("characters")), ...(await tokensFor("foes"))],
  });
  if (!scene) return;
  await scene.activate();
  await createEncounter(scene, scene.tokens.contents);
  inform(t("welcome.brawlReady"));
}

async function show(scene: Scene): Promise<void> {
  await scene.activate();
  inform(t("welcome.brawlThere", { name: scene.name }));
}

let building: Promise<unknown> | undefined;

/** A scene, four ready characters, their foes and an encounter. If the scene is there already, it is only shown. */
export function setUpBrawl(): Promise<unknown> {
  const name = t("welcome.tavern");
  const scene = game.scenes.getName(name);
  return (building ??= (scene ? show(scene) : build(name)).finally(() => (building = undefined)));
}
