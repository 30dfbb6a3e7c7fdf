# Each foe states only what differs from the defaults in src/rules/state/actor.ts. Level 0 makes a mook.
# Gear is named by its slug in equipment.yaml, with any changes; anything else is written out in full.
# Spells are named by their slugs in spells.yaml, each with how many are prepared.

footpad:
  name: Footpad
  img: icons/bandit.svg
  notes: Wants your purse, and has no wish to bleed for it. Never works alone.
  rollsFlesh: true
  flesh: 4
  morale: 6
  style: cautious
  xp: 5
  coins: { silver: 2 }
  gear:
    dagger: { name: Knife, hand: main, quality: 4 }
    cloak:

tavernbrawler:
  name: Tavern brawler
  img: icons/punch.svg
  notes: Has forgotten what the quarrel was about, and would rather stun than kill.
  rollsFlesh: true
  flesh: 4
  morale: 7
  style: brawler
  xp: 5
  abilities: { str: 13, dex: 8 }
  gear:
    cudgel: { name: Stool leg, hand: main, quality: 5 }
    brandy:

watchman:
  name: Watchman
  img: icons/guards.svg
  notes: Whistles for the rest of the watch first, and levels the halberd second.
  rollsFlesh: true
  flesh: 4
  morale: 7
  xp: 5
  coins: { silver: 1 }
  gear:
    polearm: { hand: main }
    lantern:
    manacles:
    morion:
    whistle:

pikeman:
  name: Pikeman
  img: icons/pikeman.svg
  notes: Steady in a rank and lost outside one. Have several stand as a group.
  rollsFlesh: true
  flesh: 4
  morale: 8
  xp: 5
  coins: { silver: 1 }
  gear:
    polearm: { name: Pike, img: icons/barbed-spear.svg, hand: main }
    shortsword: { quality: 4 }
    morion:
    tassets:

poacher:
  name: Poacher
  img: icons/bowman.svg
  notes: Shoots once from the hedge, and is in another parish by morning.
  rollsFlesh: true
  flesh: 3
  morale: 6
  style: cautious
  xp: 5
  abilities: { dex: 13 }
  skills: { bushcraft: 2, stealth: 2 }
  gear:
    shortbow: { hand: main }
    arrows:
    dagger:

zealot:
  name: Zealot
  img: icons/cultist.svg
  notes: Has been promised a reward in the next world, and charges to collect it.
  rollsFlesh: true
  flesh: 3
  morale: 11
  style: reckless
  xp: 5
  gear:
    dagger: { hand: main }
    torch: { hand: off }
    holysymbol:

bravo:
  name: Bravo
  img: icons/swordman.svg
  notes: Picks quarrels for a fee. Fights aggressively for as long as anyone is watching.
  level: 1
  flesh: 7
  morale: 8
  style: reckless
  xp: 10
  abilities: { str: 13 }
  coins: { silver: 12 }
  gear:
    sword: { hand: main, quality: 4 }
    dagger: { hand: off }
    hat:

musketeer:
  name: Musketeer
  img: icons/musket.svg
  notes: Gives one volley, then draws steel or swings the butt.
  level: 1
  flesh: 6
  morale: 8
  style: cautious
  xp: 10
  coins: { silver: 6 }
  gear:
    musketmatch: { hand: main }
    rapier:
    shot: { quantity: 12 }
    hat:
    buffcoat:

buccaneer:
  name: Buccaneer
  img: icons/pirate-captain.svg
  notes: Comes in on a rope if there is one to be had.
  level: 2
  flesh: 8
  grit: 2
  morale: 9
  style: reckless
  xp: 25
  abilities: { dex: 13 }
  coins: { silver: 20 }
  gear:
    sword: { name: Cutlass, hand: main }
    pistol: { quality: 4 }
    handaxe:
    shot: { quantity: 5 }
    brandy:

assassin:
  name: Assassin
  img: icons/hooded-assassin.svg
  notes: Strikes from behind a curtain, and leaves if that was not enough.
  level: 3
  flesh: 8
  grit: 4
  morale: 7
  style: cautious
  xp: 75
  abilities: { dex: 16 }
  skills: { climb: 2, sneakAttack: 2, stealth: 3 }
  coins: { silver: 40 }
  gear:
    dagger: { name: Stiletto, hand: main, quality: 1 }
    lightcrossbow:
    bolts: { quantity: 5 }
    cloak:
    mask:

cuirassier:
  name: Cuirassier
  img: icons/visored-helm.svg
  notes: An iron wall with a pistol in it. Easier to wrestle down than to cut.
  level: 3
  flesh: 11
  grit: 6
  morale: 10
  xp: 50
  abilities: { str: 14, con: 13 }
  coins: { silver: 25 }
  gear:
    sword: { hand: main }
    pistolwheel:
    shot: { quantity: 6 }
    plate:

