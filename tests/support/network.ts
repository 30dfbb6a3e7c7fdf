// A server and its tabs in memory, on fake timers. Each tab has its own copy of the world, and the real inbox, outbox
// and writer.
import { MemoryStore } from "../../scripts/scenario/memory-store.ts";
import { CardIndex, ticketOf } from "../../src/engine/card-index.ts";
import { Inbox } from "../../src/engine/inbox.ts";
import { Outbox } from "../../src/engine/outbox.ts";
import { outcomeOf } from "../../src/engine/outcome.ts";
import type { Packet } from "../../src/engine/packets.ts";
import { ownerOf, stepOf, type Patch } from "../../src/engine/patches.ts";
import type { Reply } from "../../src/engine/request.ts";
import type { Edit } from "../../src/engine/store.ts";
import { Writer } from "../../src/engine/writer.ts";
import { groupBy, setValueAt } from "../../src/rules/plain.ts";
import { GM, playerOf } from "./game.ts";

const copy = (data) => JSON.parse(JSON.stringify(data));

/** One direction of a tab's connection. It keeps its order, and holds everything while it is stopped. */
class Wire {
  isStopped = false;
  readonly #queue: { at: number; arrive: () => void }[] = [];

  constructor(private readonly lag: () => number) {}

  send(arrive: () => void) {
    const at = Math.max(this.#queue.at(-1)?.at ?? 0, Date.now() + this.lag());
    this.#queue.push({ at, arrive });
    setTimeout(() => this.#next(), at - Date.now());
  }

  /** One at a time, so that whatever one message sets going runs before the next. */
  #next() {
    if (!this.isStopped && this.#queue[0]?.at <= Date.now()) this.#queue.shift().arrive();
  }

  resume() {
    this.isStopped = false;
    this.#queue.forEach(() => setTimeout(() => this.#next()));
  }
}

/** A copy of the world: the server's, or a tab's. */
class Replica extends MemoryStore {
  chosen = "";
  online = new Set<string>();
  readonly withdrawals = new Set<string>();
  readonly origins = new Map<string, object>();
  readonly #index = new CardIndex();

  constructor(from: MemoryStore) {
    super(from.dice);
    this.settings = from.settings;
    this.docs.clear();
    for (const [key, doc] of from.docs) this.docs.set(key, copy(doc));
    this.actors.push(...from.actors);
    void super.saveDoneRequests(from.doneRequests());
    if (from instanceof Replica) [this.chosen, this.online] = [from.chosen, new Set(from.online)];
    for (const ticket of from.withdrawals ?? []) this.apply({ withdraw: ticket });
    for (const [id, card] of from.log) {
      this.log.set(id, copy(card));
      this.origins.set(id, from.origins?.get(id) ?? {});
      this.#index.add({ ...card, id }, card.status === "applying" ? this.origins.get(id) : {});
    }
  }

  override get index() {
    return this.#index;
  }

  /** Takes one write, in the server's order. `tab` is given for the writer's own. */
  apply({ tab, patches, cards, updates, deleted, done, claim, withdraw, presence }) {
    const isLate = tab !== undefined && tab !== this.chosen;
    if (patches) void super.write(patches);
    if (done) void super.saveDoneRequests(done);
    if (claim) this.chosen = claim;
    if (presence) this.online[presence.active ? "add" : "delete"](presence.tab);
    if (withdraw) this.withdrawals.add(withdraw);
    if (withdraw) this.#index.withdraw(withdraw);
    for (const card of cards ?? []) {
      void super.createCards([card]);
      this.origins.set(card.id, { ticket: ticketOf(card.sender, card.ticket), follows: card.follows });
      this.#index.add({ ...this.readCard(card.id), id: card.id }, { ...this.origins.get(card.id), isLate });
    }
    void super.updateCards(updates ?? []);
    for (const { id } of updates ?? []) this.#index.update({ ...this.readCard(id), id }, isLate);
    void super.deleteCards(deleted ?? []);
    for (const id of deleted ?? []) this.#index.remove(id);
    return isLate;
  }
}

export class Tab extends Replica {
  readonly writer = new Writer(this);
  readonly up: Wire;
  readonly down: Wire;
  /** Whether a write is to be lost on its way to the server. */
  loses: (write: object) => boolean = () => false;
  vetoes: (patch: Patch) => boolean = () => false;
  /** It is closed once it has sent so many more writes. */
  writesLeft = Infinity;
  isClosed = false;
  isFrozen = false;
  isStalled = false;
  readonly #inbox: Inbox;
  readonly #outbox: Outbox;
  readonly #watches = new Set<Edit[]>();
  readonly #onWaking: (() => void)[] = [];

  constructor(
    readonly server: Server,
    readonly user: string,
    readonly name: string,
  ) {
    super(server.world);
    [this.up, this.down] = [new Wire(server.lag), new Wire(server.lag)];
    const network = {
      userId: user,
      tab: name,
      emit: (packet) => this.#send(() => server.relay(this, copy(packet))),
      hasGm: () => [...this.online].some((tab) => tab.startsWith("gm")),
      chosenTab: () => this.chosen,
      claim: () => this.claim(),
    };
    const handle = (request, from, delivery) =>
      this.writer.submit(request, { ...(from.startsWith("gm") ? GM : playerOf(from)), id: from }, delivery);
    this.#inbox = new Inbox(network, this.writer.line, handle);
    this.#outbox = new Outbox(network, this.writer.line, this.#inbox);
  }

  #send(arrive: () => void) {
    if (this.isFrozen) this.#onWaking.push(() => this.#send(arrive));
    else if (!this.isClosed) this.up.send(arrive);
  }

  /** Resolves when the write has come back to this tab. */
  ask(write: object): Promise<void> {
    return new Promise((resolve) => {
      const sent = copy(write);
      if (!this.loses(write)) this.#send(() => this.server.take(sent, this, resolve));
      if (--this.writesLeft <= 0) this.close();
    });
  }

  receive(write) {
    const wasWriter = this.isWriter();
    const isLate = this.apply(write);
    if (this.isWriter() && !wasWriter) void this.writer.takeOver();
    if (write.presence && !this.online.has(this.chosen)) void this.claim();
    if (this.isWriter() && write.tab) this.writer.noteWrite(() => write.patches ?? [], isLate);
    for (const edits of write.edit ? this.#watches : []) edits.push(write.edit);
  }

  hear(packet: Packet, from: Tab) {
    if (packet.kind === "answer") this.#outbox.receive(packet);
    else if (this.hasGmRights()) void this.#inbox.receive(packet, from.user);
  }

  deliver(request): Promise<Reply> {
    return this.#outbox.deliver({
      request,
      outcome: () => outcomeOf(this, request),
      withdraw: (ticket) => this.ask({ withdraw: ticketOf(this.user, ticket) }),
      retract: () => Promise.resolve(),
    });
  }

