name: a breath is rolled once, and each saves for half
cast:
  dragon:
    level: 6
    flesh: 30
    features: {breath: {power: {does: harm, dice: 4d6, save: breath, onSave: half}}}
  anne: {class: fighter, grit: 4}
  bart: {class: fighter, grit: 4}
  cleo: {class: fighter, grit: 4}
steps:
  - begin: {dragon: [6, 1], anne: [3, 1], bart: [2, 1], cleo: [1, 1]}
  - use: dragon
    item: breath
    targets: [anne, bart, cleo]
    dice: {harm: [3, 3, 3, 4], save: [20, 2, 2]}
    expect:
      {saved: [anne], anne.grit: 0, anne.flesh: 6, anne.wounds: 0, anne.state: ok, anne.mayRiposte: false,
       bart.flesh: -1, bart.wounds: 1, bart.state: dying, cleo.flesh: -1, cleo.wounds: 1, cleo.state: dying}
  - {attack: dragon, target: anne, refused: true}
  - {undo: true, expect: {anne.grit: 4, anne.flesh: 8, bart.wounds: 0, bart.flesh: 8, cleo.state: ok}}
---
name: a ghoul's claw paralyses for Turns
cast:
  ghoul:
    level: 2
    items:
      claw: {weapon: d3, natural: true, power: {save: paralyze, condition: paralysed, lasts: {dice: 2d4, unit: turns}}}
  anne: {class: fighter}
steps:
  - begin: {ghoul: [6, 1], anne: [1, 5]}
  - attack: ghoul
    target: anne
    dice: {attack: 20, damage: 2, save: 3, duration: [2, 3]}
    expect: {anne.flesh: 6, anne.conditions: [paralysed], anne.defense: 0, anne.timeLeft.paralysed: 5 turns}
  - {attack: anne, target: ghoul, refused: true}
  - {endFight: true, expect: {anne.defense: 0}}
  - {passTurn: rest, times: 4, expect: {anne.defense: 0, anne.timeLeft.paralysed: 1 turn}}
  - {passTurn: rest, expect: {anne.conditions: [], anne.timeLeft.paralysed: null}}
---
name: a claw that armour stops calls for no save
cast:
  ghoul:
    level: 2
    items:
      claw: {weapon: d3, natural: true, power: {save: paralyze, condition: paralysed, lasts: {dice: 2d4, unit: turns}}}
  anne: {class: fighter, items: {mail: {armour: medium}}}
steps:
  - begin: {ghoul: [6, 1], anne: [1, 1]}
  - attack: ghoul
    target: anne
    dice: {attack: 19, damage: 1, wear: 20}
    expect: {last.outcome: hit, anne.flesh: 8, anne.conditions: []}
---
name: venom kills as its last Turn ends, unless it is cured
cast:
  adder:
    items:
      bite:
        weapon: d3
        natural: true
        power: {save: poison, saveModifier: 2, condition: poisoned, lasts: {dice: 1d4, unit: turns}}
  anne: {class: fighter}
  bart: {class: cleric, items: {antidote: {power: {cures: [poisoned]}}}}
steps:
  - begin: {adder: [6, 1], anne: [2, 1], bart: [1, 1]}
  - {attack: adder, target: anne, dice: {attack: 19, damage: 1, save: 10}, expect: {saved: [anne], anne.conditions: []}}
  - undo: true
  - attack: adder
    target: anne
    dice: {attack: 19, damage: 1, save: 9, onset: 2}
    expect: {saved: [], anne.timeLeft.poisoned: 2 turns}
  - endFight: true
  - {passTurn: rest, expect: {anne.state: ok}}
  - {passTurn: rest, expect: {anne.state: dead}}
  - undo: true
  - {use: bart, item: antidote, targets: [anne], expect: {anne.conditions: [], bart.items: []}}
  - {passTurn: rest, expect: {anne.state: ok}}
---
name: sleep takes the lowest levels first
cast:
  mage: {class: magic-user, spells: {sleep: {power: {condition: asleep, levels: 2d8, mostLevel: 4}}}}
  ogre: {level: 5}
  captain: {level: 3}
  sergeant: {level: 2}
  a:
  b:
  c:
