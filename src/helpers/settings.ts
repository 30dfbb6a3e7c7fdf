import type * as v from "valibot";
import { describe, type Description } from "../rules/state/describe.ts";
import { withDefaults, booleanField, schemaField, type Field } from "../rules/state/fields.ts";
import { read } from "../rules/state/repair.ts";
import { PARTY_FIELDS, SETTING_FIELDS, Settings } from "../rules/state/settings.ts";
import { remembered } from "./read-once.ts";
import { showInSettingsForm } from "./settings-form.ts";
import { SYSTEM } from "./system.ts";

/** What players may see and do. The rules know nothing of these. */
const TABLE_FIELDS = { hideDefense: booleanField(), hideCountdown: booleanField(), playersRecruit: booleanField(true) };
const TableSettings = schemaField(TABLE_FIELDS);

const storedValues = remembered((fields: Field) =>
  Object.fromEntries(Object.keys(describe(fields).entries ?? {}).map((key) => [key, game.settings.get(SYSTEM, key)])),
);

export const ruleSettings = (): Settings => read(Settings, storedValues(Settings));
export const tableSettings = (): v.InferOutput<typeof TableSettings> =>
  read(TableSettings, storedValues(TableSettings));

/** Whether this user wants the tracker and the chat brought up for a fight. */
export const showsFight = (): boolean => game.settings.get(SYSTEM, "showFight") === true;

const TURNS_OUT = "turnsOut";

export const turnsOut = (): number => Number(game.settings.get(SYSTEM, TURNS_OUT));

export async function saveTurnsOut(turns: number): Promise<void> {
  await game.settings.set(SYSTEM, TURNS_OUT, turns);
}

export async function applySettings(settings: Partial<Settings>): Promise<void> {
  for (const [key, value] of Object.entries(settings)) {
    if (game.settings.get(SYSTEM, key) !== value) await game.settings.set(SYSTEM, key, value);
  }
}

function controlFor(key: string, { options, kind, min, max }: Description): object {
  if (options)
    return { type: String, choices: Object.fromEntries(options.map((value) => [value, `NB.setting.${key}.${value}`])) };
  return kind === "number" ? { type: Number, range: { min, max, step: 1 } } : { type: Boolean };
}

export function registerSettings(onChange: () => void, onPartyChange: () => void): void {
  const unlisted = { scope: "world", config: false, onChange: onPartyChange } as const;
  game.settings.register(SYSTEM, TURNS_OUT, { ...unlisted, type: Number, default: 0 });
  for (const key of Object.keys(PARTY_FIELDS))
    game.settings.register(SYSTEM, key, { ...unlisted, type: String, default: "" });
  for (const [key, field] of Object.entries({ ...SETTING_FIELDS, ...TABLE_FIELDS })) {
    game.settings.register(SYSTEM, key, {
      name: `NB.setting.${key}.name`,
      hint: `NB.setting.${key}.hint`,
      scope: "world",
      config: true,
      default: withDefaults<string | number | boolean>(field),
      onChange: (value: unknown) => {
        showInSettingsForm({ [key]: value });
        onChange();
      },
      ...controlFor(key, describe(field)),
    });
  }
  game.settings.register(SYSTEM, "showFight", {
    name: "NB.setting.showFight.name",
    hint: "NB.setting.showFight.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
}
