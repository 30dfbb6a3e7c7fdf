import { nameOf } from "../../../helpers/names.ts";
import { partyActors } from "../../../helpers/party.ts";
import { signed, t, word, type Option } from "../../../helpers/text.ts";
import { xpForNext } from "../../../rules/career/levels.ts";
import { slotsAt } from "../../../rules/career/spells.ts";
import { isHireling } from "../../../rules/crawl/leader.ts";
import { USUAL_SPEED } from "../../../rules/gear/load.ts";
import { modifier } from "../../../rules/numbers/abilities.ts";
import { baseAttack, fast, hard, hitDie } from "../../../rules/numbers/prowess.ts";
import { saveTarget } from "../../../rules/numbers/saves.ts";
import { skillRating } from "../../../rules/numbers/skills.ts";
import { ABILITIES, SAVES, SKILLS, SPELL_LEVELS, type ActorState } from "../../../rules/state/actor.ts";
import { TABLES } from "../../../rules/tables.ts";
import { effectsContext, type EffectsContext } from "../effects.ts";

/** A field that may be left blank. It then shows, in grey, the number that the rules work out. */
interface OverrideContext {
  path: string;
  label: string;
  placeholder: number | string;
}

export interface DetailsContext extends EffectsContext {
  overrides: OverrideContext[];
  spellSlots: OverrideContext[];
  xpForNext: number;
  /** Who could employ a hireling. */
  employers: Option[];
}

function overridesOf(person: ActorState): OverrideContext[] {
  const override = (key: string, label: string, placeholder: number | string): OverrideContext => ({
    path: `override.${key}`,
    label,
    placeholder,
  });
  const figures = { hitDie, baseAttack, hard, fast, speed: () => USUAL_SPEED };
  return [
    ...Object.entries(figures).map(([key, figure]) => override(key, word(key), figure(person))),
    ...ABILITIES.map((id) =>
      override(id, t("sheet.modifierOf", { name: t(`short.${id}`) }), signed(modifier(person, id))),
    ),
    ...SAVES.map((id) => override(id, game.i18n.localize(TABLES.saves[id].label), saveTarget(person, id))),
    ...SKILLS.map((id) => override(id, game.i18n.localize(TABLES.skills[id].label), skillRating(person, id))),
  ];
}

export const detailsContext = (actor: Actor, person: ActorState): DetailsContext => ({
  ...effectsContext(actor),
  overrides: overridesOf(person),
  spellSlots: SPELL_LEVELS.map((key, index) => ({
    path: `spellSlots.${key}`,
    label: t("spells.slotsOf", { amount: index + 1 }),
    placeholder: slotsAt(person, index + 1),
  })),
  xpForNext: xpForNext(person),
  employers: (isHireling(person) ? partyActors() : [])
    .filter(({ type }) => type === "character")
    .map((each) => ({ value: each.uuid, label: nameOf(each) })),
});
