import { showInSettingsForm } from "../../helpers/settings-form.ts";
import { applySettings, ruleSettings } from "../../helpers/settings.ts";
import { templatePath } from "../../helpers/system.ts";
import { isSame } from "../../rules/plain.ts";
import { PRESETS } from "../../rules/state/settings.ts";
import { NotchedWindow } from "../api/window.ts";
import type { Actions } from "../ui/actions.ts";

/** For `partials/presets.hbs`. */
export interface PresetsContext {
  presets: { id: string; chosen: boolean }[];
}

export const presetsContext = (): PresetsContext => ({
  presets: Object.entries(PRESETS).map(([id, settings]) => ({
    id,
    chosen: isSame({ ...ruleSettings(), ...settings }, ruleSettings()),
  })),
});

export const PRESET_ACTIONS = {
  async applyPreset(_event, target) {
    const [, settings] = Object.entries(PRESETS).find(([id]) => id === target.dataset["preset"]) ?? [];
    if (!settings) return;
    // All of it, and at once: the preset overrules an unsaved edit, and Save Changes may come before the last write.
    showInSettingsForm(settings);
    await applySettings(settings);
  },
} satisfies Actions;

/** Opened from the game settings. */
export class PresetMenu extends NotchedWindow<PresetsContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-presets"],
    window: { title: "NB.preset.title" },
    actions: { ...PRESET_ACTIONS },
  };

  static override PARTS = { presets: { template: templatePath("apps/presets") } };

  protected override async _prepareContext(): Promise<PresetsContext> {
    return presetsContext();
  }
}
