import { upgraded } from "../data/format.ts";
import { actorData, type Creature, type Note } from "../import/index.ts";
import type { Plain } from "../rules/plain.ts";
import { portraitForClass, portraitForCreature } from "./portraits.ts";
import { SYSTEM } from "./system.ts";
import { t } from "./text.ts";

/** How many actors are created in one request. More than that, and a bar shows how far it has got. */
const BATCH_SIZE = 25;
const LONGEST_KEY = 200;

export const describeNote = ({ key, fills }: Note): string => t(`import.note.${key}`, fills);
export const importWord = (key: string): string => t(`import.${key}`);

/** A creature to be made, and the same as it was read before any correction. */
export interface Making {
  creature: Creature;
  read: Creature;
}

/** What a creature is known by when it is pasted again, whatever its actor has since been renamed. */
const keyOf = ({ name, source }: Creature): string => (name || source).slice(0, LONGEST_KEY).toLowerCase();

/** Gives a test of whether this user can see a creature already: an actor of its name, or one imported as it. */
export function existenceTest(): (making: Making) => boolean {
  const seen = game.actors.filter(({ visible }) => visible);
  const names = new Set(seen.map(({ name }) => name.toLowerCase()));
  const keys = new Set(seen.map((actor) => actor.getFlag(SYSTEM, "importedAs")));
  // A GM who renames a creature in the preview means it to be another.
  return ({ creature, read }) =>
    names.has(creature.name.toLowerCase()) || (creature.name === read.name && keys.has(keyOf(read)));
}

/**
 * One actor, or one for each member of a group whose hit points were listed. The guesses go in its notes. The importer
 * gives plain text, as format 1 had.
 */
function actorsFor({ creature, read }: Making, folder: string | null): Actor.CreateData[] {
  const { name, type, system, items } = actorData(creature, importWord);
  const notes = [system["notes"], creature.guesses.map(describeNote).join("\n")].filter(Boolean).join("\n\n");
  const isArmed = items.some((item) => item.type === "weapon" && !item.system["natural"]);
  const img = type === "npc" ? portraitForCreature(name, isArmed) : portraitForClass(String(system["class"]));
  const actor = (name: string, own: Plain, appendNumber: boolean): Actor.CreateData => ({
    name,
    type,
    img,
    folder,
    flags: { [SYSTEM]: { importedAs: keyOf(read) } },
    prototypeToken: { appendNumber },
    items: items.map((item) => ({ ...item, system: upgraded(item.system) })),
    system: upgraded({ ...system, notes, ...own }),
  });
  if (creature.group.length === 0) return [actor(name, {}, type === "npc")];
  // A member has a number in its name, so its token needs no second one.
  return creature.group.map((value, index) =>
    actor(t("import.member", { name, amount: index + 1 }), { flesh: { value, max: value } }, false),
  );
}

async function folderNamed(name: string): Promise<string | null> {
  const found = game.folders.find((folder) => folder.type === "Actor" && folder.name === name);
  return (found ?? (await Folder.create({ name, type: "Actor" })))?.id ?? null;
}

/** A folder of that name is made if there is none. Only a GM can make one, so a player's actors go in no folder. */
export async function createCreatures(makings: readonly Making[], folderName = ""): Promise<Actor[]> {
  const folder = game.user.isGM && folderName && makings.length > 0 ? await folderNamed(folderName) : null;
  const data = makings.flatMap((making) => actorsFor(making, folder));
  const message = (made: number): string => t("import.progress", { made, all: data.length });
  const bar = data.length > BATCH_SIZE && ui.notifications.info(message(0), { progress: true, console: false });
  const actors: Actor[] = [];
  try {
    for (let made = 0; made < data.length; made += BATCH_SIZE) {
      if (bar) bar.update({ pct: made / data.length, message: message(made) });
      actors.push(...(await Actor.implementation.createDocuments(data.slice(made, made + BATCH_SIZE))));
    }
  } finally {
    if (bar) ui.notifications.remove(bar);
  }
  return actors;
}