  /** Types a value on a sheet. */
  edit(doc: string, path: string, after: unknown) {
    const changes = {};
    setValueAt(changes, path, after);
    return this.ask({ patches: [{ kind: "actor", doc, path, after }], edit: { doc, changes } });
  }

  async claim() {
    if (this.hasGmRights()) await this.ask({ claim: this.name });
  }

  /** What it has sent still arrives. Whatever its timers do meanwhile is sent when it wakes. */
  freeze(milliseconds: number) {
    this.isFrozen = this.down.isStopped = true;
    setTimeout(() => {
      this.isFrozen = false;
      for (const send of this.#onWaking.splice(0)) send();
      this.down.resume();
    }, milliseconds);
  }

  /** It runs on, but nothing gets through either way, not even what is already on the line. */
  cutOff(milliseconds: number) {
    this.up.isStopped = this.down.isStopped = true;
    setTimeout(() => [this.up, this.down].forEach((wire) => wire.resume()), milliseconds);
  }

  close() {
    this.#send(() => this.server.take({ presence: { tab: this.name, active: false } }));
    this.isClosed = true;
  }

  override async write(patches: readonly Patch[], whenSent?: (unanswered: readonly Patch[]) => void) {
    const edits = [];
    this.#watches.add(edits);
    const keyOf = (patch) => (patch.kind.startsWith("combat") ? "combat" : `${ownerOf(patch)} ${stepOf(patch)}`);
    const writes = [...groupBy(patches, keyOf).values()].filter((own) => !own.some(this.vetoes));
    const answers = writes.map((own) => this.ask({ tab: this.name, patches: own }));
    whenSent?.(writes.flat());
    await Promise.all(answers);
    this.#watches.delete(edits);
    return edits;
  }

  override createCards(cards) {
    return this.ask({ tab: this.name, cards: cards.map(({ world, dice, ...card }) => card) });
  }

  override updateCards(updates) {
    return this.ask({ tab: this.name, updates });
  }

  override deleteCards(deleted) {
    return this.ask({ deleted });
  }

  override saveDoneRequests(done) {
    return this.ask({ done });
  }

  override roundTrip(): Promise<void> {
    return new Promise((resolve) => this.#send(() => this.down.send(() => this.isClosed || resolve())));
  }

  override showStall(isStalled: boolean) {
    this.isStalled = isStalled;
  }

  override newId() {
    return `${this.name}-${super.newId()}`;
  }

  override isWriter() {
    return this.chosen === this.name;
  }

  override hasGmRights() {
    return this.user.startsWith("gm");
  }
}

export class Server {
  readonly world: Replica;
  readonly tabs: Tab[] = [];
  /** Every write so far. */
  readonly writes: object[] = [];

  /** `lag` gives the time that a message takes one way. */
  constructor(
    start: MemoryStore,
    readonly lag: () => number,
  ) {
    this.world = new Replica(start);
  }

  /** A user whose name begins with "gm" is a GM. Any other plays the actor of that name. */
  join(user: string, { claims = false } = {}): Tab {
    const tab = new Tab(this, user, `${user}:${this.tabs.length}`);
    this.tabs.push(tab);
    this.take({ presence: { tab: tab.name, active: true } });
    if (claims) void tab.claim();
    return tab;
  }

  take(write, from?: Tab, answer?: () => void) {
    this.writes.push(write);
    this.world.apply(write);
    for (const tab of this.tabs) {
      tab.down.send(() => {
        if (tab.isClosed) return;
        tab.receive(write);
        if (tab === from) answer?.();
      });
    }
  }

  relay(from: Tab, packet: Packet) {
    for (const tab of this.tabs) if (tab !== from) tab.down.send(() => tab.isClosed || tab.hear(packet, from));
  }

  clearChat() {
    this.take({ deleted: [...this.world.log.keys()] });
  }
}
