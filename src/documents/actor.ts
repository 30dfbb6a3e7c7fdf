import { act } from "../commands/act.ts";
import { CreatureModel } from "../data/actor/creature.ts";
import { NpcModel } from "../data/actor/npc.ts";
import type { SchemaOf } from "../data/schema-types.ts";
import { settlesWithin } from "../engine/line.ts";
import { defaultPicture, isStandIn } from "../helpers/artwork.ts";
import { dispositionOf, hirelingToken, isHireling } from "../helpers/hirelings.ts";
import { addLiveFigures, rollDataOf, whilePreparing } from "../helpers/roll-data.ts";
import { asShared, asStatus, conditionsNamedBy, iconId, showsStatus, type SharedStatus } from "../helpers/statuses.ts";
import { mustSkipDiff, pendingUpgrade, stampUpdate, upgradeOnCreate } from "../helpers/stored-text.ts";
import type { Status } from "../rules/body/conditions.ts";
import { valueAt, type Plain } from "../rules/plain.ts";
import type { NpcData } from "../rules/state/actor.ts";

type CreatureChanges = foundry.data.fields.SchemaField.UpdateData<SchemaOf<typeof NpcData>>;

const PORTRAITS: Record<string, string> = {
  character: "icons/fencer.svg",
  npc: "icons/bandit.svg",
  container: "icons/locked-chest.svg",
};

const LONGEST_ICON_WAIT_MS = 3000;

/** Waits for the writer to show or hide an icon, which it does just after the command that calls for that. */
async function iconFollows(actor: Actor, status: Status, active: boolean): Promise<void> {
  if (showsStatus(actor, status) === active) return;
  const hook = active ? "createActiveEffect" : "deleteActiveEffect";
  let look = (): void => undefined;
  const followed = new Promise<void>((resolve) => {
    look = (): void => (showsStatus(actor, status) === active ? resolve() : undefined);
  });
  Hooks.on(hook, look);
  await settlesWithin(LONGEST_ICON_WAIT_MS, followed);
  Hooks.off(hook, look);
}

/** What a new actor starts with, where its creation data does not say otherwise. */
function defaultsFor(actor: Actor, portrait: string): Actor.UpdateData {
  const { type } = actor;
  const { TOKEN_DISPLAY_MODES: SHOWN, TOKEN_DISPOSITIONS: SIDES } = CONST;
  return {
    prototypeToken: {
      texture: { src: portrait },
      // Our pictures and most portraits are upright, and core turns a token to face the way that it moves.
      lockRotation: true,
      appendNumber: type === "npc",
      actorLink: type !== "npc",
      sight: { enabled: type === "character" },
      displayName: SHOWN.HOVER,
      displayBars: SHOWN.OWNER,
      disposition: type === "character" ? SIDES.FRIENDLY : type === "npc" ? SIDES.HOSTILE : SIDES.NEUTRAL,
      ...(isHireling(actor) && hirelingToken()),
    },
  };
}

/** What an actor and its prototype token were called before this user last renamed it. */
export const formerNames = new WeakMap<Actor, string[]>();

