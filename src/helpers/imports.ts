import { upgraded } from "../data/format.ts";
import { actorData, type Creature, type Note } from "../import/index.ts";
import type { Plain } from "../rules/plain.ts";
import { portraitForClass, portraitForCreature } from "./portraits.ts";
import { t } from "./text.ts";

export const describeNote = ({ key, fills }: Note): string => t(`import.note.${key}`, fills);

/**
 * One actor, or one for each member of a group whose hit points were listed. The guesses go in its notes. The importer
 * gives plain text, as format 1 had.
 */
function actorsFor(creature: Creature): Actor.CreateData[] {
  const { name, type, system, items } = actorData(creature, (key) => t(`import.${key}`));
  const notes = [system["notes"], creature.guesses.map(describeNote).join("\n")].filter(Boolean).join("\n\n");
  const isArmed = items.some((item) => item.type === "weapon" && !item.system["natural"]);
  const img = type === "npc" ? portraitForCreature(name, isArmed) : portraitForClass(String(system["class"]));
  const actor = (name: string, own: Plain, appendNumber: boolean): Actor.CreateData => ({
    name,
    type,
    img,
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

export const createCreatures = (creatures: readonly Creature[]): Promise<Actor[]> =>
  Actor.implementation.createDocuments(creatures.flatMap(actorsFor));
