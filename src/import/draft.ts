import { corrected, followCorrections, type Changes, type Placed } from "./corrections.ts";
import type { Creature, Note } from "./creature.ts";
import { findCreatures, type Found } from "./index.ts";

/** One creature of a draft. */
export interface Row {
  index: number;
  /** As the text has it, and as it is after the GM's changes. */
  read: Creature;
  creature: Creature;
  changes: Changes;
}

/** Pasted text as it has been read, with the GM's corrections. Nothing has been created from it yet. */
export class Draft {
  problems: Note[] = [];
  #found: Found[] = [];
  #read: Creature[] = [];
  #corrections: (Placed & { changes: Changes })[] = [];

  /** Reads the text afresh. With no text, the corrections are forgotten. */
  setText(text: string): void {
    const { found, problems } = text.trim() ? findCreatures(text) : { found: [], problems: [] };
    const read = found.map((each) => each());
    this.#corrections = text.trim() ? followCorrections(this.#corrections, read, this.#read) : [];
    [this.#found, this.#read, this.problems] = [found, read, problems];
  }

  get rows(): Row[] {
    const changesAt = new Map(this.#corrections.map(({ index, changes }) => [index, changes]));
    return this.#read.map((read, index) => {
      const changes = changesAt.get(index);
      if (!changes) return { index, read, creature: read, changes: {} };
      const onScale = (changes.scale && this.#found[index]?.(changes.scale)) ?? read;
      return { index, read, creature: corrected(onScale, changes), changes };
    });
  }

  correct(index: number, more: Changes): void {
    const changes = this.#changesTo(index);
    // A scale is chosen to work the bonus out again.
    if (more.scale) delete changes.armourBonus;
    Object.assign(changes, more);
  }

  /** Gives a way to find a creature again, after edits of the text have moved it. */
  follower(index: number): () => Row | undefined {
    const changes = this.#changesTo(index);
    return () => this.rows.find((row) => row.changes === changes);
  }

  #changesTo(index: number): Changes {
    const made = this.#corrections.find((each) => each.index === index);
    if (made) return made.changes;
    const [creature, changes] = [this.#read[index], {}];
    if (creature) this.#corrections.push({ creature, index, changes });
    return changes;
  }

  /** Goes back to what the text says of one creature. */
  revert(index: number): void {
    this.#corrections = this.#corrections.filter((each) => each.index !== index);
  }
}
