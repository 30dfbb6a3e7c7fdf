import { buildActor } from "../../rules/state/build.ts";
import type { Save } from "../../rules/state/names.ts";
import type { DataSchema } from "../fields.ts";
import { BaseActorModel } from "./base-actor.ts";
import { figuresOf, type Figures } from "./figures.ts";

/** What characters and NPCs share: figures that the rules work out. None of them is stored. */
export abstract class CreatureModel<Schema extends DataSchema> extends BaseActorModel<Schema> {
  declare readonly hitDie: Figures["hitDie"];
  declare readonly baseAttack: Figures["baseAttack"];
  declare readonly hard: Figures["hard"];
  declare readonly fast: Figures["fast"];
  declare readonly mod: Figures["mod"];
  /** The actor adds these three, which also depend on its items, the settings and its fight. */
  declare readonly defense: number;
  declare readonly speed: number;
  /** What the d20 itself must show, with modifiers and bonuses counted in. */
  declare readonly saves: Readonly<Record<Save, number>>;

  protected abstract get actorType(): "character" | "npc";

  /** The figures that follow from this model alone, with whatever Active Effects have been applied so far. */
  ownFigures(): Figures {
    return figuresOf(buildActor("", this.actorType, this.toObject(false)));
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    Object.assign(this, this.ownFigures());
  }
}
