import { attackNow, openAttack } from "../applications/apps/attack-dialog.ts";
import { promptBar } from "../applications/apps/prompt-bar.ts";
import { NotchedTracker } from "../applications/sidebar/combat-tracker.ts";
import { showTracker } from "../applications/sidebar/layout.ts";
import { undo } from "../commands/corrections.ts";
import { selectedActors } from "../helpers/lookup.ts";
import { SYSTEM } from "../helpers/system.ts";
import { t, warn } from "../helpers/text.ts";

/** The selected token, else whoever's turn it is if that is this user's, else their own character. */
function attackWith(how: (who: string) => unknown): void {
  const actor = [...selectedActors(), game.combat?.combatant?.actor, game.user.character].find((each) => each?.isOwner);
  if (actor) how(actor.uuid);
  else warn(t("notice.selectFirst"));
}

/** Takes the keyboard to whatever wants doing next in the fight. */
async function focusFight(): Promise<void> {
  if (promptBar.rendered) return promptBar.element.querySelector("button")?.focus();
  const tracker = await showTracker();
  if (tracker instanceof NotchedTracker) tracker.focusNext();
}

export function registerKeybindings(): void {
  const { SHIFT, ALT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  const bind = (action: string, key: string, modifiers: (typeof SHIFT | typeof ALT)[], run: () => unknown): void =>
    game.keybindings.register(SYSTEM, action, {
      name: `NB.keys.${action}`,
      editable: [{ key, modifiers }],
      restricted: action === "undo",
      onDown() {
        run();
        return true;
      },
    });
  bind("attack", "KeyK", [], () => attackWith(openAttack));
  bind("attackNow", "KeyK", [SHIFT], () => attackWith(attackNow));
  bind("focusFight", "KeyJ", [], focusFight);
  bind("undo", "KeyZ", [ALT], () => undo());
}
