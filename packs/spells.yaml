# Each spell states only what differs from the defaults in src/rules/state/item.ts and power.ts. Its key is its slug.
# The sheet reads the power back, so a description gives only the range, the area and what the GM must rule.

- caster: Cleric
  level: 1
  items:
    curelightwounds:
      name: Cure Light Wounds
      img: icons/healing.svg
      description: A hand laid on the place, and a psalm said quickly. You must touch the patient.
      power: { does: heal, dice: 1d6+@level, mostTargets: 1 }
    bless:
      name: Bless
      img: icons/prayer.svg
      description: Hats off, and a short word before the push of pike. It takes every friend within 20 feet.
      power: { bonus: { attack: 1, saves: 1 }, lasts: { dice: "6", unit: turns } }
    command:
      name: Command
      img: icons/shouting.svg
      description: '"Kneel", in the voice that reaches the back pew. They must be within 30 feet, and know the language.'
      power: { save: magic, condition: down, lasts: { dice: "1", unit: rounds }, mostTargets: 1 }
    protectionevil:
      name: Protection from Evil
      img: icons/templar-shield.svg
      description: >-
        A sign thumbed on the brow of someone you touch. The GM rules whether a summoned thing can lay hands on them
        at all.
      power: { bonus: { defense: 1, saves: 1 }, lasts: { dice: "12", unit: turns }, mostTargets: 1 }
    removefear:
      name: Remove Fear
      img: icons/shining-heart.svg
      description: Grip a shoulder, and remind its owner who is watching. It does not rally those whose morale broke.
      power: { cures: [frightened], bonus: { saves: 1 }, lasts: { dice: "2", unit: turns }, mostTargets: 1 }
    turnundead:
      name: Turn Undead
      img: icons/holy-symbol.svg
      description: >-
        The burial service, read to those who left before the end. Aim it only at the walking dead, within 30 feet and
        in sight of your holy symbol.
      power: { condition: frightened, levels: 2d6, mostLevel: 4, lasts: { dice: "1", unit: turns } }

- caster: Cleric
  level: 2
  items:
    holdperson:
      name: Hold Person
      img: icons/frozen-body.svg
      description: >-
        They stand like figures on a tomb, and hear every word of the sermon. It reaches 120 feet, and the GM rules
        what counts as a person.
      power: { save: paralyze, condition: paralysed, lasts: { dice: "9", unit: turns }, mostTargets: 3 }
    heroism:
      name: Heroism
      img: icons/knight-banner.svg
      description: Whoever you touch is sure, for a while, that ballads will be made of this.
      power: { bonus: { attack: 2, damage: 2 }, lasts: { dice: "3", unit: turns }, mostTargets: 1 }
    spiritualhammer:
      name: Spiritual Hammer
      img: icons/hammer-drop.svg
      description: One blow from above, with nobody on the handle. It falls on a sinner you can see within 60 feet.
      power: { does: harm, dice: 1d6+@level, mostTargets: 1 }

- caster: Cleric
  level: 3
  items:
    cureserious:
      name: Cure Serious Wounds
      img: icons/glowing-hands.svg
      description: The ball works its own way out, and the surgeon puts down the saw. You must touch the patient.
      power: { does: heal, dice: 3d6+@level, mostTargets: 1 }
    neutralisepoison:
      name: Neutralise Poison
      img: icons/snake-jar.svg
      description: At your touch the venom leaves as a black sweat. It can make a cup safe instead, but raises nobody.
      power: { cures: [poisoned], mostTargets: 1 }
    removecurse:
      name: Remove Curse
      img: icons/breaking-chain.svg
      description: >-
        Bell, book and a hand on the head. Every mark goes, welcome or not. The GM rules whether an old curse needs
        more.
      power: { cures: [marked, blinded], mostTargets: 1 }

