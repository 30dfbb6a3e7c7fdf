import * as v from "valibot";
import { createCreatures, describeNote } from "../../helpers/imports.ts";
import { templatePath } from "../../helpers/system.ts";
import { inform, signed, t, warn, type Option } from "../../helpers/text.ts";
import { decodeText } from "../../import/decode.ts";
import {
  ARMOUR_SCALES,
  followCorrections,
  importText,
  LARGEST_INPUT,
  type ArmourScale,
  type Correction,
  type Creature,
  type Imported,
} from "../../import/index.ts";
import { sumOf } from "../../rules/plain.ts";
import { FormWindow } from "../api/window.ts";
import { closestTo } from "../ui/dom.ts";
import { releaseField } from "../ui/fields.ts";

const MOST_PREVIEWED = 300;
const TYPING_PAUSE_MS = 150;

const Choices = v.object({ pasted: v.string() });
type Choices = v.InferOutput<typeof Choices>;

interface CreatureContext {
  name: string;
  figures: string;
  attacks: string;
  scale: Creature["scale"];
  guesses: string[];
}

interface ImportContext {
  pasted: string;
  problems: string[];
  scales: Option[];
  /** With several creatures, the scale shown in the field that sets them all. */
  commonScale?: Creature["scale"];
  creatures: CreatureContext[];
  count: number;
  unlisted: number;
}

function creatureContext(creature: Creature): CreatureContext {
  const { name, level, flesh, group, armourBonus, morale, speed, attacks, scale, guesses } = creature;
  return {
    name: name || t("import.unnamed.creature"),
    figures: t("import.figures", {
      level,
      flesh: group.join(", ") || (flesh ?? t("import.rolled")),
      armour: signed(armourBonus),
      morale: morale ?? "–",
      speed,
    }),
    attacks: attacks
      .map(({ name, count, damage }) =>
        t("import.attack", { amount: count, name: name || t("import.unnamed.attack"), damage }),
      )
      .join(", "),
    scale,
    guesses: guesses.map(describeNote),
  };
}

/** Previews pasted stat lines and exported actors, and creates them. */
class Importer extends FormWindow<ImportContext, Choices> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-import"],
    window: { title: "NB.import.title" },
    position: { width: 560 },
  };

  static override PARTS = { form: { template: templatePath("apps/import") } };

  protected readonly schema = Choices;
  protected choices: Choices = { pasted: "" };
  #imported: Imported = { creatures: [], problems: [] };
  /** The creatures as they are read with no correction. */
  #guessed: Creature[] = [];
  #corrections: Correction[] = [];

  #read(): void {
    const { pasted } = this.choices;
    const guessed = pasted.trim() ? importText(pasted) : { creatures: [], problems: [] };
    this.#guessed = guessed.creatures;
    this.#corrections = pasted.trim() ? followCorrections(this.#corrections, this.#guessed) : [];
    const scales = Object.fromEntries(this.#corrections.map(({ index, scale }) => [index, scale]));
    this.#imported = this.#corrections.length > 0 ? importText(pasted, { scales }) : guessed;
  }

  /** `name` is that of one creature's list of scales, or of the list for them all. */
  #correct(name: string, scale: ArmourScale): void {
    const isNamed = ({ index }: Correction): boolean => name === "allScales" || name === `scales.${index}`;
    const made = this.#guessed.map((creature, index) => ({ creature, index, scale })).filter(isNamed);
    this.#corrections = [...this.#corrections.filter((correction) => !isNamed(correction)), ...made];
  }

  protected override _choose(name: string, value: unknown): void {
    if (name === "pasted" && value === this.choices.pasted) return;
    if (name === "pasted") super._choose(name, value);
    else this.#correct(name, v.parse(v.picklist(ARMOUR_SCALES), value));
    this.#read();
  }

  protected override async _prepareContext(): Promise<ImportContext> {
    const { creatures, problems } = this.#imported;
    return {
      pasted: this.choices.pasted,
      problems: problems.slice(0, MOST_PREVIEWED).map(describeNote),
      scales: ARMOUR_SCALES.map((value) => ({ value, label: t(`import.scale.${value}`) })),
      commonScale: creatures.length > 1 ? creatures[0]?.scale : undefined,
      creatures: creatures.slice(0, MOST_PREVIEWED).map(creatureContext),
      count: creatures.length,
      unlisted: Math.max(0, creatures.length - MOST_PREVIEWED),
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
  }

  async #addFiles(files: File[]): Promise<void> {
    // UTF-16 takes two bytes for a character.
    if (sumOf(files, ({ size }) => size) > 2 * LARGEST_INPUT) {
      return warn(t("import.note.tooLarge", { limit: LARGEST_INPUT }));
    }
    const texts = await Promise.all(files.map(async (file) => decodeText(new Uint8Array(await file.arrayBuffer()))));
    this._choose("pasted", [this.choices.pasted, ...texts].join("\n\n").trim());
    await this.render();
  }

  /** The window stays open on the text if any of it could not be read. */
  protected async _submitChoices(): Promise<boolean> {
    const { creatures, problems } = this.#imported;
    if (creatures.length === 0) return false;
    this.#imported = { creatures: [], problems };
    try {
      inform(t("import.done", { amount: (await createCreatures(creatures)).length }));
    } catch (error) {
      this.#read();
      warn(t("refusal.failed", { item: String(error) }));
      return false;
    }
    if (problems.length === 0) this._choose("pasted", "");
    await this.render();
    return problems.length === 0;
  }
}

/** Kept while it is closed, so that nothing pasted is lost. */
let importer: Importer | undefined;

export async function openImporter(): Promise<void> {
  importer ??= new Importer();
  await importer.render({ force: true });
}
