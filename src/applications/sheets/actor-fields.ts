// The few fields of an actor's sheet that are not saved as a plain update.
import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { actorStateOf } from "../../helpers/snapshot.ts";
import { editedWounds } from "../../rules/body/corrections.ts";
import type { CommandOf } from "../../rules/commands.ts";
import { AnyActorData } from "../../rules/state/actor.ts";
import { schemaAt } from "../../rules/state/describe.ts";
import { SpellData } from "../../rules/state/item.ts";
import { itemIdOf } from "../ui/actions.ts";
import type { FieldSaver, FormField } from "../ui/fields.ts";
import { poolSaver } from "./pools.ts";

/** One part of one wound, such as `system.wounds.0.note`. */
const WOUND_PATH = /^system\.wounds\.(\d+)\.(\w+)$/;

/** Changes one wound, or for null removes it. With no index, one is added. */
export function setWound(
  actor: Actor,
  index: number | undefined,
  wound: CommandOf<"setWound">["wound"],
): Promise<unknown> {
  // The writer knows only the actors that are in play.
  if (actor.pack) return actor.update({ system: { wounds: [...editedWounds(actorStateOf(actor), index, wound)] } });
  // Adding or removing a wound a second time would do harm, where changing one would not.
  const among = index === undefined || wound === null ? actorStateOf(actor).wounds.length : undefined;
  // With an id of its own, a tick that is made again is not taken for a double click.
  return act({ type: "setWound", who: actor.uuid, index, among, wound }, { id: foundry.utils.randomID() });
}

export const preparedSaver = (actor: Actor, item: string): FieldSaver => ({
  schema: schemaAt(SpellData, "prepared") ?? v.never(),
  save: (count) => act({ type: "prepare", who: actor.uuid, item, count: Number(count) }),
});

/** Nothing for an ordinary field. */
export function saverFor(actor: Actor, field: FormField): FieldSaver | undefined {
  if (field.name.startsWith("prepared.")) return preparedSaver(actor, itemIdOf(field));
  const [, index, key] = WOUND_PATH.exec(field.name) ?? [];
  if (!key) return poolSaver(actor, field.name);
  return {
    schema: schemaAt(AnyActorData, `wounds.0.${key}`) ?? v.never(),
    save: (value) => setWound(actor, Number(index), { [key]: value }),
  };
}
