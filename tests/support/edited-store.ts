import { catchUpCommands } from "../../src/rules/catch-up.ts";
import { CombatantData } from "../../src/rules/state/combat.ts";
import { withDefaults } from "../../src/rules/state/fields.ts";
import { FaultyStore } from "./faulty-store.ts";
import { Game, GM, type Member } from "./game.ts";

/** A store whose documents are edited behind the writer's back, as a GM's hand or a module does in Foundry. */
export class EditedStore extends FaultyStore {
  #deleted: [string, object][] = [];
  #rows = 100;

  rowOf(id: string) {
    return this.docs.get(this.actors.find((actor) => actor.id === id).combatantId);
  }

  removeCombatant(id: string) {
    this.docs.delete(this.actors.find((actor) => actor.id === id).combatantId);
  }

  /** As in Foundry, the new Combatant has a new id and nothing of the old one's. */
  addCombatant(id: string) {
    const combatantId = `Combat.Combatant.0${this.#rows++}`;
    Object.assign(
      this.actors.find((actor) => actor.id === id),
      { combatantId },
    );
    this.docs.set(combatantId, { initiative: null, system: withDefaults(CombatantData) });
  }

  deleteFight() {
    this.#deleted = [...this.docs].filter(([key]) => key.startsWith("Combat"));
    for (const [key] of this.#deleted) this.docs.delete(key);
  }

  forgetDeletedFight() {
    this.#deleted = [];
  }

  override deleted() {
    return this.#deleted.length > 0 ? { docs: structuredClone(this.#deleted) } : undefined;
  }

  override load(scope) {
    for (const [key, doc] of this.#deleted) this.docs.set(key, doc);
    const loaded = super.load(scope);
    for (const [key] of this.#deleted) this.docs.delete(key);
    return loaded;
  }

  override async write(patches, whenSent) {
    const whole = patches.find(({ kind, path }) => kind === "combat" && path === "");
    for (const [key, doc] of structuredClone(whole?.after?.docs ?? [])) this.docs.set(key, doc);
    return super.write(
      patches.filter((patch) => patch !== whole),
      whenSent,
    );
  }
}

/** A game in which the writer follows each direct edit, as the system's hooks have it do. */
export class EditedGame extends Game {
  declare store: EditedStore;

  constructor(cast: Record<string, Member>, settings: object = {}, seed = 1) {
    super(cast, settings, new EditedStore(), seed);
  }

  /** Makes an edit, and returns the events of any card that it leads to. */
  async edit(change: (store: EditedStore) => unknown) {
    change(this.store);
    const people = [...this.world.people.keys()];
    const reply = await this.writer.upkeep({ people, tidied: people, editor: "gm" });
    if (reply.kind !== "done") throw new Error(JSON.stringify([reply, this.store.errors]));
    const { fight } = this.world;
    const commands = fight ? catchUpCommands(this.world) : [];
    if (commands.length > 0) await this.play(commands);
    return this.store.readCard(reply.card ?? "").events;
  }

  /** Sets some of the `system` of an actor, an item or a combatant. */
  update(doc: string, system: object) {
    return this.edit(({ docs }) => Object.assign(docs.get(doc).system, system));
  }

  setRound(round: number) {
    return this.edit(({ docs }) => Object.assign(docs.get("Combat"), { round }));
  }

  async deleteFight() {
    const people = [...this.world.fight.order];
    this.store.deleteFight();
    return this.play({ type: "endFight", people }).finally(() => this.store.forgetDeletedFight());
  }

  amend(blow: object, card = this.store.cards().findLast(({ status }) => status === "applied")?.id, force = false) {
    return this.writer.submit(
      { id: this.store.newId(), amend: card, blow: { nth: 0, situational: 0, ...blow }, force },
      GM,
    );
  }

  get lastEvents() {
    return [...this.store.log.values()].at(-1).events;
  }
}
