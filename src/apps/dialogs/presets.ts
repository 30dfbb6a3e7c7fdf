import { applySettings, ruleSettings } from "../../foundry/settings.ts";
import { t } from "../../foundry/text.ts";
import { isSame } from "../../rules/plain.ts";
import { PRESETS } from "../../rules/state/settings.ts";
import { button, type Button } from "../kit/controls.ts";
import { Panel } from "../kit/panel.ts";

export const presetButtons = (): Button[] =>
  Object.entries(PRESETS).map(([name, settings]) =>
    button(`preset-${name}`, t(`preset.${name}`), () => applySettings(settings), {
      note: t(`preset.${name}Hint`),
      tone: isSame(settings, ruleSettings()) ? "chosen" : undefined,
    }),
  );

/** Opened from the game settings, which make their own instance. */
export class PresetMenu extends Panel {
  constructor() {
    super({
      name: "presets",
      title: t("preset.title"),
      view: () => ({ lines: [t("preset.hint")], choices: presetButtons() }),
    });
  }
}