export class NotchedActor<out Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override getDefaultArtwork(data?: Actor.CreateData): { img: string; texture: { src: string } } {
    const img = defaultPicture(data?.img, PORTRAITS[data?.type ?? ""] ?? "icons/fencer.svg");
    return { img, texture: { src: img } };
  }

  override prepareData(): void {
    whilePreparing(this, () => super.prepareData());
  }

  /** Until format 1 notes have been saved anew, they stay plain text in the source and are HTML in `system`. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    Object.assign(this.system, pendingUpgrade(this));
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (this.system instanceof CreatureModel) addLiveFigures(this.system, this, { enumerable: false });
  }

  override getRollData(): Plain {
    return rollDataOf(this);
  }

  override update(
    data: Actor.UpdateData | undefined,
    operation?: Actor.Database.UpdateOperation,
  ): Promise<this | undefined> {
    return super.update(data, mustSkipDiff(this, data) ? { ...operation, diff: false } : operation);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const defaults = Object.entries(
      foundry.utils.flattenObject(defaultsFor(this, this.img || NotchedActor.getDefaultArtwork(data).img)),
    );
    this.updateSource(Object.fromEntries(defaults.filter(([path]) => !foundry.utils.hasProperty(data, path))));
    const given = Object.keys(data.system ?? {});
    if (this.type === "npc" && !given.includes("flesh") && !given.includes("rollsFlesh")) {
      this.updateSource({ system: { rollsFlesh: true } });
    }
    // Foundry does not call `_preCreate` on the items that come with an actor.
    const items = this.items.contents.flatMap((item) => {
      const system = upgradeOnCreate(item);
      return system && item.id ? [{ _id: item.id, system }] : [];
    });
    const system = upgradeOnCreate(this);
    this.updateSource({ ...(system && { system }), ...(items.length > 0 && { items }) });
    return undefined;
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    stampUpdate(this, changed.system, options);
    // Cards name people by their tokens, so a token that has not been given a name of its own follows the actor's.
    if (changed.name && !this.isToken && this.prototypeToken.name === this.name) {
      changed.prototypeToken ??= {};
      changed.prototypeToken.name ??= changed.name;
    }
    // The token follows a new portrait until it has been given a picture of its own.
    if (changed.img && changed.img !== this.img && !this.isToken && isStandIn(this.prototypeToken.texture.src)) {
      changed.prototypeToken ??= {};
      changed.prototypeToken.texture ??= {};
      changed.prototypeToken.texture.src ??= changed.img;
    }
    if (changed.name && changed.name !== this.name)
      formerNames.set(this, [this.name, this.prototypeToken.name || this.name]);
    const side = valueAt(changed.system, "side");
    if (side && side !== valueAt(this.system, "side") && !this.isToken) {
      const look = this.type === "npc" && side === "party" ? hirelingToken() : { disposition: dispositionOf(side) };
      changed.prototypeToken = { ...look, ...changed.prototypeToken };
    }
    if (!changed.system || !("flesh" in changed.system)) return undefined;
    const system: CreatureChanges = changed.system;
    // A maximum that has been typed in must not be rolled over when a token is placed.
    if (system.flesh?.max !== undefined && this.system instanceof NpcModel && this.system.rollsFlesh)
      system.rollsFlesh ??= false;
    // A macro that heals must not leave an old countdown behind for the next fall.
    if (Number(system.flesh?.value) > 0) system.countdown = null;
    return undefined;
  }

  /** The Flesh bar goes through the rules: `-3` is damage, `+2` healing, and a plain figure may be below zero. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (attribute !== "flesh") return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const who = this.uuid;
    await act(
      isDelta ? { type: value < 0 ? "hurt" : "heal", who, amount: Math.abs(value) } : { type: "setFlesh", who, value },
    );
    return this;
  }

  /** Toggling one of our icons changes the state behind it. The icon then follows. */
  override async toggleStatusEffect(
    id: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const shared = this.system instanceof CreatureModel && asShared(id);
    if (shared) return this.toggleShared(shared, options.active ?? !this.statuses.has(id));
    const status = asStatus(id);
    if (!status) return super.toggleStatusEffect(id, options);
    const active = options.active ?? !this.statuses.has(status);
    return (await act({ type: "setStatus", who: this.uuid, status, active })) ? active : undefined;
  }

  /** As with core's toggle, `statuses` is right when this resolves, and an effect with only that status is deleted. */
  private async toggleShared(
    status: SharedStatus,
    active: boolean,
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const wasShown = showsStatus(this, status);
    if (!(await act({ type: "setStatus", who: this.uuid, status, active }))) return undefined;
    await iconFollows(this, status, active);
    if (active) return wasShown || (this.effects.get(iconId(status)) ?? true);
    const ids = this.effects.contents.flatMap((effect) =>
      effect.id && effect.statuses.size === 1 && conditionsNamedBy(effect).includes(status) ? [effect.id] : [],
    );
    if (ids.length > 0) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
    return false;
  }

  /** Shows or hides a status icon, and leaves the state behind it as it is. */
  async showStatus(status: Status, active: boolean): Promise<void> {
    await super.toggleStatusEffect(status, { active, overlay: status === "dead" });
  }
}
