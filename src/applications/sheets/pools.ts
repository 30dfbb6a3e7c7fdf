// Flesh and Grit, as they are typed on a sheet.
import pLimit from "p-limit";
import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { combatOf } from "../../helpers/lookup.ts";
import { actorStateOf } from "../../helpers/snapshot.ts";
import { inform, t, warn, word } from "../../helpers/text.ts";
import { hasSign, parseFigure } from "../../helpers/typed-figures.ts";
import { healthOf } from "../../rules/body/health.ts";
import { AnyActorData } from "../../rules/state/actor.ts";
import { schemaAt } from "../../rules/state/describe.ts";
import type { FieldSaver } from "../ui/fields.ts";

const POOLS = ["flesh", "grit"] as const;
type Pool = (typeof POOLS)[number];

/** The sign before a figure that is to be set as it is, as in `=-3`. */
const EQUALS = /^\s*=/;

/** The two halves of a pool are typed one straight after the other, and the second must see what the first has stored. */
const queue = pLimit(1);

/** A figure above the maximum raises the maximum, which is usually the next thing to be typed. */
async function storeValue(actor: Actor, pool: Pool, value: number): Promise<void> {
  const raises = value > actorStateOf(actor)[pool].max;
  await actor.update({ system: { [pool]: raises ? { value, max: value } : { value } } });
  if (raises) inform(t("notice.maximumRaised", { name: word(pool), amount: value }));
}

/**
 * Like the token's bar: `-3` is damage, `+2` is healing, and a plain figure or `=-3` sets Flesh. Setting it is an edit,
 * with no card, unless it is done in a fight or takes someone to or from death's door.
 */
async function typeFlesh(actor: Actor, typed: string): Promise<void> {
  const value = parseFigure(typed.replace(EQUALS, ""), { integer: true });
  if (!Number.isInteger(value) || Math.abs(value) > 9999) return warn(t("invalid.flesh", { typed }));
  const who = actor.uuid;
  if (hasSign(typed)) return void (await act({ type: value < 0 ? "hurt" : "heal", who, amount: Math.abs(value) }));
  const person = actorStateOf(actor);
  const isEdit = actor.pack || (value > 0 && healthOf(person) === "ok" && !combatOf([actor])?.started);
  if (isEdit) return storeValue(actor, "flesh", value);
  // The command goes no higher than the maximum.
  if ((await act({ type: "setFlesh", who, value })) && value > person.flesh.max)
    await storeValue(actor, "flesh", value);
}

/** A full pool stays full, and none is left above its maximum. */
function typeMaximum(actor: Actor, pool: Pool, max: number): Promise<unknown> {
  const was = actorStateOf(actor)[pool];
  const follows = was.value > max || (was.value === was.max && was.max > 0);
  return actor.update({ system: { [pool]: follows ? { value: max, max } : { max } } });
}

/** Nothing for a field that is not one of the four. */
export function poolSaver(actor: Actor, name: string): FieldSaver | undefined {
  const [, key, half] = name.split(".");
  const pool = POOLS.find((each) => each === key);
  const schema = schemaAt(AnyActorData, `${key}.${half}`);
  if (!pool || !schema) return undefined;
  if (half === "max") return { schema, save: (max) => queue(typeMaximum, actor, pool, Number(max)) };
  if (pool === "grit") return { schema, save: (value) => queue(storeValue, actor, pool, Number(value)) };
  return { schema: v.string(), save: (typed) => queue(typeFlesh, actor, String(typed)) };
}