steps:
  - cast: mage
    item: sleep
    targets: [ogre, captain, sergeant, a, b, c]
    dice: {levels: [2, 4]}
    expect:
      {a.conditions: [asleep], b.conditions: [asleep], c.conditions: [asleep], sergeant.timeLeft.asleep: until removed,
       captain.conditions: [], ogre.conditions: [], mage.sleep.castings: 0}
  - {cast: mage, item: sleep, targets: [captain], refused: true}
  - undo: true
  - cast: mage
    item: sleep
    targets: [ogre, captain]
    dice: {levels: [8, 8]}
    expect: {captain.conditions: [asleep], ogre.conditions: []}
---
name: a potion brings back the dying, and undo gives it all back
cast:
  anne: {class: fighter, items: {potion: {power: {does: heal, dice: 1d6+1}}}}
steps:
  - {hazard: pit, targets: [anne], power: {does: harm, dice: 10}, expect: {anne.flesh: -2, anne.wounds: 1}}
  - use: anne
    item: potion
    dice: {healing: 4}
    expect: {anne.flesh: 3, anne.state: ok, anne.openWounds: 0, anne.items: []}
  - {undo: true, expect: {anne.flesh: -2, anne.state: dying, anne.openWounds: 1, anne.potion.place: worn}}
---
name: in a fight, a potion in the pack needs a rummage first
cast:
  anne: {class: fighter, flesh: 2, maxFlesh: 8, items: {potion: {pack: true, power: {does: heal, dice: 3}}}}
  thug:
steps:
  - begin: {anne: [6, 1], thug: [1, 1]}
  - {use: anne, item: potion, refused: true}
  - endFight: true
  - {use: anne, item: potion, expect: {anne.flesh: 5, anne.packSlots: 0}}
---
name: damage wakes a sleeper, and so does a friend's action
cast:
  anne: {class: fighter}
  bart: {class: fighter}
  cleo: {class: fighter}
  thug: {items: {club: {weapon: d6, held: main}}}
steps:
  - begin: {thug: [6, 1], anne: [3, 8], bart: [2, 8], cleo: [1, 8]}
  - {hazard: gas, targets: [anne, bart], power: {condition: asleep}, expect: {anne.defense: 0}}
  - {wake: anne, target: bart, refused: true}
  - {attack: thug, target: anne, dice: {attack: 6, damage: 1}, expect: {last.against: 0, anne.conditions: []}}
  - {wake: cleo, target: anne, refused: true}
  - {wake: cleo, target: bart, expect: {bart.conditions: [], bart.defense: 18}}
  - {attack: cleo, target: thug, refused: true}
---
name: the blinded attack at -4, and neither riposte nor parry
cast:
  anne: {class: fighter, dex: 18}
  thug: {items: {club: {weapon: d6, held: main}}}
  sot:
steps:
  - begin: {thug: [6, 1], sot: [5, 1], anne: [1, 1]}
  - {hazard: lime, targets: [anne], power: {condition: blinded, lasts: {dice: 1}}}
  - {attack: thug, target: anne, parry: true, dice: {attack: 14, damage: 1}, refused: true}
  - {attack: sot, target: anne, dice: {attack: 6}, expect: {last.outcome: miss, anne.mayRiposte: false}}
  - {attack: anne, target: sot, dice: {attack: 6}, expect: {last.total: 7}}
  - {endRound: 1, expect: {anne.timeLeft.blinded: 0 rounds}}
  - {endRound: 1, expect: {anne.conditions: []}}
  - {attack: thug, target: anne, parry: true, dice: {attack: 14, parry: 8}, expect: {last.outcome: miss}}
---
name: a blessing does not stack with itself, but does with another power
cast:
  priest:
    class: cleric
    spells:
      bless: {prepared: 2, power: {bonus: {attack: 1, defense: 2, damage: 3}, lasts: {dice: "@level", unit: turns}}}
    features: {zeal: {power: {bonus: {attack: 4}}}}
    items: {mace: {weapon: d6, held: main}}
  thug:
