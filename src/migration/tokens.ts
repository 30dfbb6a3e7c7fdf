// Gives the tokens of an older world what new ones start with. A stored `false` may be a choice or only the old
// default, so other signs of a choice are looked for. Only fields that were left as we made them are changed.

import { isOurPicture, isStandIn } from "../helpers/artwork.ts";
import { dispositionOf, isHireling } from "../helpers/hirelings.ts";
import { t } from "../helpers/text.ts";
import type { Plain } from "../rules/plain.ts";
import { saveAll, type Update } from "./batches.ts";
import type { Progress } from "./progress.ts";

/** Matches "Orc 2" and "Orc (2)". */
const ENDS_IN_A_NUMBER = /\d\)?$/;

const isEmpty = (changes: Plain): boolean => Object.keys(changes).length === 0;

/**
 * Art of the GM's own may be drawn from above, and so may be meant to turn. A placed token's rotation shows no choice,
 * since moving sets it, but its prototype's does.
 */
function pictureChanges(token: Pick<TokenDocument, "texture" | "lockRotation">, actor: Actor | null): Plain {
  if (!isOurPicture(token.texture.src)) return {};
  return {
    ...(!token.lockRotation && !actor?.prototypeToken.rotation && { lockRotation: true }),
    ...(actor && !isStandIn(actor.img) && { texture: { src: actor.img } }),
  };
}

/** Every NPC used to start hostile, whichever side it was on. */
const colourChanges = ({ disposition }: Pick<TokenDocument, "disposition">, actor: Actor | null): Plain =>
  actor && isHireling(actor) && disposition === dispositionOf("foes") ? { disposition: dispositionOf("party") } : {};

/** A GM who has linked an NPC, numbered it or asked for adjectives has a way to tell it apart already. */
function wantsNumbers({ type, name, prototypeToken }: Actor): boolean {
  const { actorLink, appendNumber, prependAdjective } = prototypeToken;
  const isNumbered = appendNumber || ENDS_IN_A_NUMBER.test(prototypeToken.name || name);
  return type === "npc" && !actorLink && !isNumbered && !prependAdjective;
}

function prototypeChanges(actor: Actor): Plain {
  const prototypeToken = {
    ...pictureChanges(actor.prototypeToken, actor),
    ...colourChanges(actor.prototypeToken, actor),
    ...(wantsNumbers(actor) && { appendNumber: true }),
  };
  return isEmpty(prototypeToken) ? {} : { prototypeToken };
}

/** Placed tokens keep their names, which macros and old cards may use. */
const placedChanges = (token: TokenDocument): Plain => ({
  ...pictureChanges(token, token.actor),
  ...colourChanges(token, token.actor),
});

/** Returns a line for each actor or scene that could not be saved. */
export async function upgradeTokens(progress: Progress): Promise<string[]> {
  const updates: Update<Actor | TokenDocument>[] = [
    ...game.actors.map((document) => ({ document, changes: prototypeChanges(document) })),
    ...game.scenes.contents.flatMap(({ tokens }) =>
      tokens.map((document) => ({ document, changes: placedChanges(document) })),
    ),
  ];
  const failures = await saveAll(
    updates.filter(({ changes }) => !isEmpty(changes)),
    {},
    progress,
  );
  const lines = [...failures].map(([document, error]) =>
    t("repair.tokensFailed", { name: (document.parent ?? document).name, item: String(error) }),
  );
  return [...new Set(lines)];
}