captain:
  name: Captain of the guard
  img: icons/cavalry.svg
  notes: Offers terms once. The watch will not run while the captain stands.
  level: 4
  flesh: 12
  grit: 10
  morale: 10
  style: master
  xp: 75
  abilities: { str: 14, dex: 13, con: 13 }
  lingers: true
  coins: { silver: 60 }
  gear:
    sword: { hand: main, quality: 2 }
    pistol:
    shot: { quantity: 6 }
    hat:
    buffcoat:
    gorget:

fencingmaster:
  name: Fencing master
  img: icons/fencer.svg
  notes: Waits for your mistake, and names it afterwards.
  level: 5
  flesh: 8
  grit: 16
  morale: 10
  style: master
  xp: 250
  abilities: { str: 13, dex: 18 }
  lingers: true
  policy: { parry: auto }
  coins: { silver: 45 }
  gear:
    rapier: { hand: main, quality: 1 }
    parryingdagger: { hand: off, quality: 2 }
    cloak:

sorcerer:
  name: Sorcerer
  img: icons/warlock-hood.svg
  notes: Was sent down from two universities, one of which still stands. Keeps hired swords in front.
  level: 5
  flesh: 6
  grit: 8
  morale: 7
  style: cautious
  xp: 500
  abilities: { str: 8, int: 16 }
  lingers: true
  coins: { silver: 80 }
  gear:
    dagger: { hand: main }
    spellbook:
    cloak:
  spells: { magicmissile: 2, sleep: 1, web: 1, stinkingcloud: 1, fireball: 1 }

cellarrat:
  name: Cellar rat
  img: icons/rat.svg
  notes: As big as a terrier, and bold in company.
  rollsFlesh: true
  flesh: 2
  morale: 5
  style: cautious
  xp: 5
  fleshDice: d4
  gear:
    bite: { name: Bite, type: weapon, img: icons/fangs.svg, natural: true, damage: d3 }

adder:
  name: Adder
  img: icons/snake.svg
  notes: Asks only to be left in the boot where it was sleeping.
  rollsFlesh: true
  flesh: 2
  morale: 6
  style: cautious
  xp: 10
  fleshDice: d4
  override: { speed: 60 }
  gear:
    bite:
      name: Bite
      type: weapon
      img: icons/snake-bite.svg
      description: A slow venom, which leaves time to ride for an apothecary.
      natural: true
      damage: d2
      power: { save: poison, saveModifier: 4, condition: poisoned, lasts: { dice: 4d6, unit: turns } }

mastiff:
  name: Mastiff
  img: icons/hound.svg
  notes: Trained to knock a trespasser flat and stand on them.
  level: 1
  flesh: 6
  morale: 9
  style: reckless
  xp: 10
  override: { speed: 150 }
  gear:
    bite: { name: Bite, type: weapon, img: icons/fangs.svg, natural: true, damage: d6 }

wolf:
  name: Wolf
  img: icons/wolf-head.svg
  notes: The pack surrounds whoever lags behind.
  level: 2
  flesh: 8
  grit: 1
  morale: 7
  xp: 25
  abilities: { dex: 13 }
  override: { speed: 180 }
  gear:
    bite: { name: Bite, type: weapon, img: icons/fangs.svg, natural: true, damage: d6 }

boar:
  name: Wild boar
  img: icons/boar.svg
  notes: Opens with a charge, and has no second idea.
  level: 3
  flesh: 11
  grit: 4
  morale: 10
  style: reckless
  xp: 50
  abilities: { con: 13 }
  naturalArmour: 1
  override: { speed: 150 }
  gear:
    tusks: { name: Tusks, type: weapon, img: icons/boar-tusks.svg, natural: true, damage: 2d4 }

bear:
  name: Baited bear
  img: icons/bear-head.svg
  notes: Has slipped its chain, and remembers every face from the pit.
  level: 5
  flesh: 18
  grit: 10
  morale: 9
  xp: 250
  size: 2
  abilities: { str: 18, con: 16 }
  naturalArmour: 2
  gear:
    claw: { name: Claw, type: weapon, img: icons/claws.svg, natural: true, damage: d4, routine: 2 }
    bite: { name: Bite, type: weapon, img: icons/fangs.svg, natural: true, damage: d8, routine: 1 }

giantspider:
  name: Giant spider
  img: icons/hanging-spider.svg
  notes: Has the belfry to itself, now that the ringers have stopped coming. It bites, and then it waits.
  level: 3
  flesh: 8
  grit: 5
  morale: 8
  xp: 75
  abilities: { dex: 13 }
  skills: { climb: 5, stealth: 2 }
  naturalArmour: 1
  immune: [poisoned]
  gear:
    bite:
      name: Bite
      type: weapon
      img: icons/fangs.svg
      description: Two punctures, a hand's breadth apart, that blacken as you watch.
      natural: true
      damage: d6
      power: { save: poison, saveModifier: 2, condition: poisoned, lasts: { dice: 1d4, unit: turns } }

