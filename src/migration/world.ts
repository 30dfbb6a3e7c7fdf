import escapeHtml from "escape-html";
import pLimit from "p-limit";
import { isCard } from "../commands/cards.ts";
import { isGmWriter } from "../commands/election.ts";
import { FORMAT } from "../data/format.ts";
import { gmIds, unlinkedActors } from "../helpers/lookup.ts";
import { partyStores } from "../helpers/party.ts";
import { actorStateOf } from "../helpers/snapshot.ts";
import { SYSTEM } from "../helpers/system.ts";
import { brief, t, warn } from "../helpers/text.ts";
import { keepUp } from "../hooks/upkeep.ts";
import { fundsOf } from "../rules/gear/money.ts";
import { Progress } from "./progress.ts";
import { describeDocument, ownItemsOf, repairsIn, saveLoaded, type OurDocument } from "./save.ts";
import { upgradeTokens } from "./tokens.ts";

const SETTING = "format";
/** Set once the tokens have had their new defaults, so that a GM who switches one back is not overruled. */
const TOKENS_UPGRADED = "tokensUpgraded";

export function registerFormat(): void {
  game.settings.register(SYSTEM, SETTING, { scope: "world", config: false, type: Number, default: 0 });
  game.settings.register(SYSTEM, TOKENS_UPGRADED, { scope: "world", config: false, type: Boolean, default: false });
}

async function tellGms(lines: string[]): Promise<void> {
  if (lines.length === 0) return;
  await ChatMessage.implementation.create({
    content: [t("repair.heading"), ...lines].map((line) => `<p>${escapeHtml(line)}</p>`).join(""),
    speaker: { alias: t("system") },
    whisper: gmIds(),
  });
}

/** A document is saved before those inside it, and a base actor before its tokens, which inherit from it. */
const STAGES: (() => OurDocument[])[] = [
  () => [...game.items.contents, ...game.actors.contents, ...game.combats.contents, ...game.messages.filter(isCard)],
  () => [
    ...game.actors.contents.flatMap(ownItemsOf),
    ...game.combats.contents.flatMap(({ combatants }) => combatants.contents),
  ],
  unlinkedActors,
  () => unlinkedActors().flatMap(ownItemsOf),
];

/** What the party had put by before treasure gave XP is not treasure. */
async function countStoredCoins(): Promise<void> {
  for (const store of partyStores()) {
    const coinsCounted = fundsOf(actorStateOf(store));
    if (coinsCounted > 0) await store.update({ system: { coinsCounted } });
  }
}

/** Safe to run again. A document that cannot be saved is reported, and leaves the world's format as it was. */
async function sweep(): Promise<"new" | "old"> {
  const format = Number(game.settings.get(SYSTEM, SETTING));
  const isNew = format === 0 && game.actors.size === 0;
  if (format > FORMAT) {
    warn(t("repair.fromTheFuture"));
    return "old";
  }
  const lines: string[] = [];
  let failed = false;
  const progress = new Progress(STAGES.length + 1);
  for (const documents of STAGES) {
    const saved = await saveLoaded(documents(), progress);
    lines.push(...saved.lines);
    failed ||= saved.failed;
  }
  if (!game.settings.get(SYSTEM, TOKENS_UPGRADED)) {
    lines.push(...(await upgradeTokens(progress)));
    await game.settings.set(SYSTEM, TOKENS_UPGRADED, true);
  }
  if (format === 1) await countStoredCoins();
  await tellGms(lines);
  // Base actors come first, so that their tokens inherit what is put right and need no copy of their own.
  await keepUp(game.actors.contents, []);
  await keepUp(unlinkedActors(), game.combats.contents);
  if (format < FORMAT && !failed) await game.settings.set(SYSTEM, SETTING, FORMAT);
  progress.finish();
  return isNew ? "new" : "old";
}

const queue = pLimit(1);

/** Saves every repair and upgrade in the world. Resolves to whether this is the first time that it has been opened. */
export const migrateWorld = (): Promise<"new" | "old"> => queue(async () => (isGmWriter() ? sweep() : "old"));

/** A bad value in an update is refused: repairing it would put a default where a good value stands. */
function allowUpdate(document: OurDocument, changes: { system?: unknown }): boolean {
  const [bad] = repairsIn(changes.system);
  if (bad) warn(t("repair.refused", { name: describeDocument(document), field: bad.path, was: brief(bad.was) }));
  return !bad;
}

function sweepIfRepaired(document: OurDocument): void {
  const created = document instanceof Actor ? [document, ...document.items.contents] : [document];
  if (created.some(({ _source }) => repairsIn(_source.system).length > 0)) void migrateWorld();
}

export function registerRepairs(): void {
  Hooks.on("preUpdateActor", allowUpdate);
  Hooks.on("preUpdateItem", allowUpdate);
  Hooks.on("preUpdateCombat", allowUpdate);
  Hooks.on("preUpdateCombatant", allowUpdate);
  Hooks.on("createCombat", sweepIfRepaired);
  Hooks.on("createCombatant", sweepIfRepaired);
  Hooks.on("createActor", sweepIfRepaired);
  Hooks.on("createItem", sweepIfRepaired);
}
