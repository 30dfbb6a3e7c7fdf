name: Grit is not blood, and the first Flesh ends it
cast:
  duelist: {class: fighter, level: 2, grit: 4, items: {sword: &sword {weapon: d8, held: main}}}
  bravo: {level: 1, items: {sword: *sword}}
steps:
  - {begin: {duelist: [1, 1], bravo: [5, 1]}, terms: firstBlood, expect: {terms: firstBlood}}
  - attack: bravo
    target: duelist
    dice: {attack: 15, damage: 4}
    expect: {duelist.grit: 0, duelist.beaten: false, victor: undecided}
  - attack: duelist
    target: bravo
    dice: {attack: 15, damage: 3}
    expect: {bravo.flesh: 5, bravo.beaten: bled, victor: party}
  - {undo: true, expect: {bravo.flesh: 8, bravo.beaten: false, victor: undecided}}
  - {attack: duelist, target: bravo, dice: {attack: 15, damage: 3}}
  - endRound: 1
  - {attack: duelist, target: bravo, refused: true}
  - {attack: bravo, target: duelist, refused: true}
  - {bringBack: bravo, expect: {bravo.flesh: 5, bravo.beaten: false, victor: undecided}}
  - {hurt: bravo, amount: 1, expect: {bravo.beaten: bled, victor: party}}
---
name: a duel to the disarm is lost with the last weapon in hand
cast:
  duelist: {class: fighter, items: {sword: &sword {weapon: d8, held: main}}}
  bravo: {level: 1, items: {sword: *sword, dagger: {weapon: d4, held: off}}}
steps:
  - {begin: {duelist: [5, 1], bravo: [1, 1]}, terms: disarm}
  - {gambit: duelist, target: bravo, dice: {attack: [18, 18]}}
  - {settleGambit: duelist, result: disarm, expect: {bravo.sword.place: dropped, bravo.beaten: false}}
  - {hurt: bravo, amount: 6, expect: {bravo.beaten: false}}
  - endRound: 1
  - {gambit: duelist, target: bravo, dice: {attack: [18, 18]}}
  - {settleGambit: duelist, result: disarm, expect: {bravo.beaten: disarmed, victor: party}}
---
name: quarter is given below half Flesh, until the terms change
cast:
  duelist: {class: fighter}
  bravo: {}
steps:
  - {begin: {duelist: [5, 1], bravo: [1, 1]}, terms: quarter}
  - {hurt: duelist, amount: 4, expect: {duelist.beaten: false}}
  - {hurt: duelist, amount: 1, expect: {duelist.beaten: halfFlesh, victor: foes}}
  - {setTerms: death, expect: {terms: death, duelist.beaten: false, victor: undecided}}
---
name: anyone may yield on any terms, and the fight goes on while a friend stands
cast:
  duelist: {class: fighter}
  bravo: {}
  second: {}
steps:
  - {yield: bravo, refused: true}
  - {begin: {duelist: [5, 1], bravo: [2, 1], second: [1, 1]}, expect: {terms: death}}
  - {yield: bravo, expect: {bravo.beaten: yielded, victor: undecided}}
  - {yield: bravo, refused: true}
  - {attack: duelist, target: bravo, refused: true}
  - {setTerms: firstBlood, expect: {bravo.beaten: yielded}}
  - {yield: second, expect: {victor: party}}
  - {endFight: true, expect: {bravo.beaten: false, victor: undecided}}
---
name: a gambit that succeeds has one result, and no price
cast:
  duelist:
    class: fighter
    items: {sword: {weapon: d8, held: main}}
    features: {pepper: {power: {condition: blinded, lasts: {dice: 2, unit: rounds}}}}
  bravo: {level: 1}
steps:
  - begin: {duelist: [5, 1], bravo: [1, 1]}
  - {gambit: duelist, target: bravo, dice: {attack: [18, 18]}, expect: {last.outcome: success}}
  - {settleGambit: duelist, result: disarm, refused: true}
  - {settleGambit: duelist, result: fell, expect: {bravo.down: true, drew: null}}
  - {settleGambit: duelist, result: stun, refused: true}
  - undo: true
  - {settleGambit: duelist, result: stun, expect: {bravo.stunned: true, bravo.down: false}}
  - undo: true
  - {settleGambit: duelist, result: damage, dice: {damage: 5}, expect: {bravo.flesh: 3}}
  - undo: true
  - {settleGambit: duelist, result: power, item: pepper, expect: {bravo.conditions: [blinded]}}
  - undo: true
  - {settleGambit: duelist, result: power, power: {does: harm, dice: 2}, expect: {bravo.flesh: 6}}
---
name: a partial gambit has its result and a price, and they are undone together
cast:
  duelist: {class: fighter, items: {sword: {weapon: d8, held: main}}}
  bravo: {level: 1, items: {knife: {weapon: d4, held: main}}}
steps:
  - begin: {duelist: [5, 1], bravo: [1, 1]}
  - {gambit: duelist, target: bravo, dice: {attack: [18, 5]}, expect: {last.outcome: partial}}
  - settleGambit: duelist
    result: stun
    dice: {table: 4}
    expect: {drew: Grip, bravo.stunned: true, duelist.sword.place: dropped}
  - {undo: true, expect: {bravo.stunned: false, duelist.sword.place: held}}
  - {settleGambit: duelist, dice: {table: 1, damage: 3}, expect: {drew: Blood, duelist.flesh: 5}}
---
name: a fumble has no result but the table's
cast:
  duelist: {class: fighter, items: {sword: {weapon: d8, held: main}}}
  bravo: {level: 1}
steps:
  - begin: {duelist: [5, 1], bravo: [1, 1]}
  - {gambit: duelist, target: bravo, dice: {attack: [5, 5]}, expect: {last.outcome: fumble}}
  - {settleGambit: duelist, result: stun, refused: true}
  - {settleGambit: duelist, dice: {table: 1}, expect: {drew: Flat on your back, duelist.down: true}}
---
name: a wound costs nothing more until it is made lasting
cast:
  duelist: {class: fighter, flesh: 7, items: {sword: &sword {weapon: d8, held: main}, dagger: {weapon: d4, held: off}}}
  bravo: {level: 1, items: {sword: *sword}}
steps:
  - begin: {duelist: [1, 1], bravo: [5, 1]}
  - attack: bravo
    target: duelist
    dice: {attack: 18, damage: 8, woundPlace: 6}
    expect: {duelist.woundPlaces: [hand], duelist.woundedBy: bravo, duelist.lasting: [], duelist.dagger.place: held}
  - {maim: duelist, expect: {duelist.lasting: [hand], duelist.dagger.place: dropped, duelist.sword.place: held}}
  - {undo: true, expect: {duelist.lasting: [], duelist.dagger.place: held}}
---
name: under maiming a wound lasts at once
settings: {maiming: true}
cast:
  duelist: {class: fighter, flesh: 7}
  bravo: {level: 1, items: {sword: {weapon: d8, held: main}}}
steps:
  - {begin: {duelist: [1, 1], bravo: [5, 1]}, expect: {duelist.speed: 120}}
  - attack: bravo
    target: duelist
    dice: {attack: 18, damage: 8, woundPlace: 3}
    expect: {duelist.lasting: [foot], duelist.speed: 60}
---
name: a peg leg gives back the charge, and not the speed
cast:
  cripple: {class: fighter, lasting: [leftLeg]}
  bosun: {class: fighter, lasting: [leftLeg], items: {peg: {replaces: leg}}}
  bravo: {level: 1}
steps:
  - {begin: {cripple: [6, 1], bosun: [5, 1], bravo: [1, 1]}, expect: {cripple.speed: 60, bosun.speed: 60}}
  - {charge: cripple, target: bravo, refused: true}
  - {charge: bosun, target: bravo, dice: {attack: 5, save: 20}, expect: {last.outcome: miss}}
---
name: with no hands there is no weapon but a hook
cast:
  pirate:
    class: fighter
    lasting: [leftArm, rightArm]
    items: {sword: {weapon: d8}, hook: {weapon: d4, replaces: hand, held: off}}
  bravo: {level: 1}
steps:
  - begin: {pirate: [5, 1], bravo: [1, 1]}
  - {attack: pirate, target: bravo, with: sword, refused: true}
  - {attack: pirate, target: bravo, with: hook, dice: {attack: 15, damage: 3}, expect: {bravo.flesh: 5}}
  - {disarm: bravo, target: pirate, refused: true}
---
name: one eye is -2 with missiles
cast:
  archer: {class: fighter, items: {bow: &bow {weapon: d6, kind: bow, held: main}}}
  veteran: {class: fighter, lasting: [eye], items: {bow: *bow}}
  bravo: {level: 1}
steps:
  - begin: {archer: [6, 1], veteran: [5, 1], bravo: [1, 8]}
  - {attack: archer, target: bravo, dice: {attack: 6}, expect: {last.total: 8}}
  - {attack: veteran, target: bravo, dice: {attack: 6}, expect: {last.total: 6}}