steps:
  - {cast: priest, item: bless}
  - {cast: priest, item: bless}
  - {use: priest, item: zeal, expect: {priest.conditions: [bless, zeal], priest.timeLeft.bless: 1 turn}}
  - {begin: {priest: [6, 1], thug: [1, 1]}, expect: {priest.defense: 13}}
  - {attack: priest, target: thug, dice: {attack: 10, damage: 2}, expect: {last.total: 16, thug.flesh: 3}}
  - endFight: true
  - {passTurn: travel, expect: {priest.conditions: [zeal], priest.timeLeft.bless: null}}
---
name: a trap is sprung once, and its harm ignores armour
cast:
  chest:
    trap: true
    features: {blade: {power: {does: harm, dice: 1d6+@level, save: device, uses: {max: 1, per: day}}}}
  anne: {class: fighter, items: {plate: {armour: heavy}}}
  bart: {class: fighter}
steps:
  - use: chest
    item: blade
    targets: [anne, bart]
    dice: {harm: 2, save: [2, 20]}
    expect: {anne.flesh: 5, anne.plate.notches: 0, bart.flesh: 8, chest.blade.uses: 0}
  - {use: chest, item: blade, targets: [bart], refused: true}
  - {passTurn: rest, expect: {chest.blade.uses: 0}}
  - {passTurn: night, expect: {chest.blade.uses: 1}}
---
name: a gaze kills at once, but not the immune
cast:
  basilisk: {level: 6, features: {gaze: {power: {save: paralyze, condition: dead}}}}
  anne: {class: fighter}
  golem: {immune: [dead]}
steps:
  - use: basilisk
    item: gaze
    targets: [golem, anne]
    dice: {save: 2}
    expect: {anne.state: dead, anne.flesh: 8, golem.state: ok}
  - {use: basilisk, item: gaze, targets: [anne], refused: true}
---
name: a fine sword adds to both rolls and never wears
cast:
  anne:
    class: fighter
    items: {sword: {weapon: d8, held: main, attackBonus: 2, damageBonus: 1, neverWears: true}}
  thug:
steps:
  - begin: {anne: [6, 1], thug: [1, 1]}
  - {attack: anne, target: thug, dice: {attack: 1}, expect: {anne.sword.notches: 0}}
  - endRound: 1
  - {attack: anne, target: thug, dice: {attack: 7, damage: 4}, expect: {last.total: 11, thug.flesh: 3}}
---
name: a piece of armour's own bonus replaces its kind's
settings: {defense: contested}
cast:
  anne:
    class: fighter
    items: {coat: {armour: light, bonus: 5, notches: 1}, tower: {armour: shield, bonus: 3, held: off}}
steps:
  - expect: {anne.coat.bonus: 4, anne.defense: 7}
---
name: a check is at or under the score, and the pack tells on Strength but not on Wisdom
cast:
  anne: {class: fighter, str: 12, wis: 12, items: {rope: {pack: true}}}
steps:
  - {check: anne, ability: wis, dice: {check: 12}, expect: {passed: true}}
  - {check: anne, ability: wis, dice: {check: 13}, expect: {passed: false}}
  - {check: anne, ability: wis, situational: 1, dice: {check: 13}, expect: {passed: true}}
  - {check: anne, ability: str, dice: {check: 11}, expect: {passed: false}}
  - {check: anne, ability: str, dice: {check: 10}, expect: {passed: true}}
  - dropPack: anne
  - {check: anne, ability: str, dice: {check: 12}, expect: {passed: true}}
---
name: the end of a fight adds no round to what is left, and kills nobody
cast:
  anne: {class: fighter}
  thug:
steps:
  - begin: {anne: [6, 1], thug: [1, 1]}
  - {hazard: flash, power: {condition: blinded, lasts: {dice: 3, unit: rounds}}, targets: [anne]}
  - {hazard: gas, power: {condition: poisoned, lasts: {dice: 1, unit: rounds}}, targets: [anne]}
  - {endRound: 1, expect: {anne.timeLeft.blinded: 2 rounds}}
  - {endFight: true, expect: {anne.timeLeft.blinded: 2 rounds, anne.timeLeft.poisoned: 1 round, anne.state: ok}}
  - {undo: true, expect: {anne.timeLeft.blinded: 2 rounds}}
