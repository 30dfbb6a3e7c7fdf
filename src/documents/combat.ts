import { act, once } from "../commands/act.ts";
import { gameStateFor, snapshot } from "../helpers/snapshot.ts";
import { isByTheRules } from "../helpers/system.ts";
import { expireEffectsAtStart } from "../helpers/versions.ts";
import { byInitiative, type Rank } from "../rules/combat/turns.ts";
import type { CommandInput } from "../rules/commands.ts";
import { compact } from "../rules/plain.ts";

/** Core sorts while the world is still loading, when a combatant may have no actor yet. */
const rankOf = (combatant: Combatant): Rank => ({
  id: combatant.id ?? "",
  initiative: combatant.initiative ?? null,
  dex: combatant.actor?.system.abilities?.dex ?? 10,
});

/** The ids by which the rules know some of a fight's combatants. */
function actorIdsOf(combat: Combat, ids: readonly string[]): string[] {
  const uuids = new Set(ids.map((id) => combat.combatants.get(id)?.uuid));
  return [...snapshot([], combat).people.values()]
    .filter(({ combatant }) => uuids.has(combatant?.id))
    .map(({ id }) => id);
}

/** Every way of driving a fight, from any tracker or macro, becomes a command. */
export class NotchedCombat<out Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return byInitiative(rankOf(a), rankOf(b));
  }

  override async startCombat(): Promise<this> {
    await act({ type: "begin" }, { fight: this.uuid });
    return this;
  }

  override async nextTurn(): Promise<this> {
    if (this.round === 0) return this.startCombat();
    await act({ type: "endTurn", round: this.round, turn: this.turn ?? null }, { fight: this.uuid });
    return this;
  }

  override async nextRound(): Promise<this> {
    if (this.round === 0) return this.startCombat();
    // The new round arrives before the last write of the old one's end. A click in between is a repeat.
    await once([this.uuid, "nextRound"], () => act({ type: "endRound", round: this.round }, { fight: this.uuid }));
    return this;
  }

  override async previousTurn(): Promise<this> {
    const { round, turn = null } = this;
    if (round > 0) await act({ type: "previousTurn", round, turn }, { fight: this.uuid });
    return this;
  }

  override async previousRound(): Promise<this> {
    if (this.round > 0) {
      await once([this.uuid, "previousRound"], () =>
        act({ type: "previousRound", round: this.round }, { fight: this.uuid }),
      );
    }
    return this;
  }

  /** Rolls the dice that each combatant lacks. Only a GM may roll again for one who has an initiative. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const hasRolled = (id: string): boolean => typeof this.combatants.get(id)?.initiative === "number";
    const people = actorIdsOf(this, [ids].flat());
    const again = actorIdsOf(this, [ids].flat().filter(hasRolled));
    const commands = compact<CommandInput>([
      again.length > 0 && { type: "rerollInitiative", people: again },
      again.length < people.length && { type: "rollIn", people },
    ]);
    if (commands.length > 0) await act(commands, { fight: this.uuid });
    return this;
  }

  /** What core's own `startCombat` does once the first round has been stored. */
  async onBegun(): Promise<void> {
    this._playCombatSound("startEncounter");
    await expireEffectsAtStart(this);
  }

  /** When another tracker makes someone current, those above them have had their turn. While they declare, nobody has. */
  protected override async _preUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const movesOnlyTurn = "turn" in changed && !("system" in changed) && !("round" in changed);
    if (!movesOnlyTurn || isByTheRules(options)) return undefined;
    if (this.system.phase === "declare") changed.turn = null;
    else changed.system = { passed: gameStateFor([], this).fight?.order.slice(0, changed.turn ?? 0) };
    return undefined;
  }
}
