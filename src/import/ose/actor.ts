import { clamp, upTo } from "../../rules/plain.ts";
import { bonusOn, LEAST_BONUS, MOST_BONUS, type ArmourScale } from "../fields/armour.ts";
import { note, type Attack, type Creature, type GuessAt, type ItemDraft, type Candidate } from "../creature.ts";
import { readMorale } from "../fields/morale.ts";
import { listAt, sourceOf, type Source } from "./json.ts";
import { characterOf } from "./character.ts";
import { addCoins, attackOf, bareName, carried, gearOf, spellOf } from "./items.ts";
import { monsterOf } from "./monster.ts";
import { powersOf } from "./powers.ts";
import { collapseSpaces } from "../text.ts";

/** A type of actor that can be imported: "monster". */
const ACTOR_TYPE = /^(character|monster)$/;

/** Text that has no field of its own here, and goes in the notes. */
const NOTED = ["title", "alignment", "movement", "appearing.d", "appearing.w", "treasure.type", "biography", "notes"];

/** The fields that the preview shows in place of the whole export. */
const SHOWN = [
  "name",
  "details.class",
  "details.level",
  "hp.hd",
  "hp.max",
  "ac.value",
  "aac.value",
  "details.morale",
  "movement.base",
];

const itemLine = ({ name, word }: Source): string =>
  `${name}: ${[word("damage"), word("save"), word("description")].filter(Boolean).join("; ")}`;

const ascendingOf = ({ number }: Source): number => Math.round(number("aac.value") ?? 19 - (number("ac.value") ?? 9));

function creatureOf(actor: Source, chosen: ArmourScale | undefined, guessAt: GuessAt): Omit<Creature, "guesses"> {
  const { name, word, number } = actor;
  const guess = guessAt();
  const isCharacter = actor.type === "character";
  const isLotfpFork = word("_stats.systemId") === "lotfp";
  const scale = chosen ?? (isLotfpFork ? "lotfp" : "ascending");
  const bonusOf = (ascending: number): number => bonusOn(scale, ascending, 19 - ascending);
  const { level, flesh, system } = isCharacter
    ? characterOf(actor, isLotfpFork, guess)
    : monsterOf(actor, guessAt("level"));
  const owned = listAt(actor, "items").map(sourceOf);
  const ofType = (type: string): Source[] => owned.filter((item) => item.type === type);
  const containers = new Set(ofType("container").map((item) => item.word("_id")));
  const notes = NOTED.map((key) => actor.prose(`details.${key}`));
  const attacks: Attack[] = [];
  const items: ItemDraft[] = [];
  const coins = { gold: 0, silver: 0, copper: 0 };
  const mod = isCharacter ? Math.round(number("aac.mod") || (number("ac.mod") ?? 0)) : 0;
  const unarmoured = scale === "lotfp" && mod < 2 ? 12 : 10;
  // OSE works a character's AC out afresh on loading, so the stored figure may be stale.
  let ascending = isCharacter ? unarmoured : ascendingOf(actor);
  let [fromArmour, fromShield] = [0, 0];

  for (const item of owned) {
    const type = item.type;
    const container = item.word("containerId");
    const isPacked = container !== "" && containers.has(container);
    if (container && !isPacked) guess("loose", { text: item.name });
    if (type === "weapon") attacks.push(attackOf(item, actor, isPacked, guessAt("attacks")));
    else if (type === "spell") items.push(spellOf(item, guess));
    else if (type === "ability") notes.push(`${item.name}: ${item.prose("description")}`);
    else if (type === "armor") {
      const isShield = item.word("type") === "shield";
      // A monster's stored AC already counts its armour.
      const isWorn = isCharacter && Boolean(item.at("equipped"));
      const bonus = ascendingOf(item) - unarmoured;
      const weight = clamp(Math.ceil((bonus - 1) / 2), 0, 3);
      const kind = isShield ? "shield" : ["piece", "light", "medium", "heavy"][weight];
      if (isWorn && isShield) fromShield = 1;
      else if (isWorn) [ascending, fromArmour] = [ascendingOf(item), weight * 2 || 1];
      const hand = isWorn && isShield ? "off" : "none";
      items.push({ name: item.name, type: "armour", system: { ...carried(item, !isWorn), kind, hand } });
    } else if (type !== "item" && type !== "container") guess("leftOut", { text: bareName(item) });
    else if (!addCoins(item, coins)) items.push(gearOf(item, isPacked));
  }

  const armourBonus = bonusOf(ascending + mod);
  const isPlain = !isCharacter && armourBonus > LEAST_BONUS && armourBonus < MOST_BONUS;
  if (!chosen) guessAt("armourBonus")(`scale.${scale}`, { ac: ascending + mod, bonus: armourBonus }, isPlain);
  if (!name) guessAt("name")("noName");
  if (!isCharacter && number("movement.base") === undefined) guessAt("speed")("noSpeed");
  guess("oseDefaults");
  const slots = upTo(actor.at("spells.enabled") && !isCharacter ? 6 : 0).map((n) => [
    `level${n}`,
    number(`spells.${n}.max`),
  ]);
  return {
    name,
    type: isCharacter ? "character" : "npc",
    level,
    flesh,
    group: [],
    armourBonus: armourBonus + fromShield,
    scale,
    morale: isCharacter ? null : readMorale(word("details.morale"), guessAt("morale")),
    speed: clamp(Math.round(number("movement.base") ?? 120), 0, 999),
    attacks,
    ...powersOf({ name, level, flesh, attacks }, ofType("weapon"), ofType("ability"), guessAt),
    items,
    source: [...SHOWN.filter(word).map((path) => `${path}: ${word(path)}`), ...owned.map(itemLine)].join("\n"),
    system: {
      ...system,
      ...(actor.at("retainer.enabled") || actor.at("flags.ose.party") ? { side: "party" } : {}),
      naturalArmour: armourBonus - fromArmour,
      coins,
      spellSlots: Object.fromEntries(slots),
      notes: notes.filter(Boolean).join("\n\n"),
    },
  };
}

/** One actor in JSON that Foundry exported from Old-School Essentials. */
export function readOse(json: string): Candidate {
  const text = collapseSpaces(json.slice(0, 60));
  try {
    const actor = sourceOf(JSON.parse(json));
    const isOse = actor.word("_stats.systemId") === "ose" || (actor.at("thac0") && actor.at("saves.death"));
    if (!isOse || !ACTOR_TYPE.test(actor.type)) return note("notOse", { text: actor.name || text });
    return (scale, guessAt) => creatureOf(actor, scale, guessAt);
  } catch {
    return note("badJson", { text });
  }
}
