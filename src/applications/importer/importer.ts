import * as v from "valibot";
import { createCreatures, describeNote, existenceTest } from "../../helpers/imports.ts";
import { templatePath } from "../../helpers/system.ts";
import { inform, t, warn, type Option } from "../../helpers/text.ts";
import { decodeText } from "../../import/decode.ts";
import { Draft, type Row } from "../../import/draft.ts";
import { ROUNDS_OF_MOVEMENT } from "../../import/fields/speed.ts";
import { ARMOUR_SCALES, isNotText, LARGEST_INPUT, type Creature, type CreaturePower } from "../../import/index.ts";
import { clamp, sumOf } from "../../rules/plain.ts";
import { schemaAt } from "../../rules/state/describe.ts";
import { LONGEST_NAME, shortStringField, type Field } from "../../rules/state/fields.ts";
import { FormWindow } from "../api/window.ts";
import { closestTo, dataOf } from "../ui/dom.ts";
import { releaseField, type FormField } from "../ui/fields.ts";
import { changesFrom, CORRECTING_ACTIONS, CreatureFields, NEW_POWER, placeOf, Scale } from "./correcting.ts";
import { creatureContext, type CreatureContext } from "./creature-context.ts";
import { CreaturePowerWindow } from "./creature-power-window.ts";

const CREATURES_TO_A_PAGE = 50;
const MOST_PROBLEMS = 300;
const TYPING_PAUSE_MS = 150;

const Choices = v.object({
  pasted: v.string(),
  /** Until the GM names one, several creatures go in the usual folder, and one goes in none. */
  folder: v.nullable(shortStringField(LONGEST_NAME)),
  skipsExisting: v.boolean(),
  onlyDoubtful: v.boolean(),
});
type Choices = v.InferOutput<typeof Choices>;

const Fields = v.object({ ...Choices.entries, creatures: v.array(CreatureFields), allScales: Scale });

interface ImportContext extends Choices {
  problems: string[];
  problemCount: number;
  scales: Option[];
  /** With several creatures, the scale shown in the field that sets them all. */
  commonScale?: Creature["scale"];
  creatures: CreatureContext[];
  counts: { read: number; doubtful: number; existing: number; perRound: number; chosen: number };
  pages?: { from: number; to: number; all: number; isFirst: boolean; isLast: boolean };
  isCreating: boolean;
  isGM: boolean;
}

const isDoubtful = ({ creature }: Row): boolean => creature.guesses.some(({ isDoubt }) => isDoubt);
const mayBePerRound = ({ creature }: Row): boolean => creature.guesses.some(({ key }) => key === "perRound");

/** Previews pasted stat blocks and exported actors, takes corrections, and creates them. */
class Importer extends FormWindow<ImportContext, Choices> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-import"],
    window: { title: "NB.import.title" },
    position: { width: 820 },
    actions: {
      ...Object.fromEntries(Object.keys(CORRECTING_ACTIONS).map((name) => [name, Importer.#correct])),
      toggleEditor: Importer.#toggleEditor,
      editPower: Importer.#editPower,
      revert: Importer.#revert,
      tripleSpeeds: Importer.#tripleSpeeds,
      turnPage: Importer.#turnPage,
    },
  };

  static override PARTS = { form: { template: templatePath("apps/import") } };

  protected readonly schema = Choices;
  protected choices: Choices = { pasted: "", folder: null, skipsExisting: true, onlyDoubtful: false };
  readonly #draft = new Draft();
  #page = 0;
  /** The index of the creature whose fields are open. */
  #open: number | undefined;
  #isCreating = false;

  get #folder(): string {
    return this.choices.folder?.trim() ?? (this.#draft.rows.length > 1 ? t("import.folder") : "");
  }

  #rowOf(target: HTMLElement): Row | undefined {
    return this.#draft.rows[Number(dataOf(target, "index"))];
  }

  #toBeCreated(): Row[] {
    const exists = existenceTest();
    return this.#draft.rows.filter((row) => !row.changes.isLeftOut && !(this.choices.skipsExisting && exists(row)));
  }

  protected override _schemaOf(name: string): Field {
    return schemaAt(Fields, name) ?? v.unknown();
  }

  protected override _choose(name: string, value: unknown): void {
    const [key, index, ...path] = name.split(".");
    const row = key === "creatures" && this.#draft.rows[Number(index)];
    if (row) {
      this.#draft.correct(row.index, changesFrom(row.creature, path, value));
      for (const field of this.element.querySelectorAll<FormField>(`[name="${name}"]`)) releaseField(field);
    } else if (key === "allScales") {
      for (const each of this.#draft.rows) this.#draft.correct(each.index, { scale: v.parse(Scale, value) });
    } else if (key !== "pasted") super._choose(name, value);
    else if (value !== this.choices.pasted) {
      super._choose(name, value);
      this.#draft.setText(this.choices.pasted);
      this.#open = undefined;
    }
  }

  protected override async _prepareContext(): Promise<ImportContext> {
    const { rows, problems } = this.#draft;
    const { skipsExisting, onlyDoubtful } = this.choices;
    const exists = existenceTest();
    // A creature stays in view while its last doubt is being put right.
    const listed = onlyDoubtful ? rows.filter((row) => isDoubtful(row) || row.index === this.#open) : rows;
    const lastPage = Math.max(0, Math.ceil(listed.length / CREATURES_TO_A_PAGE) - 1);
    this.#page = clamp(this.#page, 0, lastPage);
    const from = this.#page * CREATURES_TO_A_PAGE;
    const shown = listed.slice(from, from + CREATURES_TO_A_PAGE);
    const pages = { from: from + 1, to: from + shown.length, all: listed.length };
    return {
      ...this.choices,
      folder: this.#folder,
      problems: problems.slice(0, MOST_PROBLEMS).map(describeNote),
      problemCount: problems.length,
      scales: ARMOUR_SCALES.map((value) => ({ value, label: t(`import.scale.${value}`) })),
      commonScale: rows.length > 1 ? rows[0]?.creature.scale : undefined,
      creatures: shown.map((row) => creatureContext(row, skipsExisting && exists(row), row.index === this.#open)),
      counts: {
        read: rows.length,
        doubtful: rows.filter(isDoubtful).length,
        existing: rows.filter(exists).length,
        perRound: rows.filter(mayBePerRound).length,
        chosen: this.#toBeCreated().length,
      },
      pages: lastPage > 0 ? { ...pages, isFirst: this.#page === 0, isLast: this.#page === lastPage } : undefined,
      isCreating: this.#isCreating,
      isGM: game.user.isGM,
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const preview = foundry.utils.debounce((field: HTMLTextAreaElement) => {
      if (!field.isConnected) return;
      releaseField(field);
      this._choose(field.name, field.value);
      void this.render();
    }, TYPING_PAUSE_MS);
    this.element.addEventListener("input", (event) => {
      const text = closestTo<HTMLTextAreaElement>(event, "textarea");
      if (text) preview(text);
    });
    this.element.addEventListener("change", (event) => {
      const files = closestTo<HTMLInputElement>(event, "input[type=file]")?.files;
      if (files) void this.#addFiles([...files]);
    });
    // Enter ends a correction. It must not create the whole page.
    this.element.addEventListener("keydown", (event) => {
      const field = event.key === "Enter" && closestTo(event, ".nb-creature input");
      if (!field) return;
      event.preventDefault();
      field.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }

  async #addFiles(files: File[]): Promise<void> {
    // UTF-16 takes two bytes for a character.
    if (sumOf(files, ({ size }) => size) > 2 * LARGEST_INPUT) {
      return warn(t("import.note.tooLarge", { limit: LARGEST_INPUT }));
    }
    const texts = await Promise.all(files.map(async (file) => decodeText(new Uint8Array(await file.arrayBuffer()))));
    if (texts.some(isNotText)) return warn(t("import.note.notText"));
    this._choose("pasted", [this.choices.pasted, ...texts].join("\n\n").trim());
    await this.render();
  }

  static async #correct(this: Importer, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const row = this.#rowOf(target);
    const change = CORRECTING_ACTIONS[target.dataset["action"] ?? ""];
    if (row && change) this.#draft.correct(row.index, change(row.creature, target));
    await this.render();
  }

  static async #toggleEditor(this: Importer, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const index = this.#rowOf(target)?.index;
    this.#open = this.#open === index ? undefined : index;
    // A refused value must not be left behind in the next creature's field.
    for (const field of this.element.querySelectorAll<FormField>(".nb-creature input")) releaseField(field);
    await this.render();
  }

  /** With no power at the button's place, a new one is added. */
  static async #editPower(this: Importer, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const row = this.#rowOf(target);
    if (!row) return;
    const place = placeOf(target);
    const follow = this.#draft.follower(row.index);
    const save = (edited: CreaturePower): void => {
      const now = follow();
      if (!now) return;
      const { powers } = now.creature;
      const { attacks, isFeature } = powers[place] ?? edited;
      this.#draft.correct(now.index, { powers: powers.toSpliced(place, 1, { ...edited, attacks, isFeature }) });
      void this.render();
    };
    await new CreaturePowerWindow(row.creature.name, row.creature.powers[place] ?? NEW_POWER, save).render({
      force: true,
    });
  }

  static async #revert(this: Importer, _event: MouseEvent, target: HTMLElement): Promise<void> {
    this.#draft.revert(Number(dataOf(target, "index")));
    await this.render();
  }

  static async #tripleSpeeds(this: Importer): Promise<void> {
    for (const { index, creature } of this.#draft.rows.filter(mayBePerRound)) {
      this.#draft.correct(index, { speed: Math.min(999, creature.speed * ROUNDS_OF_MOVEMENT) });
    }
    await this.render();
  }

  static async #turnPage(this: Importer, _event: MouseEvent, target: HTMLElement): Promise<void> {
    this.#page += Number(target.dataset["by"]);
    await this.render();
    this.element.querySelector(".nb-creature")?.scrollIntoView({ block: "start" });
  }

  /** The window stays open on the text if any of it could not be read, or could not be created. */
  protected async _submitChoices(): Promise<boolean> {
    const rows = this.#toBeCreated();
    if (rows.length === 0 || this.#isCreating) return false;
    this.#isCreating = true;
    void this.render();
    let isDone = false;
    try {
      inform(t("import.done", { amount: (await createCreatures(rows, this.#folder)).length }));
      isDone = this.#draft.problems.length === 0;
    } catch (error) {
      warn(t("refusal.failed", { item: String(error) }));
    }
    this.#isCreating = false;
    // What has just been made is not made again by a second click.
    this.choices = { ...this.choices, skipsExisting: true, onlyDoubtful: false };
    if (isDone) this._choose("pasted", "");
    await this.render();
    return isDone;
  }
}

/** Kept while it is closed, so that nothing pasted is lost. */
let importer: Importer | undefined;

export async function openImporter(): Promise<void> {
  importer ??= new Importer();
  await importer.render({ force: true });
}
