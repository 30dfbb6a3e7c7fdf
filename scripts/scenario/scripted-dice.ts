import type { DiceRequest } from "../../src/rules/dice.ts";

type Faces = Record<string, number[]>;

/** The faces that one step gives. A series gives one set for each blow; other steps, one set in all. */
export class ScriptedDice {
  readonly problems: string[] = [];
  readonly #sets: Faces[];
  #current = 0;
  #attacks = 0;

  /** `keyedBy` says whether faces are listed under a purpose or under whoever rolls them. */
  constructor(
    sets: readonly Faces[],
    private readonly keyedBy: "purpose" | "who",
    /** For a series: whether the rules will pass over the blow with that index. */
    private readonly isSkipped?: (blow: number) => boolean,
  ) {
    this.#sets = structuredClone([...sets]);
  }

  /** The index of the blow now being played. */
  get blow(): number {
    return this.#current;
  }

  /** Each attack roll of a series opens the next blow. */
  #openBlow(): void {
    if (this.#attacks++ > 0) this.#current += 1;
    while (this.isSkipped?.(this.#current)) this.#current += 1;
  }

  roll = (request: DiceRequest): number[] => {
    const { purpose, count, sides } = request;
    if (purpose === "woundPlace" && !this.#sets[this.#current]?.[purpose]?.length) return [1];
    if (purpose === "attack" && this.isSkipped) this.#openBlow();
    const key = purpose === "woundPlace" ? purpose : request[this.keyedBy];
    const faces = this.#sets[this.#current]?.[key]?.splice(0, count) ?? [];
    const named = `${count}d${sides}${this.keyedBy === "who" ? ` (${purpose})` : ""}`;
    if (faces.length < count) this.problems.push(`dice.${key}: the rules roll ${named}, which the step does not give`);
    for (const face of faces.filter((given) => !Number.isInteger(given) || given < 1 || given > sides)) {
      this.problems.push(`dice.${key}: ${face} is not a face of a d${sides}`);
    }
    return Array.from({ length: count }, (_, index) => faces[index] ?? 1);
  };

  /** Every problem, including faces that were given and never rolled. */
  check(): string[] {
    const unused = this.#sets.flatMap((set) => Object.entries(set)).filter(([, faces]) => faces.length > 0);
    return [...this.problems, ...unused.map(([key, faces]) => `dice.${key}: ${faces.join(", ")} given and not rolled`)];
  }
}
