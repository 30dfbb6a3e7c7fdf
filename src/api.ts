// `game.system.api`. Whatever is here must keep working in every later version: docs/api.md is its contract.

import * as v from "valibot";
import { attackNow, openAttack } from "./applications/apps/attack-dialog.ts";
import { openCharacterMaker, rollCharacter } from "./applications/apps/character-maker.ts";
import { openForecast } from "./applications/apps/forecast-window.ts";
import { openHazard } from "./applications/apps/hazard-window.ts";
import { openImporter } from "./applications/importer/importer.ts";
import { passTime } from "./applications/apps/party-clock.ts";
import { openParty } from "./applications/apps/party-window.ts";
import { openSpoils } from "./applications/apps/spoils-window.ts";
import { openRules } from "./applications/chat/welcome.ts";
import { usePower } from "./applications/shared/powers.ts";
import { act } from "./commands/act.ts";
import { undo } from "./commands/corrections.ts";
import { thisRoundOf } from "./commands/this-round.ts";
import { runForecast, type ForecastOptions } from "./helpers/forecasts.ts";
import { createCreatures, describeNote, existenceTest, importWord } from "./helpers/imports.ts";
import { actorAt } from "./helpers/lookup.ts";
import { isKnown, maySeeDefense, subjectOf } from "./helpers/privacy.ts";
import { actorsAt, gameStateFor } from "./helpers/snapshot.ts";
import { stateAround } from "./helpers/targets.ts";
import { t, warn } from "./helpers/text.ts";
import { ARMOUR_SCALES, importText, summaryOf, type Imported } from "./import/index.ts";
import { SPANS } from "./rules/body/time.ts";
import { Command, peopleIn, type CommandInput } from "./rules/commands.ts";
import type { Tally } from "./rules/forecast.ts";
import { oddsOf, type Odds } from "./rules/odds.ts";
import { usablesOf, whyNotReady } from "./rules/powers/uses.ts";
import { booleanField, LONGEST_NAME, schemaField, shortStringField, withDefaults } from "./rules/state/fields.ts";

const WINDOWS = {
  party: openParty,
  import: openImporter,
  character: openCharacterMaker,
  forecast: openForecast,
  spoils: openSpoils,
  hazard: openHazard,
  rules: openRules,
};
const GM_WINDOWS = ["import", "forecast", "spoils", "hazard"];

const AttackOptions = schemaField({ weapon: v.optional(v.string()), sneak: booleanField(), now: booleanField() });
const TimeOptions = schemaField({ count: v.optional(v.number()), untilHealed: booleanField() });
const ImportOptions = schemaField({
  scale: v.optional(v.picklist(ARMOUR_SCALES)),
  folder: shortStringField(LONGEST_NAME),
  skipExisting: booleanField(),
});

const readText = (text: unknown, options: unknown): Imported =>
  importText(withDefaults(v.string(), text), withDefaults(ImportOptions, options));

const peopleNamedIn = (commands: unknown): string[] =>
  [commands].flat().flatMap((input) => {
    const command = v.safeParse(Command, input);
    return command.success ? peopleIn(command.output) : [];
  });

/** The id of a power that is given by its id or its name. Of several with one name, it is one that is ready. */
function usableId(who: string, item: string): string {
  const now = stateAround(who);
  if (!now) return item;
  const named = usablesOf(now.person).filter(({ id, name }) => id === item || name === item);
  return (named.find((each) => !whyNotReady(now.world, now.person, each)) ?? named[0])?.id ?? item;
}

export const api = Object.freeze({
  act(
    commands: CommandInput | CommandInput[],
    { anyway, fight, thisRound }: { anyway?: boolean; fight?: string; thisRound?: boolean } = {},
  ): Promise<boolean> {
    const people = peopleNamedIn(commands);
    // A command that names nobody is about the encounter in the tracker.
    const inView = people.length === 0 ? game.combat?.uuid : undefined;
    return act(commands, { anyway, fight: fight ?? inView, ...(thisRound && thisRoundOf(people)) });
  },

  undo: (): Promise<boolean> => undo(),

  async attack(who: string, options?: unknown): Promise<void> {
    const { now, ...choices } = withDefaults(AttackOptions, options);
    const actor = actorAt(who);
    if (!actor) warn(t("refusal.nobody"));
    else if (!actor.isOwner) warn(t("refusal.notYours"));
    else if (choices.weapon && !actor.items.has(choices.weapon)) warn(t("refusal.noSuchItem", { who: actor.name }));
    else await (now ? attackNow : openAttack)(who, choices);
  },

  use: (who: string, item: string): Promise<boolean> => usePower(who, usableId(who, item), thisRoundOf([who])),

  odds(input: unknown): Odds | undefined {
    const command = withDefaults(Command, input);
    const world = gameStateFor(actorsAt(peopleIn(command)));
    const known = peopleIn(command).every((id) => {
      const person = world.people.get(id);
      return person && isKnown(id) && maySeeDefense(subjectOf(person));
    });
    return known ? oddsOf(world, command) : undefined;
  },

  async forecast(options: ForecastOptions = {}): Promise<Tally | undefined> {
    if (!game.user.isGM || !game.combat) throw new Error(t(game.user.isGM ? "forecast.oneSided" : "refusal.gmOnly"));
    return runForecast(game.combat, options);
  },

  readCreatures(text: string, options?: unknown): object {
    const { creatures, problems } = readText(text, options);
    return {
      creatures: creatures.map((creature) => summaryOf(creature, importWord, describeNote)),
      problems: problems.map(describeNote),
    };
  },

  async importCreatures(text: string, options?: unknown): Promise<{ actors: Actor[]; problems: string[] }> {
    const { creatures, problems } = readText(text, options);
    const { folder, skipExisting } = withDefaults(ImportOptions, options);
    const exists = existenceTest();
    const wanted = creatures
      .map((creature) => ({ creature, read: creature }))
      .filter((each) => !skipExisting || !exists(each));
    return { actors: await createCreatures(wanted, folder.trim()), problems: problems.map(describeNote) };
  },

  rollCharacter,

  passTime: (span: unknown, options?: unknown): Promise<boolean> =>
    passTime(withDefaults(v.picklist(SPANS), span), withDefaults(TimeOptions, options)),

  async open(name: string): Promise<void> {
    const open = Object.entries(WINDOWS).find(([known]) => known === name)?.[1];
    if (!open) throw new Error(t("notice.noSuchWindow", { name, known: Object.keys(WINDOWS).join(", ") }));
    if (GM_WINDOWS.includes(name) && !game.user.isGM) warn(t("refusal.gmOnly"));
    else await open();
  },
});
