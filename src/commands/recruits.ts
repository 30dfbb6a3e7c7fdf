// Players may not create actors in a new Foundry world, so the writer makes theirs for them.

import pLimit from "p-limit";
import * as v from "valibot";
import { itemDocument } from "../engine/patches.ts";
import { malformed, refusal, type Reply } from "../engine/request.ts";
import { fromPack } from "../helpers/lookup.ts";
import { portraitForClass } from "../helpers/portraits.ts";
import { tableSettings } from "../helpers/settings.ts";
import { snapshot, storedItem } from "../helpers/snapshot.ts";
import { t } from "../helpers/text.ts";
import { classNamed } from "../rules/career/classes.ts";
import { createCharacter, kitSlugs, Recruit } from "../rules/career/recruit.ts";
import { CharacterData } from "../rules/state/actor.ts";
import { buildItem, buildSpell, type StoredItem } from "../rules/state/build.ts";
import { withDefaults } from "../rules/state/fields.ts";
import { withDice } from "./dice.ts";
import { itemCreateData } from "./writes.ts";

/** Matches "AIVeQZaWDYCasnKC". */
const DOCUMENT_ID = /^[a-z0-9]{16}$/i;

/** The request's id becomes the actor's, so a repeated request creates no second actor. */
const RecruitRequest = v.object({ id: v.pipe(v.string(), v.regex(DOCUMENT_ID)), recruit: Recruit });
export type RecruitRequest = v.InferOutput<typeof RecruitRequest>;

export const mayRecruit = (user: User): boolean => user.can("ACTOR_CREATE") || tableSettings().playersRecruit;

/** Items from one of our compendia, by slug, as the rules see them. */
async function listOf<Built>(
  pack: string,
  slugs: readonly string[],
  build: (stored: StoredItem) => Built | undefined,
): Promise<Map<string, Built>> {
  const items = new Map<string, Built>();
  for (const [slug, document] of await fromPack(pack, slugs)) {
    const item = document instanceof Item && build(storedItem(document));
    if (item) items.set(slug, item);
  }
  return items;
}

async function create({ id, recruit }: RecruitRequest, user: User): Promise<Reply> {
  if (game.actors.has(id)) return { kind: "done" };
  const [wares, spells] = await Promise.all([
    listOf("equipment", kitSlugs(), buildItem),
    listOf("spells", classNamed(recruit.class).startingSpells, buildSpell),
  ]);
  const world = { ...snapshot([], undefined), wares };
  const person = await withDice((dice) =>
    createCharacter({ world, dice, newId: () => "", anyway: false, events: [], pendingRolls: [] }, recruit, spells),
  );
  const data: Actor.CreateData = {
    _id: id,
    name: recruit.name.trim(),
    type: "character",
    img: portraitForClass(recruit.class),
    system: withDefaults(CharacterData, { ...person, languages: t("recruit.language") }),
    items: [...person.items, ...person.spells].map((item) =>
      itemCreateData({ ...itemDocument(item), _id: foundry.utils.randomID() }),
    ),
    ownership: { [user.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
  };
  return (await Actor.implementation.create(data, { keepId: true })) ? { kind: "done" } : refusal("vetoed");
}

/** One at a time, so that a repeated request finds the actor that the first one made. */
const queue = pLimit(1);

export function createRecruit(request: unknown, user: User): Promise<Reply> {
  const parsed = v.safeParse(RecruitRequest, request);
  if (!parsed.success) return Promise.resolve(malformed(parsed.issues));
  if (!mayRecruit(user)) return Promise.resolve(refusal("mayNotRecruit"));
  if (!game.user.can("ACTOR_CREATE")) return Promise.resolve(refusal("needsGm"));
  return queue(create, parsed.output, user).catch((error) => refusal("failed", String(error)));
}