skeleton:
  name: Skeleton
  img: icons/skeleton.svg
  notes: Still holds the post that it was given in the last war but two.
  level: 1
  flesh: 4
  morale: 12
  xp: 10
  # Fear is left out, so that Turn Undead works.
  immune: &undead [asleep, paralysed, poisoned]
  gear:
    shortsword: { name: Rusty hanger, hand: main, quality: 5 }
    morion: { quality: 5 }

gallowscorpse:
  name: Gallows corpse
  img: icons/shambling-zombie.svg
  notes: Cut down on Friday and walking by Sunday. It goes for the throat.
  level: 2
  flesh: 8
  grit: 2
  morale: 12
  style: brawler
  xp: 25
  abilities: { str: 16, dex: 5 }
  override: { speed: 60 }
  immune: *undead
  gear:
    hands: { name: Cold hands, type: weapon, img: icons/grasping-claws.svg, natural: true, damage: d6, blunt: true }

ghoul:
  name: Ghoul
  img: icons/fanged-skull.svg
  notes: Grew fat at the plague pit in the bad year, and has been hungry since.
  level: 2
  flesh: 8
  grit: 2
  morale: 9
  xp: 50
  abilities: { dex: 13 }
  immune: *undead
  gear:
    claw:
      name: Claw
      type: weapon
      img: icons/claws.svg
      description: The cold of the pit gets into the scratch.
      natural: true
      damage: d3
      routine: 2
      power: { save: paralyze, condition: paralysed, lasts: { dice: 2d4, unit: turns } }
    bite: { name: Bite, type: weapon, img: icons/fangs.svg, natural: true, damage: d4, routine: 1 }

ghost:
  name: Ghost
  img: icons/floating-ghost.svg
  notes: Lost a duel on this stair, and disputes the result. It returns each night until someone gives it satisfaction.
  level: 4
  flesh: 8
  grit: 10
  morale: 11
  xp: 250
  naturalArmour: 3
  immune: [asleep, paralysed, poisoned, stunned, down]
  gear:
    touch: { name: Chill touch, type: weapon, img: icons/skeletal-hand.svg, natural: true, damage: d6 }
  features:
    wail:
      name: Wail
      img: icons/screaming.svg
      description: Its last cry, exactly as it was. It reaches the living within 30 feet.
      power:
        save: magic
        condition: frightened
        lasts: { dice: 1d4, unit: rounds }
        mostTargets: 4
        uses: { max: 1, per: fight }

gargoyle:
  name: Gargoyle
  img: icons/gargoyle.svg
  notes: Drops from the cathedral roof on anyone who strips its lead.
  level: 4
  flesh: 12
  grit: 8
  morale: 11
  xp: 100
  abilities: { con: 13 }
  naturalArmour: 5
  override: { speed: 90 }
  immune: [asleep, paralysed, poisoned]
  gear:
    talon: { name: Talon, type: weapon, img: icons/bird-claw.svg, natural: true, damage: d4, routine: 2 }
    horn: { name: Horn, type: weapon, img: icons/ivory-tusks.svg, natural: true, damage: d6, routine: 1 }

fenwyrm:
  name: Fen wyrm
  img: icons/wyvern.svg
  notes: The drainage works woke it. Bring friends, and stand together.
  level: 8
  flesh: 24
  grit: 28
  morale: 9
  xp: 1000
  size: 3
  abilities: { str: 18, con: 16 }
  naturalArmour: 4
  gear:
    bite: { name: Bite, type: weapon, img: icons/croc-jaws.svg, natural: true, damage: 2d6, routine: 1 }
    tail: { name: Tail, type: weapon, img: icons/spiked-tail.svg, natural: true, damage: d8, routine: 1, blunt: true }

dragon:
  name: Dragon
  img: icons/dragon-head.svg
  notes: The Royal Society has proved it impossible. It opens with fire, and will talk if flattered first.
  level: 10
  flesh: 28
  grit: 36
  morale: 10
  xp: 2000
  size: 3
  abilities: { str: 18, con: 16, int: 13 }
  naturalArmour: 6
  immune: [frightened, paralysed]
  gear:
    claw: { name: Claw, type: weapon, img: icons/claws.svg, natural: true, damage: d6, routine: 2 }
    bite: { name: Bite, type: weapon, img: icons/croc-jaws.svg, natural: true, damage: 2d8, routine: 1 }
  features:
    breath:
      name: Breath
      img: icons/dragon-breath.svg
      description: A cone of furnace air, 60 feet long and 30 wide at its end. The GM rules on any powder in it.
      power: { does: harm, dice: 4d6, save: breath, onSave: half, uses: { max: 3, per: day } }
