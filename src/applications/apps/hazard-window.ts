import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { aimAt, victimsOf } from "../../helpers/aim.ts";
import { allInPack, unlinkedOn } from "../../helpers/lookup.ts";
import { nameOf } from "../../helpers/names.ts";
import { readOnce } from "../../helpers/read-once.ts";
import { actorStateOf } from "../../helpers/snapshot.ts";
import { templatePath } from "../../helpers/system.ts";
import { t } from "../../helpers/text.ts";
import { idsOf } from "../../rules/plain.ts";
import { usesLeft } from "../../rules/powers/traits.ts";
import type { Feature } from "../../rules/state/item.ts";
import { Power } from "../../rules/state/power.ts";
import { aimText, powerText, savesText } from "../shared/power-text.ts";
import { usePower } from "../shared/powers.ts";
import { actorUuidOf, itemIdOf } from "../ui/actions.ts";
import { PowerWindow, type MadeUpContext } from "./power-window.ts";

const USUAL_POWER = { does: "harm", dice: "1d6", save: "device" };

interface Trap {
  container: Actor;
  feature: Feature;
}

interface TrapContext {
  who: string;
  id: string;
  name: string;
  img: string;
  sentence: string;
  aim: string;
  spent: boolean;
}

interface HazardContext extends MadeUpContext {
  victims: string;
  traps: TrapContext[];
  aim: string;
}

const trapsIn = (actors: readonly Actor[]): Trap[] =>
  actors
    .filter((actor) => actor.type === "container" && actor.items.some(({ type }) => type === "feature"))
    .flatMap((container) => actorStateOf(container).features.map((feature) => ({ container, feature })));

/** Those on this scene, then those in the Actors tab, then the compendium's that the world has no namesake of. */
function preparedTraps(readyMade: readonly Actor[]): Trap[] {
  const placed = unlinkedOn(canvas.scene);
  const own = trapsIn([...placed, ...game.actors.filter((actor) => !placed.some(({ id }) => id === actor.id))]);
  const isNew = ({ feature: { name } }: Trap): boolean => own.every(({ feature }) => feature.name !== name);
  return [...own, ...trapsIn(readyMade).filter(isNew)];
}

function trapContext({ container, feature: { id, name, img, power } }: Trap): TrapContext {
  const where = container.pack ? name : nameOf(container);
  return {
    who: container.uuid,
    id,
    name: where.includes(name) ? where : t("hazard.within", { name, where }),
    img,
    sentence: powerText(power, { level: 1 }),
    aim: savesText(victimsOf(), power),
    spent: usesLeft(power) === 0,
  };
}

const springAsHazard = (power: Power, name: string): Promise<boolean> =>
  act({ type: "hazard", people: idsOf(aimAt(victimsOf(), power).targets), power: v.parse(Power, power), words: name });

/** Springs a prepared trap, or one made up on the spot, on the selected tokens. */
class HazardWindow extends PowerWindow<HazardContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-hazard"],
    window: { title: "NB.hazard.title" },
    actions: { springTrap: HazardWindow.#springTrap },
  };

  static override PARTS = { form: { template: templatePath("apps/hazard") } };

  constructor(private readonly readyMade: readonly Actor[]) {
    super(USUAL_POWER);
  }

  protected override async _prepareContext(): Promise<HazardContext> {
    const { power } = this.choices.system;
    return readOnce(() => ({
      victims: victimsOf().map(nameOf).join(", "),
      traps: preparedTraps(this.readyMade).map(trapContext),
      ...this.madeUp,
      aim: aimText(aimAt(victimsOf(), power), power),
    }));
  }

  protected _submitChoices(): Promise<boolean> {
    return springAsHazard(this.choices.system.power, this.choices.words);
  }

  /** A compendium's trap is not in play, so its power is sent in its place. */
  static async #springTrap(this: HazardWindow, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const [who, id] = [actorUuidOf(target), itemIdOf(target)];
    const copy = trapsIn(this.readyMade).find(({ container, feature }) => container.uuid === who && feature.id === id);
    if (await (copy ? springAsHazard(copy.feature.power, copy.feature.name) : usePower(who, id, {})))
      await this.close();
  }
}

export async function openHazard(): Promise<void> {
  const readyMade = (await allInPack("traps")).filter((document) => document instanceof Actor);
  await new HazardWindow(readyMade).render({ force: true });
}
