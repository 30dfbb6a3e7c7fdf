// Pictures for the characters and creatures that the system makes.
import { sumOf } from "../rules/plain.ts";
import { assetPath } from "./system.ts";

const CLASS_PORTRAITS: Partial<Record<string, string[]>> = {
  fighter: ["icons/fencer.svg", "icons/swordman.svg", "icons/swordwoman.svg", "icons/pirate-captain.svg"],
  cleric: ["icons/monk-face.svg", "icons/nun-face.svg", "icons/sun-priest.svg"],
  "magic-user": ["icons/wizard-face.svg", "icons/witch-face.svg", "icons/warlock-hood.svg"],
  specialist: ["icons/hooded-figure.svg", "icons/cloak-dagger.svg", "icons/rogue.svg"],
  dwarf: ["icons/dwarf-face.svg", "icons/dwarf-helmet.svg", "icons/dwarf-king.svg"],
  elf: ["icons/woman-elf-face.svg", "icons/elf-helmet.svg", "icons/elf-ear.svg"],
  halfling: ["icons/robin-hood-hat.svg", "icons/hobbit-door.svg"],
};

/** Words in the name of a creature, such as "Dire wolf", and its picture. */
const CREATURE_PORTRAITS: [RegExp, string][] = [
  [/wol[fv]|\bdog|hound|jackal/i, "icons/wolf-head.svg"],
  [/\bbear/i, "icons/bear-head.svg"],
  [/\brats?\b/i, "icons/rat.svg"],
  [/\bbats?\b/i, "icons/bat.svg"],
  [/spider/i, "icons/spider-alt.svg"],
  [/snake|serpent|viper|python|cobra/i, "icons/snake.svg"],
  [/dragon|wyvern|drake|hydra/i, "icons/dragon-head.svg"],
  [/goblin|kobold|\bimp\b/i, "icons/goblin-head.svg"],
  [/\borcs?\b/i, "icons/orc-head.svg"],
  [/ogre|troll/i, "icons/ogre.svg"],
  [/skeleton/i, "icons/skeleton.svg"],
  [/zombie|ghoul|mummy|wight/i, "icons/shambling-zombie.svg"],
  [/ghost|spect(re|er)|wraith|shadow/i, "icons/ghost.svg"],
  [/horse|mule|pony/i, "icons/horse-head.svg"],
  [/\bboar/i, "icons/boar.svg"],
  [/lion|tiger|panther|\bcat\b/i, "icons/lion.svg"],
  [/eagle|hawk|griff[io]n|\broc\b/i, "icons/eagle-head.svg"],
  [/ooze|slime|jelly|pudding/i, "icons/slime.svg"],
  [/beetle|\bants?\b|centipede/i, "icons/scarab-beetle.svg"],
  [/lizard|crocodile/i, "icons/lizardman.svg"],
  [/frog|toad/i, "icons/frog.svg"],
];
const ARMED_PORTRAITS = ["icons/bandit.svg", "icons/cultist.svg", "icons/brute.svg", "icons/pikeman.svg"];
const BEAST_PORTRAITS = ["icons/beast-eye.svg", "icons/monster-grasp.svg", "icons/paw-print.svg", "icons/fangs.svg"];

/** The same name always gets the same one. */
const pickBy = (name: string, pictures: readonly string[]): string =>
  pictures[sumOf(name, (letter) => letter.charCodeAt(0)) % pictures.length] ?? "icons/fencer.svg";

/** Of a class's portraits, the one that the fewest actors have. */
export function portraitForClass(name: string): string {
  const usersOf = (picture: string): number => game.actors.filter(({ img }) => img === picture).length;
  const pictures = (CLASS_PORTRAITS[name] ?? ARMED_PORTRAITS).map(assetPath);
  return pictures.reduce((rarest, picture) => (usersOf(picture) < usersOf(rarest) ? picture : rarest));
}

export function portraitForCreature(name: string, isArmed: boolean): string {
  const [, known] = CREATURE_PORTRAITS.find(([pattern]) => pattern.test(name)) ?? [];
  return assetPath(known ?? pickBy(name, isArmed ? ARMED_PORTRAITS : BEAST_PORTRAITS));
}
