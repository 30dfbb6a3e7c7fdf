import { MemoryStore } from "../../scripts/scenario/memory-store.ts";
import { ownerOf, type Patch } from "../../src/engine/patches.ts";

/** Patches that Foundry would send as one write. */
const writeOf = (patch: Patch) =>
  patch.kind.startsWith("combat") ? "combat" : `${patch.kind} ${ownerOf(patch)} ${patch.path ? "" : !patch.after}`;

/** A store whose writer can be cut off between any two writes, and whose modules can veto or reject one. */
export class FaultyStore extends MemoryStore {
  /** The writer's tab is closed once it has made so many more writes. */
  writesLeft = Infinity;
  writes = 0;
  rolls = 0;
  vetoes: (patch: Patch) => boolean = () => false;
  rejects: (patch: Patch) => boolean = () => false;
  vetoesCards = false;
  gmRights = true;

  constructor() {
    super(() => []);
  }

  /** Other work gets a turn before every write, as it does while one is on its way to the server. */
  async #send() {
    await Promise.resolve();
    if (this.writesLeft <= 0) throw new Error("The tab is closed");
    this.writesLeft -= 1;
    this.writes += 1;
  }

  clearFaults() {
    Object.assign(this, { writesLeft: Infinity, vetoes: () => false, rejects: () => false, vetoesCards: false });
    this.errors.length = 0;
  }

  /** As deleting a token does: its actor, its items and its Combatant all go. */
  deleteToken(id: string) {
    const combatant = this.world.people.get(id)?.combatant?.id;
    for (const doc of this.docs.keys())
      if ([id, combatant].includes(doc) || doc.startsWith(`${id}.`)) this.docs.delete(doc);
  }

  override async write(patches: readonly Patch[], whenSent?: (unanswered: Patch[]) => void) {
    for (const key of new Set(patches.map(writeOf))) {
      const together = patches.filter((patch) => writeOf(patch) === key);
      if (together.some(this.rejects)) throw new Error("The server says no");
      if (together.some(this.vetoes)) continue;
      await this.#send();
      await super.write(JSON.parse(JSON.stringify(together)));
    }
    whenSent?.([]);
    return [];
  }

  override async createCards(cards) {
    if (this.vetoesCards) return;
    await this.#send();
    await super.createCards(cards);
  }

  override async updateCards(updates) {
    await this.#send();
    await super.updateCards(updates);
  }

  override async saveDoneRequests(ids) {
    await this.#send();
    await super.saveDoneRequests(ids);
  }

  override roll(request) {
    this.rolls += 1;
    return super.roll(request);
  }

  override hasGmRights() {
    return this.gmRights;
  }
}

/** Another tab on the same world, which is the writer only while `elected` says so. */
export function tabOn(store: FaultyStore, elected: () => boolean) {
  const own = {
    isWriter: elected,
    async createCards(cards) {
      await store.createCards(cards);
      if (!elected()) for (const { id } of cards) store.voided.add(id);
    },
  };
  return new Proxy(store, {
    get: (target, key) => own[key] ?? (typeof target[key] === "function" ? target[key].bind(target) : target[key]),
  });
}
