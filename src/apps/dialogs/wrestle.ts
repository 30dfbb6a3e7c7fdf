import { act, visibleName } from "../../foundry/commands/act.ts";
import { aimOf, othersInFight, situation, targetsOf } from "../../foundry/foes.ts";
import { t } from "../../foundry/text.ts";
import { holdOf, wrestlingDiceLeft } from "../../rules/combat/wrestling.ts";
import { hitDie } from "../../rules/numbers/prowess.ts";
import { choice } from "../../rules/state/fields.ts";
import type { Person } from "../../rules/state/person.ts";
import type { World } from "../../rules/state/world.ts";
import { input } from "../kit/fields.ts";
import { openPanel } from "../kit/panel.ts";

const ROLES = ["apart", "ally", "foe"] as const;
type Role = (typeof ROLES)[number];

/** The sides of the hold that someone is in, or else their targets. */
function usualRoles(world: World, person: Person): Map<string, Role> {
  const sides = holdOf(world, person.id)?.sides;
  if (!sides) return new Map(aimOf(world, person).map((id) => [id, "foe"]));
  return new Map(
    sides.flatMap((side) => side.map((id): [string, Role] => [id, side.includes(person.id) ? "ally" : "foe"])),
  );
}

export function openWrestle(who: string): Promise<unknown> {
  const chosen = new Map<string, Role>();
  return openPanel({
    name: "wrestle",
    title: t("wrestle.title", { who: visibleName(who) }),
    view({ submit }) {
      const now = situation(who);
      if (!now) return undefined;
      const { world, person } = now;
      const usual = usualRoles(world, person);
      const roleOf = (id: string): Role => chosen.get(id) ?? usual.get(id) ?? "apart";
      const others = [
        ...new Set([...othersInFight(world, person), ...targetsOf(who).flatMap((id) => world.people.get(id) ?? [])]),
      ];
      const side = (role: Role): string[] => others.map(({ id }) => id).filter((id) => roleOf(id) === role);
      return {
        lines: [
          t("hint.wrestle"),
          t("wrestle.dice", { amount: wrestlingDiceLeft(world, person), sides: hitDie(person) }),
        ],
        fields: others.map(({ id }, index) =>
          input(`role-${index}`, choice(ROLES), roleOf(id), (role) => chosen.set(id, role), { label: visibleName(id) }),
        ),
        buttons: [
          submit("wrestle", t("word.wrestle"), () =>
            act({ type: "wrestle", who, allies: side("ally"), foes: side("foe") }),
          ),
        ],
      };
    },
  });
}
