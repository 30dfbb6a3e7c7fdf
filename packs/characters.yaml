# Written like foes.yaml. Everything is worn, since a single item in the pack costs -2 to attack.

duellist:
  name: Duellist
  img: icons/fencer.svg
  notes: Quick with a blade and quicker to take offence. Try a defensive stance, and live on ripostes.
  class: fighter
  level: 2
  xp: 2000
  abilities: { str: 13, dex: 16, con: 12, int: 10, wis: 9, cha: 14 }
  hitDieRolls: [8, 4]
  flesh: 8
  grit: 4
  coins: { silver: 42 }
  gear:
    rapier: { hand: main }
    parryingdagger: { hand: off, quality: 2 }
    pistol:
    shot:
    cloak:
    brandy:
    hat: { slot: 18 }

barbersurgeon:
  name: Barber-surgeon
  img: icons/plague-doctor-profile.svg
  notes: Shaves, bleeds and stitches. When a friend falls, go to them and use Surgery.
  class: specialist
  level: 2
  xp: 1500
  abilities: { str: 9, dex: 14, con: 13, int: 13, wis: 12, cha: 8 }
  hitDieRolls: [4, 5]
  flesh: 8
  grit: 3
  skills: { surgery: 3, search: 1, sleightOfHand: 1, tinker: 1 }
  coins: { silver: 18 }
  gear:
    shortsword: { hand: main }
    surgeonstools:
    specialisttools:
    dagger: { name: Razor }
    lantern:
    oil:
    tinderbox:
    bandages:
    brandy:
    buffcoat:

chaplain:
  name: Chaplain
  img: icons/monk-face.svg
  notes: Has buried most of a regiment. A mace is blunt, so its stun lasts. Bless the company before a fight, and mend it after.
  class: cleric
  level: 2
  xp: 1750
  abilities: { str: 14, dex: 9, con: 14, int: 10, wis: 15, cha: 12 }
  hitDieRolls: [5, 4]
  flesh: 8
  grit: 3
  coins: { silver: 9 }
  gear:
    mace: { hand: main }
    shield: { hand: off }
    holysymbol:
    prayerbook:
    holywater:
    rations:
    waterskin:
    leather:
    morion:
  spells: { curelightwounds: 1, bless: 1, command: 0, protectionevil: 0, removefear: 0, turnundead: 0 }

alchemist:
  name: Alchemist
  img: icons/wizard-face.svg
  notes: Owes money in three cities. Keep your distance, and save Sleep for a crowd.
  class: magic-user
  level: 2
  xp: 2250
  abilities: { str: 8, dex: 13, con: 11, int: 16, wis: 12, cha: 10 }
  hitDieRolls: [4, 3]
  flesh: 6
  grit: 1
  coins: { silver: 14 }
  gear:
    spellbook:
    staff: { hand: main }
    pistolmatch:
    shot: { quantity: 10 }
    dagger:
    writingkit:
    torch:
    tinderbox:
    chalk:
    healingpotion:
  spells: { sleep: 1, magicmissile: 1, shield: 0, light: 0 }

challenger:
  name: Challenger
  img: icons/sword-brandish.svg
  notes: Said it in front of witnesses, and will not take it back. Watch what the master declares, and answer it.
  class: fighter
  level: 5
  xp: 16000
  abilities: { str: 13, dex: 17, con: 12, int: 11, wis: 8, cha: 13 }
  hitDieRolls: [8, 4, 5, 3, 4]
  flesh: 8
  grit: 16
  coins: { silver: 30 }
  gear:
    rapier: { hand: main }
    parryingdagger: { hand: off, quality: 2 }
    cloak:
