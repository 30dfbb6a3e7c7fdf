import { MemoryStore } from "../../scripts/scenario/memory-store.ts";
import type { Sender } from "../../src/engine/request.ts";
import { Writer } from "../../src/engine/writer.ts";
import type { CommandInput } from "../../src/rules/commands.ts";
import { seededDice } from "../../src/rules/seeded.ts";
import { personOf } from "../../src/rules/state/game.ts";

export const GM: Sender = { id: "gm", isGM: true, owns: () => true, mayRollByHand: true };
export const playerOf = (...owned: string[]): Sender => ({
  id: "player",
  isGM: false,
  owns: (id) => owned.includes(id),
  mayRollByHand: false,
});

export interface Member {
  type?: "character" | "npc" | "container";
  /** Each item is its type and its stored values. */
  items?: Record<string, ["weapon" | "armour" | "gear" | "spell" | "feature", object?]>;
  [field: string]: unknown;
}

export const SWORD: ["weapon", object] = ["weapon", { damage: "d8", hand: "main", price: 20 }];
export const flesh = (value: number, max = value) => ({ flesh: { value, max } });

/** A world in memory behind the real writer, for tests of the rules and the engine. */
export class Game<Store extends MemoryStore = MemoryStore> {
  writer: Writer;
  #faces: Record<string, number[]> = {};
  #requests = 0;

  constructor(
    cast: Record<string, Member>,
    settings: object = {},
    readonly store: Store | MemoryStore = new MemoryStore(() => []),
    seed = 1,
  ) {
    const random = seededDice(seed);
    store.dice = (request) => random(request).map((face) => this.#faces[request.purpose]?.shift() ?? face);
    store.settings = { ...store.settings, ...settings };
    for (const [id, { type = "npc", items = {}, ...system }] of Object.entries(cast)) {
      store.addActor(id, type, system);
      for (const [key, [kind, data = {}]] of Object.entries(items)) store.addItem(id, key, kind, { ...data });
    }
    this.writer = new Writer(store);
  }

  /** Fixes the next dice, by purpose. */
  setDice(faces: Record<string, number | number[]>) {
    this.#faces = Object.fromEntries(Object.entries(faces).map(([purpose, each]) => [purpose, [each].flat()]));
    return this;
  }

  send(commands: CommandInput | CommandInput[], extra: object = {}, sender = GM) {
    return this.writer.submit({ id: `request${++this.#requests}`, commands: [commands].flat(), ...extra }, sender);
  }

  /** Sends commands that must be allowed, and returns the events stored on their card. */
  async play(commands: CommandInput | CommandInput[], faces?: Record<string, number | number[]>) {
    if (faces) this.setDice(faces);
    const reply = await this.send(commands);
    if (reply.kind !== "done") throw new Error(JSON.stringify(reply));
    return this.store.readCard(reply.card ?? "").events;
  }

  async refusal(commands: CommandInput | CommandInput[], extra: object = {}, sender = GM) {
    const reply = await this.send(commands, extra, sender);
    return reply.kind === "refused" ? reply.reason : reply.kind;
  }

  undo(card = this.store.cards().findLast(({ status }) => status === "applied")?.id, force = false) {
    return this.writer.submit({ id: `request${++this.#requests}`, undo: card ?? "none", force }, GM);
  }

  /** Begins the fight with initiative in the order of the cast and every Defense die at 2, and closes declarations. */
  async begin({ declaring = false } = {}) {
    const size = this.world.people.size;
    await this.play({ type: "begin" }, { initiative: Array(size).fill(3), defense: Array(size).fill(2) });
    this.setDice({});
    if (!declaring) await this.play({ type: "closeDeclarations" });
    return this;
  }

  nextRound() {
    return this.play([{ type: "endRound", round: this.world.fight?.round ?? 0 }, { type: "closeDeclarations" }]);
  }

  get world() {
    return this.store.world;
  }

  person(id: string) {
    return personOf(this.world, id);
  }

  item(id: string, name: string) {
    return this.person(id).items.find((item) => item.name === name);
  }

  /** Everything stored, for comparing before and after. */
  get stored() {
    return structuredClone(Object.fromEntries(this.store.docs));
  }
}

export const typesOf = (events: { type: string }[]) => events.map(({ type }) => type);