- caster: Magic-User
  level: 1
  items:
    sleep:
      name: Sleep
      img: icons/night-sleep.svg
      description: >-
        A pinch of poppy seed, and the halberds clatter down one by one. It fills a space 30 feet across, up to 120
        feet away, and does not know friend from foe.
      power: { condition: asleep, levels: 2d8, mostLevel: 4, lasts: { dice: 2d4, unit: turns } }
    magicmissile:
      name: Magic Missile
      img: icons/ringed-beam.svg
      description: A shot with no powder, no smoke and no misfire, at anyone you can see within 120 feet.
      power: { does: harm, dice: (@level)d4+1, mostTargets: 1 }
    shield:
      name: Shield
      img: icons/magic-shield.svg
      description: The air before you thickens like bottle glass, and blades skid on it. Cast it only on yourself.
      power: { bonus: { defense: 4 }, lasts: { dice: "2", unit: turns }, mostTargets: 1 }
    charmperson:
      name: Charm Person
      img: icons/charm.svg
      description: >-
        Someone within 60 feet recalls that you were at school together. The GM rules how far the friendship
        stretches, and ends it if you draw on them.
      power: { save: magic, condition: marked, lasts: { dice: "@level", unit: days }, mostTargets: 1 }
    light:
      name: Light
      img: icons/sunbeams.svg
      description: >-
        Noon, set on the bridge of a nose within 60 feet. Cast on a thing instead, it shines like a lantern for an
        hour, and the GM places the light.
      power: { save: magic, condition: blinded, lasts: { dice: "6", unit: turns }, mostTargets: 1 }

- caster: Magic-User
  level: 2
  items:
    web:
      name: Web
      img: icons/spider-web.svg
      description: >-
        A century of cobweb in one breath, 10 feet across and up to 30 feet away. It needs walls or rigging to hang
        from. The GM frees anyone whom a flame reaches.
      power: { save: paralyze, condition: paralysed, lasts: { dice: 2d4, unit: rounds }, mostTargets: 3 }
    stinkingcloud:
      name: Stinking Cloud
      img: icons/poison-cloud.svg
      description: >-
        The tanners' quarter in August, 20 feet across and up to 30 feet away. The GM spares whatever does not
        breathe.
      power: { save: poison, condition: stunned, lasts: { dice: 1d4, unit: rounds }, mostTargets: 6 }
    invisibility:
      name: Invisibility
      img: icons/invisible.svg
      description: >-
        Whoever you touch is gone, hat and all, though the floorboards still know. The GM lifts it when they attack
        or cast.
      power: { condition: marked, bonus: { defense: 4 }, lasts: { dice: "@level", unit: turns }, mostTargets: 1 }

- caster: Magic-User
  level: 3
  items:
    fireball:
      name: Fireball
      img: icons/fireball.svg
      description: >-
        A spark drifts up to 200 feet, and goes off like a magazine. Aim it at everyone within 20 feet of the spot.
        The GM rules on thatch, sails and powder.
      power: { does: harm, dice: (@level)d6, save: breath, onSave: half }
    lightningbolt:
      name: Lightning Bolt
      img: icons/focused-lightning.svg
      description: It runs 60 feet from your finger, straight as a pike. Aim it at everyone on that line.
      power: { does: harm, dice: (@level)d6, save: breath, onSave: half }
    haste:
      name: Haste
      img: icons/sprint.svg
      description: >-
        For friends within 30 feet, the world moves like a court dance. They get no second action, but the GM should
        let them outrun anything on two legs.
      power: { bonus: { attack: 2, defense: 2 }, lasts: { dice: "3", unit: turns }, mostTargets: 6 }
    dispelmagic:
      name: Dispel Magic
      img: icons/magic-palm.svg
      description: >-
        You point out the error in another scholar's work, across 20 feet and up to 120 feet away. Aim it only at
        those whom magic afflicts. The GM lifts any bonus, and rules on a greater caster's spell.
      power: { cures: [asleep, paralysed, blinded, frightened, marked] }
