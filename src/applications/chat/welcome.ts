import escapeHtml from "escape-html";
import { fromPack, gmIds } from "../../helpers/lookup.ts";
import { setUpScene, type ReadySceneKey } from "../../helpers/ready-scenes.ts";
import { t } from "../../helpers/text.ts";
import { openSheet } from "../api/document-sheet-mixin.ts";
import { PRESET_ACTIONS, presetsContext } from "../apps/presets.ts";
import { showTracker } from "../sidebar/layout.ts";
import { bindActions, type Actions } from "../ui/actions.ts";
import { findEverywhere } from "../ui/dom.ts";
import { morph } from "../ui/morph.ts";
import { renderElement } from "../ui/templates.ts";

export async function postWelcome(): Promise<void> {
  await ChatMessage.implementation.create({
    type: "welcome",
    content: `<p>${escapeHtml(t("welcome.text"))}</p>`,
    speaker: { alias: t("system") },
    whisper: gmIds(),
  });
}

export async function openRules(): Promise<void> {
  const journal = (await fromPack("rules", ["rules"])).get("rules");
  if (journal instanceof JournalEntry) openSheet(journal);
}

async function openScene(key: ReadySceneKey): Promise<void> {
  await setUpScene(key);
  await showTracker();
}

const WELCOME_ACTIONS = {
  openRules,
  setUpBrawl: () => openScene("brawl"),
  setUpDawn: () => openScene("dawn"),
} satisfies Actions;

export async function renderWelcome(): Promise<HTMLElement> {
  const element = await renderElement("chat/welcome", presetsContext(), "nb-welcome");
  bindActions(element, { ...PRESET_ACTIONS, ...WELCOME_ACTIONS });
  return element;
}

/** Keeps the chosen rule set marked after a change of settings. */
export async function refreshWelcome(): Promise<void> {
  for (const shown of findEverywhere(".nb-welcome")) morph(shown, await renderWelcome());
}
