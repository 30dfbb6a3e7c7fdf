import { mayRecruit } from "../../commands/recruits.ts";
import { openCharacterMaker, rollCharacter } from "../apps/character-maker.ts";
import { openHazard } from "../apps/hazard-window.ts";
import { openImporter } from "../importer/importer.ts";
import { openParty } from "../apps/party-window.ts";
import { bindActions, type Actions } from "../ui/actions.ts";
import { renderElement } from "../ui/templates.ts";

const ACTIONS = {
  openParty,
  openHazard,
  openImporter,
  openCharacterMaker,
  async rollCharacter() {
    await rollCharacter();
  },
} satisfies Actions;

/** Puts our windows within reach at the top of the Actors tab. */
export async function addDirectoryButtons(directory: HTMLElement): Promise<void> {
  const context = { isGM: game.user.isGM, mayImport: game.user.can("ACTOR_CREATE"), mayRecruit: mayRecruit(game.user) };
  const buttons = await renderElement("sidebar/actor-directory", context, "nb-directory");
  bindActions(buttons, ACTIONS);
  directory.querySelector(".nb-directory")?.remove();
  directory.querySelector(".directory-header, :scope > header")?.append(buttons);
}
