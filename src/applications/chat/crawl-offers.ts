// The GM's buttons on the cards of a wandering check and of a fight's end.

import { once } from "../../commands/act.ts";
import { gmCards } from "../../commands/card-log.ts";
import { cardOf, isGmCard } from "../../commands/cards.ts";
import { addToEncounter, canFight, createEncounter } from "../../helpers/encounter.ts";
import { spoilsOn } from "../../helpers/spoils.ts";
import { partyTokensOn, placeWanderers, wanderersOn, type Wandering } from "../../helpers/wanderers.ts";
import { fromStored } from "../../rules/events.ts";
import type { Surprise } from "../../rules/state/combat.ts";
import { openSpoils } from "../apps/spoils-window.ts";
import { beginWithSurprise } from "../apps/surprise-dialog.ts";
import type { Actions } from "../ui/actions.ts";
import { dataOf } from "../ui/dom.ts";

export interface CrawlOffers {
  mayPlace: boolean;
  mayFight: boolean;
  hasSpoils: boolean;
}

/** In cards. One that is further back has been left behind by play. */
const OFFER_LASTS = 50;

function wanderingOn(message: ChatMessage): (Wandering & { surprise: Surprise }) | undefined {
  const events = fromStored(cardOf(message).events);
  const wandered = events.find((event) => event.type === "wandered");
  const groups = events.filter((event) => event.type === "wanderers").filter(({ actor }) => actor);
  const surprise = events.find((event) => event.type === "surprise")?.side ?? "none";
  return wandered && groups.length > 0 ? { card: message.id ?? "", feet: wandered.feet, groups, surprise } : undefined;
}

/** Not while another fight is on, when this would be asked again after every blow. */
function hasSpoils(): boolean {
  if (game.combat?.started) return false;
  const { fallen, hoards } = spoilsOn(canvas.scene);
  return hoards.length > 0 || fallen.some(({ xp }) => xp > 0);
}

export function crawlOffersOn(message: ChatMessage): CrawlOffers | undefined {
  const { events, status, serial } = cardOf(message);
  const tells = (wanted: string): boolean => events.some(({ type }) => type === wanted);
  const isFresh = gmCards().ageOf(serial) <= OFFER_LASTS && (status === "applied" || status === "told");
  if (!game.user.isGM || !isGmCard(message) || !isFresh) return undefined;
  if (tells("fightEnded")) return { mayPlace: false, mayFight: false, hasSpoils: hasSpoils() };
  const wandering = tells("wandered") && wanderingOn(message);
  if (!wandering) return undefined;
  const placed = wanderersOn(canvas.scene, wandering.card);
  const mayFight = placed.every((token) => canFight(token) && !token.combatant);
  return { mayPlace: placed.length === 0, mayFight, hasSpoils: false };
}

async function show(tokens: readonly TokenDocument[]): Promise<void> {
  canvas.tokens?.releaseAll();
  for (const token of tokens) token.object?.control({ releaseOthers: false });
  const [first] = tokens;
  if (first) await canvas.animatePan(first.getCenterPoint());
}

/** If a fight is under way on the scene, they join it. */
async function fight(tokens: readonly TokenDocument[], surprise: Surprise): Promise<void> {
  const { scene } = canvas;
  if (!scene || tokens.length === 0 || tokens.some(({ combatant }) => combatant)) return;
  await scene.updateEmbeddedDocuments(
    "Token",
    tokens.map(({ id }) => ({ _id: id, hidden: false })),
  );
  if (game.combat?.started) return addToEncounter(game.combat, tokens);
  const combat = await createEncounter(scene, [...partyTokensOn(scene), ...tokens]);
  if (combat) await beginWithSurprise(combat, surprise);
}

/** Both buttons place the tokens first, and a click on one while the other is at work does nothing. */
async function withWanderers(
  button: HTMLElement,
  next: (tokens: TokenDocument[], surprise: Surprise) => Promise<void>,
): Promise<void> {
  const message = game.messages.get(dataOf(button, "card-id") ?? "");
  const wandering = message && wanderingOn(message);
  if (!wandering) return;
  await once(["wanderers", wandering.card], async () => {
    await next(await placeWanderers(wandering), wandering.surprise);
    return true;
  });
}

export const CRAWL_ACTIONS = {
  openSpoils,

  async placeWanderers(_event, target) {
    await withWanderers(target, async (tokens) => void show(tokens));
  },

  async fightWanderers(_event, target) {
    await withWanderers(target, fight);
  },
} satisfies Actions;
