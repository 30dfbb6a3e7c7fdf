import { t } from "../foundry/text.ts";
import { button, type Button } from "./kit/controls.ts";
import { drawApart } from "./kit/surface.ts";
import { openParty } from "./party/party-window.ts";

const directoryButtons = (): Button[] => [button("party", t("party.title"), openParty)];

/** Puts our windows within reach at the top of the Actors tab. */
export async function addDirectoryButtons(directory: HTMLElement): Promise<void> {
  const root = await drawApart("toolbar", { buttons: directoryButtons() }, "nb-directory");
  directory.querySelector(".nb-directory")?.remove();
  directory.querySelector(".directory-header")?.append(root);
}
