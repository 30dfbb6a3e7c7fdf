import { correctFlesh, healByHand, hurtByHand, setStatus } from "./body/by-hand.ts";
import { settleCountdown } from "./body/health.ts";
import { operate } from "./body/surgery.ts";
import { passTime } from "./body/time.ts";
import { levelUp } from "./career/levels.ts";
import { cast, forget, prepare } from "./career/spells.ts";
import { shareOut } from "./career/spoils.ts";
import { doOther, run } from "./combat/action.ts";
import { answerParry, attack, riposte } from "./combat/attack.ts";
import { declare } from "./combat/declarations.ts";
import { gambit } from "./combat/gambit.ts";
import { applySwing, swingAtNobody } from "./combat/loose-swing.ts";
import { attackTogether, mobTurn, riposteTogether } from "./combat/mob.ts";
import { rollMorale, rollReaction, sideMorale } from "./combat/morale.ts";
import { begin, endFight, endRound, endTurn, openTurns, rollIn } from "./combat/round.ts";
import { series } from "./combat/series.ts";
import { sortFighters } from "./combat/turns.ts";
import { endHold, wrestle } from "./combat/wrestling.ts";
import { peopleIn, type Command } from "./commands.ts";
import type { Dice } from "./dice.ts";
import { douse, light } from "./gear/light.ts";
import { reload } from "./gear/missiles.ts";
import { bank, exchange, giveCoins } from "./gear/money.ts";
import { discard, give, move, recover } from "./gear/moving.ts";
import { dropPack, pickUp, rummage, shoulderPack } from "./gear/pack.ts";
import { arrange } from "./gear/slots.ts";
import { asOrdered, buy, repair } from "./gear/trade.ts";
import { rollSave } from "./numbers/saves.ts";
import { rollSkill } from "./numbers/skills.ts";
import { tell, type Play } from "./play.ts";
import { Refusal, type Particulars, type Reason } from "./refusal.ts";
import { copyWorld } from "./state/copy.ts";
import type { Item } from "./state/item.ts";
import type { Person } from "./state/person.ts";
import { creatureOf, itemOf, personOf, waresOf, type World } from "./state/world.ts";
import type { Event } from "./story.ts";

/** Carries out one command on `play.world` itself. Throws a `Refusal`, perhaps with the world half changed. */
export function perform(play: Play, command: Command): void {
  const { world } = play;
  const anyone = (id: string): Person => personOf(world, id);
  const creature = (id: string): Person => creatureOf(world, id);
  const owned = ({ who, item }: { who: string; item: string }): [Play, Person, Item] => [
    play,
    anyone(who),
    itemOf(anyone(who), item),
  ];

  // prettier-ignore
  switch (command.type) {
    case "begin": return begin(play);
    case "rollIn": return rollIn(play, command.people.map(anyone));
    case "declare": return declare(play, command);
    case "closeDeclarations": return openTurns(play);
    case "endTurn": return endTurn(play, command.round, command.turn);
    case "endRound": return endRound(play, command.round);
    case "endFight": return endFight(play, command.people.map(anyone));

    case "attack": return command.target ? attack(play, command) : swingAtNobody(play, command);
    case "applySwing": return applySwing(play, command);
    case "gambit": return gambit(play, command);
    case "series": return series(play, command);
    case "riposte": return riposte(play, command);
    case "parry": return answerParry(play, command.accept, command.who);
    case "wrestle": return wrestle(play, command);
    case "letGo": return endHold(play, creature(command.who), false);
    case "endHold": return endHold(play, creature(command.who), true);
    case "other": return doOther(play, creature(command.who), command.action, command.words);
    case "run": return run(play, creature(command.who));
    case "reload": return reload(...owned(command));
    case "mobTurn": return mobTurn(play, command);
    case "attackTogether": return attackTogether(play, command.members, command.manoeuvre);
    case "riposteTogether": return riposteTogether(play, command.people.map(creature));
    case "morale": return rollMorale(play, creature(command.who));
    case "sideMorale": return sideMorale(play, command.waved);
    case "reaction": return rollReaction(play, command.situational);

    case "hurt": return hurtByHand(play, creature(command.who), command.amount);
    case "heal": return healByHand(play, creature(command.who), command.amount);
    case "setFlesh": return correctFlesh(play, creature(command.who), command.value);
    case "setStatus": return setStatus(play, creature(command.who), command.status, command.active);
    case "surgery": return operate(play, creature(command.who), creature(command.target));
    case "passTime": return passTime(play, [...new Set(command.people)].map(creature), command.span);
    case "save": return rollSave(play, creature(command.who), command.save, command.situational);

    case "skill": return rollSkill(play, creature(command.who), command.skill);
    case "prepare": return prepare(play, creature(command.who), command.item, command.count);
    case "cast": return cast(play, creature(command.who), command.item);
    case "forget": return forget(play, creature(command.who), command.item);
    case "levelUp": return levelUp(play, creature(command.who));
    case "shareOut": return shareOut(play, command);

    case "dropPack": return dropPack(play, creature(command.who));
    case "shoulderPack": return shoulderPack(play, creature(command.who));
    case "rummage": return rummage(...owned(command));
    case "pickUp": return pickUp(...owned(command));
    case "move": return move(play, command);
    case "give": return give(play, command);
    case "recover": return recover(...owned(command));
    case "discard": return discard(...owned(command));
    case "light": return (command.lit ? light : douse)(...owned(command));

    case "giveCoins": return giveCoins(play, anyone(command.who), anyone(command.target), command.coins);
    case "bank": return bank(play, creature(command.who), command.coins, command.withdraw);
    case "exchange": return exchange(play, anyone(command.who));
    case "buy": return buy(play, anyone(command.who), asOrdered(waresOf(world, command.wares), command.quantity, command.quality), command.free);
    case "repair": return repair(...owned(command), command.price);
    default: return command satisfies never;
  }
}

/** Brings what was read from storage into line with the rules, since any of it may have been edited by hand. */
export function tidy(world: World): World {
  for (const person of world.people.values()) {
    settleCountdown(person);
    arrange(person);
  }
  sortFighters(world);
  return world;
}

export interface Refused extends Particulars {
  reason: Reason;
}

export type Resolution = { refused: Refused } | { refused?: undefined; world: World; events: Event[] };

export interface Options {
  dice: Dice;
  newId: () => string;
  anyway?: boolean;
}

/** Plays commands, all or none of them, on a copy of the world. */
export function resolve(
  before: World,
  commands: readonly Command[],
  { dice, newId, anyway = false }: Options,
): Resolution {
  const world = copyWorld(before);
  const play: Play = { world, dice, newId, anyway, events: [], untold: [] };
  try {
    for (const command of commands) {
      perform(play, command);
      for (const id of new Set(peopleIn(command))) {
        const person = world.people.get(id);
        if (person) arrange(person);
      }
    }
  } catch (error) {
    if (error instanceof Refusal) return { refused: { reason: error.reason, ...error.particulars } };
    throw error;
  }
  if (anyway) tell(play, { type: "overruled" });
  return { world, events: play.events };
}

/** What commands would do on middling dice: whether they are allowed, and what they would touch. */
export function rehearse(world: World, commands: readonly Command[], anyway = false): Resolution {
  let ids = 0;
  const dice: Dice = ({ count, sides }) => Array.from({ length: count }, () => Math.ceil(sides / 2));
  return resolve(world, commands, { dice, newId: () => `rehearsal${ids++}`, anyway });
}
