import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { templatePath } from "../../helpers/system.ts";
import { aimOf, othersInFight, targetsOf } from "../../helpers/targets.ts";
import { t, wordOptions, type Option } from "../../helpers/text.ts";
import { holdOf, wrestlingDiceLeft } from "../../rules/combat/wrestling.ts";
import { hitDie } from "../../rules/numbers/prowess.ts";
import { idsOf } from "../../rules/plain.ts";
import type { ActorState } from "../../rules/state/actor.ts";
import type { GameState } from "../../rules/state/game.ts";
import { ActorDialog } from "../api/actor-dialog.ts";

const ROLES = ["apart", "ally", "foe"] as const;
type Role = (typeof ROLES)[number];

/** The roles that have been chosen, by each actor's UUID with dashes for its dots. */
const Choices = v.record(v.string(), v.picklist(ROLES));
type Choices = v.InferOutput<typeof Choices>;

interface Wrestler {
  id: string;
  key: string;
  name: string;
  role: Role;
}

interface WrestleContext {
  dice: number;
  sides: number;
  others: Wrestler[];
  roles: Option[];
}

/** The side that another has in the hold that someone is in. With no hold, their targets are their foes. */
function usualRole(world: GameState, person: ActorState, other: string): Role {
  const sides = holdOf(world, person.id)?.sides;
  if (!sides) return aimOf(world, person).includes(other) ? "foe" : "apart";
  const side = sides.find((members) => members.includes(other));
  return !side ? "apart" : side.includes(person.id) ? "ally" : "foe";
}

export class WrestleDialog extends ActorDialog<WrestleContext, Choices> {
  static override DEFAULT_OPTIONS = { classes: ["nb-wrestle"] };

  static override PARTS = { form: { template: templatePath("apps/wrestle") } };

  protected readonly schema = Choices;
  protected choices: Choices = {};

  override get title(): string {
    return t("wrestle.title", { who: this.actorName });
  }

  #others(world: GameState, person: ActorState): Wrestler[] {
    const ids = new Set([...idsOf(othersInFight(world, person)), ...targetsOf(this.who)]);
    return [...ids].map((id) => {
      const key = id.replaceAll(".", "-");
      return { id, key, name: visibleName(id), role: this.choices[key] ?? usualRole(world, person, id) };
    });
  }

  protected override async _prepareContext(): Promise<WrestleContext> {
    const { world, person } = this.now;
    return {
      dice: wrestlingDiceLeft(world, person),
      sides: hitDie(person),
      others: this.#others(world, person),
      roles: wordOptions(ROLES),
    };
  }

  protected _submitChoices(): Promise<boolean> {
    const { world, person } = this.now;
    const others = this.#others(world, person);
    const side = (wanted: Role): string[] => idsOf(others.filter(({ role }) => role === wanted));
    return act({ type: "wrestle", who: this.who, allies: side("ally"), foes: side("foe") }, this.thisRound);
  }
}
