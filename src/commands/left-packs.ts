// A pack that is left behind is an actor of its own, with a token where it fell. The rules create it and delete it.

import * as v from "valibot";
import type { Patch } from "../engine/patches.ts";
import { actorAt, tokenOf, tokensOf } from "../helpers/lookup.ts";
import { nameOf } from "../helpers/names.ts";
import { isHidden } from "../helpers/privacy.ts";
import { Spot, spotOf, tokenAt } from "../helpers/spots.ts";
import { assetPath, SYSTEM } from "../helpers/system.ts";
import { t } from "../helpers/text.ts";
import { isPlain, valueAt, type Plain } from "../rules/plain.ts";
import { writersOptions } from "./election.ts";

/** Notes where someone stands as they drop their pack, since they may have run far before it is left. */
export async function notePackFell(owner: Actor): Promise<void> {
  const token = tokenOf(owner);
  await owner.update({ flags: { [SYSTEM]: { packFellAt: token ? spotOf(token) : null } } });
}

function whereItFell(actor: Actor | undefined): Spot | undefined {
  const spot = actor?.getFlag(SYSTEM, "packFellAt");
  return v.is(Spot, spot) && game.scenes.has(spot.scene) ? spot : undefined;
}

/** With no token to find it by, players find it in the Actors tab. */
function looksOf(owner: Actor | undefined): Plain {
  const token = owner && tokenOf(owner);
  const spot = whereItFell(owner) ?? (token && spotOf(token));
  return {
    name: t("loot.packOf", { who: owner && !isHidden(owner.uuid) ? nameOf(owner) : t("someone") }),
    img: assetPath("icons/knapsack.svg"),
    flags: { [SYSTEM]: { packFellAt: spot ?? null } },
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS[spot ? "NONE" : "LIMITED"] },
  };
}

async function create(id: string, source: Plain): Promise<void> {
  const looks = looksOf(actorAt(String(valueAt(source, "system.packOf"))));
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Foundry validates the engine's plain data.
  const data = { ...looks, ...structuredClone(source), _id: id } as Plain & Actor.CreateData;
  const pack = await Actor.implementation.create(data, { keepId: true, ...writersOptions() });
  const spot = whereItFell(pack);
  if (!pack || !spot) return;
  const token = { ...(await tokenAt(pack, spot)), sort: -1 };
  // The pack stands even if its token cannot be placed.
  await game.scenes.get(spot.scene)?.createEmbeddedDocuments("Token", [token]).catch(console.error);
}

async function remove(pack: Actor): Promise<void> {
  const tokens = tokensOf(pack);
  if (await pack.delete(writersOptions())) await Promise.all(tokens.map((token) => token.delete()));
}

export async function writeLeftPack({ doc, after }: Patch): Promise<void> {
  const pack = actorAt(doc);
  if (isPlain(after)) await create(doc.slice("Actor.".length), after);
  else if (pack) await remove(pack);
}
