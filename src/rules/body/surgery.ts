import { takeAction } from "../combat/action.ts";
import { D6 } from "../dice.ts";
import { skillRating } from "../numbers/skills.ts";
import { refuseIf, roll, tell, type Play } from "../play.ts";
import type { Person } from "../state/person.ts";
import type { World } from "../state/world.ts";
import { changeFlesh, heal, healable } from "./damage.ts";
import { hasOpenWound, isDead } from "./health.ts";

const needsSurgery = (world: World, patient: Person): boolean =>
  !isDead(patient) && (patient.flesh.value <= 0 || hasOpenWound(world, patient));

/** At or under the skill, a d6 heals by its face; over it, the patient loses the difference. */
export function operate(play: Play, surgeon: Person, patient: Person): void {
  refuseIf(play, isDead(patient) && "targetDead", { who: patient.id });
  refuseIf(play, !needsSurgery(play.world, patient) && "needsNoSurgery", { who: patient.id });
  takeAction(play, surgeon, "surgery", () => {
    const skill = skillRating(surgeon, "surgery");
    const face = roll(play, surgeon, "skill", D6).natural;
    const parties = { who: surgeon.id, target: patient.id, against: skill };
    if (face <= skill) {
      tell(play, { type: "surgery", ...parties, amount: healable(patient, face) });
      heal(play, patient, face);
    } else {
      tell(play, { type: "surgeryFailed", ...parties, amount: face - skill });
      changeFlesh(play, patient, patient.flesh.value - (face - skill));
    }
  });
}
