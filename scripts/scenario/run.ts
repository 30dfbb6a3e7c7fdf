import type { Reply, Sender } from "../../src/engine/request.ts";
import { Writer } from "../../src/engine/writer.ts";
import { waitingAttack } from "../../src/rules/combat/parry.ts";
import type { CommandInput } from "../../src/rules/commands.ts";
import { isSame } from "../../src/rules/plain.ts";
import { liveFight } from "../../src/rules/state/game.ts";
import { fromStored } from "../../src/rules/events.ts";
import { addCast, ScenarioError } from "./cast.ts";
import type { Scenario, Step } from "./format.ts";
import { MemoryStore } from "./memory-store.ts";
import { commandsFor } from "./commands.ts";
import { valueOfPath } from "./paths.ts";
import { ScriptedDice } from "./scripted-dice.ts";

const GM: Sender = { id: "gm", isGM: true, owns: () => true, mayRollByHand: false };
const KEYED_BY_WHO: readonly Step["verb"][] = ["begin", "wrestle", "passTurn"];

/** Why a step was refused, or nothing if it went ahead. */
type RefusalReason = string | undefined;

const refusalIn = (reply: Reply): RefusalReason => (reply.kind === "refused" ? reply.reason : undefined);

function diceFor(step: Step): ScriptedDice {
  if ("blows" in step) {
    // A blow with no dice is one that the rules are expected to skip.
    const sets = step.blows.map(({ dice }) => dice);
    const isSkipped = (blow: number): boolean => blow < sets.length - 1 && Object.keys(sets[blow] ?? {}).length === 0;
    return new ScriptedDice(sets, "purpose", isSkipped);
  }
  const faces = step.verb === "begin" ? step.value : "dice" in step ? step.dice : {};
  return new ScriptedDice([faces], KEYED_BY_WHO.includes(step.verb) ? "who" : "purpose");
}

/** One scenario being played, through the same writer, rules and undo as a table's. */
class ScenarioRun {
  readonly #store = new MemoryStore(() => []);
  readonly #writer = new Writer(this.#store);
  /** The first card of each step that changed a combatant. */
  readonly #history: string[] = [];
  #cards: string[] = [];

  constructor(scenario: Scenario) {
    addCast(this.#store, scenario);
  }

  async #submit(request: object): Promise<Reply> {
    const reply = await this.#writer.submit({ id: this.#store.newId(), ...request }, GM);
    const [error] = this.#store.errors;
    if (error !== undefined) throw error;
    return reply;
  }

  async #send(commands: CommandInput[]): Promise<RefusalReason> {
    const reply = await this.#submit({ commands });
    if (reply.kind === "done" && reply.card) this.#cards.push(reply.card);
    return refusalIn(reply);
  }

  async #undo(card: string | undefined): Promise<RefusalReason> {
    return card === undefined ? "nothingToUndo" : refusalIn(await this.#submit({ undo: card, force: true }));
  }

  /** Answers each parry that a step's blows offer. Accepting one that is not on offer is a refusal. */
  async #answerParries(step: Step, dice: ScriptedDice): Promise<RefusalReason> {
    const parries = "blows" in step ? step.blows.map(({ parry }) => parry) : ["parry" in step && step.parry];
    for (let waiting = waitingAttack(this.#store.world); waiting; waiting = waitingAttack(this.#store.world)) {
      const accept = parries[dice.blow] ?? false;
      parries[dice.blow] = false;
      const refusal = await this.#send([{ type: "parry", who: waiting.target, accept }]);
      if (refusal) return refusal;
    }
    return parries.includes(true) ? "noParryOffer" : undefined;
  }

  async #act(step: Step, dice: ScriptedDice): Promise<RefusalReason> {
    if (step.verb === "expect") return undefined;
    if (step.verb === "undo") return this.#undo(this.#history.pop());
    const { world } = this.#store;
    const fight = liveFight(world);
    if (step.verb === "endFight" && !fight) return "noFight";
    const closes = fight?.phase === "declare" && step.verb !== "declare" && step.verb !== "begin";
    const commands = commandsFor(step, world);
    const refusal =
      (await this.#send(closes ? [{ type: "closeDeclarations" }, ...commands] : commands)) ??
      (await this.#answerParries(step, dice));

    const cards = this.#cards.filter((id) => this.#store.readCard(id).status === "applied");
    const patches = cards.flatMap((id) => this.#store.readCard(id).patches);
    if (refusal) await this.#undo(cards[0]);
    else if (cards[0] && patches.some(({ kind }) => kind !== "combat" && kind !== "clock"))
      this.#history.push(cards[0]);
    return refusal;
  }

  /** Plays a step, and returns everything that is wrong with its result. */
  async play(step: Step): Promise<string[]> {
    const dice = diceFor(step);
    this.#store.dice = dice.roll;
    this.#cards = [];
    const refusal = await this.#act(step, dice);
    const problems = refusal ? [] : step.refused ? ["refused: expected true, got false"] : dice.check();
    if (refusal && !step.refused) problems.push(`refused: expected false, got true (${refusal})`);

    const { world } = this.#store;
    const events = refusal ? [] : fromStored(this.#cards.flatMap((id) => this.#store.readCard(id).events));
    for (const [path, expected] of Object.entries(step.expect)) {
      const got = valueOfPath(path, world, events);
      const wanted = Array.isArray(expected) ? expected.map(String) : expected;
      if (!isSame(got, wanted))
        problems.push(`${path}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(got)}`);
    }
    return problems;
  }
}

/** Plays a scenario up to its first step that goes wrong, and returns what was wrong with it. */
export async function playScenario(scenario: Scenario): Promise<string[]> {
  let where = "cast";
  try {
    const run = new ScenarioRun(scenario);
    for (const [index, step] of scenario.steps.entries()) {
      where = `step ${index + 1}`;
      const problems = await run.play(step);
      if (problems.length > 0) return problems.map((problem) => `${where}, ${problem}`);
    }
    return [];
  } catch (error) {
    if (error instanceof ScenarioError) return [`${where}, ${error.message}`];
    throw error;
  }
}
