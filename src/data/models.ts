import type { Field } from "../rules/state/fields.ts";
import { CharacterModel } from "./actor/character.ts";
import { ContainerModel } from "./actor/container.ts";
import { NpcModel } from "./actor/npc.ts";
import { CombatModel } from "./combat/base.ts";
import { CombatantModel } from "./combatant/base.ts";
import { ArmourModel } from "./item/armour.ts";
import { FeatureModel } from "./item/feature.ts";
import { GearModel } from "./item/gear.ts";
import { SpellModel } from "./item/spell.ts";
import { WeaponModel } from "./item/weapon.ts";
import { CardModel } from "./message/card.ts";
import { WelcomeModel } from "./message/welcome.ts";

/** Core creates every Combat and Combatant with the type `base`, so their models go under that name. */
export const MODELS = {
  Actor: { character: CharacterModel, npc: NpcModel, container: ContainerModel },
  Item: { weapon: WeaponModel, armour: ArmourModel, gear: GearModel, spell: SpellModel, feature: FeatureModel },
  Combat: { base: CombatModel },
  Combatant: { base: CombatantModel },
  ChatMessage: { card: CardModel, welcome: WelcomeModel },
};

/** The rules' schema for a document's `system`, unless that is of a type which a module has added. */
export const storedSchemaOf = (system: unknown): Field | undefined =>
  [MODELS.Actor, MODELS.Item, MODELS.Combatant]
    .flatMap((models) => Object.values(models))
    .find((model) => system instanceof model)?.stored;
