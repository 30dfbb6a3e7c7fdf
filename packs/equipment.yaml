# Each item states only what differs from the defaults in src/rules/state/item.ts. Its key is its slug.
# A price is in silver for one piece, so a bundle of 20 arrows at 0.25 costs 5.

- folder: Melee weapons
  type: weapon
  items:
    dagger:
      name: Dagger
      img: icons/plain-dagger.svg
      description: For the table, the alley or a short throw.
      price: 5
      damage: d4
      range: { short: 10, medium: 20, long: 30 }
    parryingdagger:
      name: Parrying dagger
      img: icons/broad-dagger.svg
      description: Wide quillons, made to catch a blade in the off hand.
      price: 5
      damage: d4
    hook:
      name: Hook
      img: icons/pirate-hook.svg
      description: Strapped to the stump of a lost hand, it is an off-hand weapon that cannot be knocked away.
      price: 5
      damage: d4
      tiny: true
      replaces: hand
    cudgel:
      name: Cudgel
      img: icons/wood-club.svg
      description: A length of blackthorn that settles arguments without a hanging.
      price: 5
      damage: d4
      blunt: true
    shortsword:
      name: Short sword
      img: icons/pointy-sword.svg
      description: A hanger, handy on a stair or between decks.
      price: 10
    handaxe:
      name: Hand axe
      img: icons/wood-axe.svg
      description: Splits kindling and doors, and flies well enough.
      price: 10
      range: { short: 10, medium: 20, long: 30 }
    sword:
      name: Sword
      img: icons/broadsword.svg
      description: A soldier's basket-hilted blade, for cut and thrust.
      price: 20
      damage: d8
    axe:
      name: Battle axe
      img: icons/battle-axe.svg
      description: Out of fashion, though nobody has told the edge.
      price: 20
      damage: d8
    mace:
      name: Mace
      img: icons/flanged-mace.svg
      description: Iron flanges that ring a head through its helmet.
      price: 20
      damage: d8
      blunt: true
    rapier:
      name: Rapier
      img: icons/stiletto.svg
      description: A yard of narrow steel, worn by anyone with honour to lose.
      price: 15
      damage: d8
    greatsword:
      name: Greatsword
      img: icons/two-handed-sword.svg
      description: As tall as its owner, and it clears a street.
      price: 50
      damage: d10
      twoHanded: true
      long: true
    greataxe:
      name: Great axe
      img: icons/war-axe.svg
      description: A headsman's tool put to livelier work.
      price: 50
      damage: d10
      twoHanded: true
      long: true
    maul:
      name: Maul
      img: icons/warhammer.svg
      description: A great hammer for gates and whoever guards them.
      price: 50
      damage: d10
      blunt: true
      twoHanded: true
      long: true
    spear:
      name: Spear
      img: icons/barbed-spear.svg
      description: An ash pole with an iron point, to hold or to hurl.
      price: 5
      long: true
      range: { short: 10, medium: 20, long: 60 }
    polearm:
      name: Halberd
      img: icons/halberd.svg
      description: Axe, spike and hook on one pole. It stands for any polearm.
      price: 30
      damage: d8
      twoHanded: true
      long: true
    staff:
      name: Staff
      img: icons/wood-stick.svg
      description: Six feet of oak that no gatekeeper asks you to give up.
      price: 5
      damage: d4
      blunt: true
      twoHanded: true
      long: true
    mancatcher:
      name: Man-catcher
      img: icons/pitchfork.svg
      description: A sprung collar on a pole. It does no harm, but adds a die to wrestling.
      price: 20
      damage: "0"
      net: true
      twoHanded: true
      long: true

- folder: Missile weapons
  type: weapon
  items:
    shortbow:
      name: Short bow
      img: icons/pocket-bow.svg
      description: A poacher's bow, quiet and indifferent to rain.
      price: 25
      kind: bow
      twoHanded: true
      ammunition: arrows
      range: { short: 50, medium: 300, long: 450 }
    longbow:
      name: Long bow
      img: icons/bow-arrow.svg
      description: A yew stave that takes a childhood to learn.
      price: 45
      kind: bow
      twoHanded: true
      long: true
      ammunition: arrows
      range: { short: 50, medium: 600, long: 900 }
    lightcrossbow:
      name: Light crossbow
      img: icons/crossbow.svg
      description: Spanned with a lever in a single round.
      price: 25
      kind: missile
      twoHanded: true
      ammunition: bolts
      reloadRounds: 1
      range: { short: 50, medium: 150, long: 400 }
    heavycrossbow:
      name: Heavy crossbow
      img: icons/crossbow.svg
      description: A steel bow that takes two rounds of winding.
      price: 30
      kind: missile
      damage: d8
      twoHanded: true
      long: true
      ammunition: bolts
      reloadRounds: 2
      range: { short: 50, medium: 200, long: 600 }
    sling:
      name: Sling
      img: icons/sling.svg
      description: Two cords and a pouch, easily passed off as a belt.
      price: 1
      kind: missile
      damage: d4
      ammunition: bullets
      range: { short: 50, medium: 300, long: 450 }

- folder: Firearms
  type: weapon
  items:
    pistol: &pistol
      name: Flintlock pistol
      img: icons/blunderbuss.svg
      description: One loud remark, and after that a small club.
      price: 50
      kind: firearm
      damage: d8
      ammunition: shot
      reloadRounds: 5
      range: { short: 25, medium: 50, long: 100 }
    pistolmatch:
      <<: *pistol
      name: Matchlock pistol
      description: Cheap, if you will keep a burning cord beside your belt.
      price: 25
      reloadRounds: 10
    pistolwheel:
      <<: *pistol
      name: Wheellock pistol
      description: A cavalry officer's clockwork, wound with a key.
      price: 175
      reloadRounds: 10
    arquebus: &arquebus
      name: Flintlock arquebus
      img: icons/rifle.svg
      description: A light long gun with the newest lock.
      price: 60
      kind: firearm
      damage: d8
      ammunition: shot
      reloadRounds: 5
      twoHanded: true
      long: true
      clubDamage: d6
      range: { short: 50, medium: 100, long: 600 }
    arquebusmatch:
      <<: *arquebus
      name: Matchlock arquebus
      description: The gun on every town militia's rack.
      price: 30
      reloadRounds: 10
    arquebuswheel:
      <<: *arquebus
      name: Wheellock arquebus
      description: A nobleman's hunting piece, inlaid with horn.
      price: 210
      reloadRounds: 10
    musket: &musket
      name: Flintlock musket
      img: icons/musket.svg
      description: A heavy barrel, and no glowing match to give you away.
      price: 80
      kind: firearm
      damage: d8
      ammunition: shot
      reloadRounds: 5
      twoHanded: true
      long: true
      clubDamage: d6
      range: { short: 50, medium: 100, long: 600 }
    musketmatch:
      <<: *musket
      name: Matchlock musket
      description: What the regiments carry, and curse on the march.
      price: 40
      reloadRounds: 10
    musketwheel:
      <<: *musket
      name: Wheellock musket
      description: A costly gun for those who stand guard over powder.
      price: 280
      reloadRounds: 10

- folder: Ammunition
  type: gear
  items:
    arrows:
      name: Arrows
      img: icons/quiver.svg
      description: Goose-fletched shafts for either bow, twenty to the quiver.
      price: 0.25
      quantity: 20
      bundle: 20
      supply: arrows
    bolts:
      name: Bolts
      img: icons/arrow-cluster.svg
      description: Stubby quarrels for either crossbow, twenty to the case.
      price: 0.25
      quantity: 20
      bundle: 20
      supply: bolts
    bullets:
      name: Sling bullets
      img: icons/stone-pile.svg
      description: Cast lead, which flies truer than a pebble.
      price: 0.1
      quantity: 20
      bundle: 20
      supply: bullets
    shot:
      name: Powder and shot
      img: icons/powder-bag.svg
      description: A ball, a wad and a measured charge for any gun.
      price: 0.25
      quantity: 20
      bundle: 20
      supply: shot

- folder: Armour
  type: armour
  items:
    leather:
      name: Leather armour
      img: icons/leather-armor.svg
      description: Hide boiled hard and shaped to the body.
      price: 25
      kind: light
    mail:
      name: Mail
      img: icons/chain-mail.svg
      description: A grandfather's shirt of rings, still sound.
      price: 100
      kind: medium
    plate:
      name: Plate armour
      img: icons/breastplate.svg
      description: A cuirassier's harness, from the crown to the knee.
      price: 1000
      kind: heavy
    buffcoat:
      name: Buff coat
      img: icons/pirate-coat.svg
      description: Thick oiled oxhide that passes for ordinary dress.
      price: 15
      kind: piece
    morion:
      name: Morion
      img: icons/light-helm.svg
      description: An open helmet with a comb and an upswept brim.
      price: 15
      kind: piece
    gorget:
      name: Gorget
      img: icons/shoulder-armor.svg
      description: A steel collar, and the mark of an officer.
      price: 15
      kind: piece
    tassets:
      name: Tassets
      img: icons/armor-cuisses.svg
      description: Jointed plates that hang over the thighs.
      price: 20
      kind: piece
    gauntlets:
      name: Gauntlets
      img: icons/gauntlet.svg
      description: Steel gloves for those who mean to keep all ten fingers.
      price: 20
      kind: piece
    shield:
      name: Shield
      img: icons/round-shield.svg
      description: A round target of wood and iron, of use only in the off hand.
      price: 10
      kind: shield

- folder: Light and fire
  type: gear
  items:
    torch:
      name: Torch
      img: icons/torch.svg
      description: Pitch and tow on a stick, good for an hour.
      price: 0.1
      bundle: 3
      light: { radius: 30, turns: 6 }
    lantern:
      name: Lantern
      img: icons/old-lantern.svg
      description: Horn panes round a wick. One flask feeds it for four hours.
      price: 3
      light: { radius: 30, turns: 24, fuel: oil }
    candle:
      name: Candle
      img: icons/candle-light.svg
      description: Tallow enough for two hours of reading.
      price: 0.1
      bundle: 10
      light: { radius: 10, turns: 12 }
    oil:
      name: Flask of oil
      img: icons/round-bottom-flask.svg
      description: Fills a lantern, or quiets a hinge.
      price: 0.5
      bundle: 3
      supply: oil
    tinderbox:
      name: Tinderbox
      img: icons/flint-spark.svg
      description: Flint, steel and charred linen in a dry tin.
      price: 1

- folder: Tools
  type: gear
  items:
    surgeonstools:
      name: Surgeon's tools
      img: icons/scalpel.svg
      description: Saw, probe, needle and a strap to bite on.
      price: 50
    specialisttools:
      name: Specialist's tools
      img: icons/lockpicks.svg
      description: Picks, files and wires that are hard to explain to a magistrate.
      price: 50
    rope:
      name: Rope, 50 feet
      img: icons/rope-coil.svg
      description: Tarred hemp. Held in a bout, it adds a die to wrestling.
      price: 3
      net: true
    net:
      name: Net
      img: icons/fishing-net.svg
      description: Weighted at the rim. Held in a bout, it adds a die to wrestling.
      price: 5
      net: true
    grapnel:
      name: Grapnel
      img: icons/grapple.svg
      description: Three iron flukes in search of a windowsill.
      price: 5
    crowbar:
      name: Crowbar
      img: icons/crowbar.svg
      description: Opens whatever the picks would not.
      price: 2
    mallet:
      name: Mallet
      img: icons/flat-hammer.svg
      description: Drives a spike or a tent peg.
      price: 0.5
    spikes:
      name: Iron spikes
      img: icons/nails.svg
      description: To wedge a door or hold a rope.
      price: 0.3
      quantity: 10
      bundle: 10
    shovel:
      name: Shovel
      img: icons/spade.svg
      description: For putting things in the ground, or getting them back.
      price: 3
      long: true
    pickaxe:
      name: Pickaxe
      img: icons/mining.svg
      description: A slow and noisy way through a wall.
      price: 10
      long: true
    pole:
      name: Pole, 10 feet
      img: icons/bo.svg
      description: Touches things before you have to.
      price: 1
      long: true
    chain:
      name: Chain, 10 feet
      img: icons/wavy-chains.svg
      description: Heavy links that no knife will part.
      price: 10
    manacles:
      name: Manacles
      img: icons/manacles.svg
      description: Wrist irons, with one key.
      price: 10
    padlock:
      name: Padlock
      img: icons/padlock.svg
      description: Keeps the honest out.
      price: 7
    caltrops:
      name: Caltrops
      img: icons/caltrops.svg
      description: A bag of iron thorns to scatter behind you.
      price: 2
    mirror:
      name: Hand mirror
      img: icons/mirror-mirror.svg
      description: Polished steel, for shaving and for corners.
      price: 2
    spyglass:
      name: Spyglass
      img: icons/spyglass.svg
      description: Two lenses that bring a far sail near.
      price: 250
    compass:
      name: Compass
      img: icons/compass.svg
      description: A needle in a brass box that remembers north.
      price: 25
    hourglass:
      name: Sandglass
      img: icons/hourglass.svg
      description: Runs out in one Turn.
      price: 10

- folder: Provisions
  type: gear
  items:
    rations:
      name: Rations, one day
      img: icons/bread.svg
      description: Biscuit, hard cheese and something salted.
      supply: rations
      price: 1
      bundle: 3
    waterskin:
      name: Waterskin
      img: icons/waterskin.svg
      description: A day's water, tasting of goat.
      price: 1
    brandy:
      name: Bottle of brandy
      img: icons/brandy-bottle.svg
      description: Half for the patient and half for the surgeon.
      price: 2
      bundle: 3
    bandages:
      name: Bandages
      img: icons/bandage-roll.svg
      description: Linen torn in strips, fairly clean.
      price: 0.5
      bundle: 3
    bedroll:
      name: Bedroll
      img: icons/blanket.svg
      description: Two blankets and a strap.
      price: 2
    tent:
      name: Tent
      img: icons/camping-tent.svg
      description: Canvas and poles to keep two sleepers dry.
      price: 10
      long: true
    cookingpot:
      name: Cooking pot
      img: icons/cooking-pot.svg
      description: Black iron, with a loop to hang it by.
      price: 1
    fishingline:
      name: Hook and line
      img: icons/fishing-hook.svg
      description: Supper, given patience.
      price: 0.5
      tiny: true
    sack:
      name: Sack
      img: icons/swap-bag.svg
      description: Coarse cloth, empty for now.
      price: 0.2

- folder: Personal effects
  type: gear
  items:
    cloak:
      name: Cloak
      img: icons/cloak.svg
      description: Keeps off the rain. Held in a bout, it adds a die to wrestling.
      price: 3
      net: true
    hat:
      name: Plumed hat
      img: icons/pirate-hat.svg
      description: Broad of brim, and the first thing to go in a fight.
      price: 2
    mask:
      name: Mask
      img: icons/domino-mask.svg
      description: Black velvet, for a ball or a burglary.
      price: 1
      tiny: true
    pegleg:
      name: Peg leg
      img: icons/wooden-pegleg.svg
      description: Worn for a lost leg, it gives back the charge, though not the speed.
      price: 5
      tiny: true
      replaces: leg
    holysymbol:
      name: Holy symbol
      img: icons/gothic-cross.svg
      description: The sign of your faith, worn smooth by the thumb.
      price: 10
    holywater:
      name: Holy water
      img: icons/holy-water.svg
      description: A stoppered flask from the font, to throw up to 30 feet. Aim it only at the undead or the infernal.
      price: 25
      bundle: 3
      power: { does: harm, dice: 1d8, save: breath, onSave: half, mostTargets: 1 }
    prayerbook:
      name: Prayer book
      img: icons/black-book.svg
      description: Falls open at the burial service.
      price: 10
    spellbook:
      name: Spellbook
      img: icons/spell-book.svg
      description: Good vellum under a clasp, with room for more.
      price: 100
    writingkit:
      name: Pen, ink and paper
      img: icons/quill-ink.svg
      description: For maps, challenges and last wills.
      price: 2
    chalk:
      name: Chalk
      img: icons/pencil.svg
      description: Marks the way back.
      price: 0.1
      tiny: true
    dice:
      name: Pair of dice
      img: icons/rolling-dices.svg
      description: Bone, and very nearly fair.
      price: 0.5
      tiny: true
    pipe:
      name: Pipe and tobacco
      img: icons/smoking-pipe.svg
      description: White clay and a twist of leaf.
      price: 1
      tiny: true
    whistle:
      name: Whistle
      img: icons/whistle.svg
      description: Carries three streets on a still night.
      price: 1
      tiny: true

- folder: Potions
  type: gear
  items:
    healingpotion:
      name: Potion of healing
      img: icons/health-potion.svg
      description: Red, bitter, and the one thing on the mountebank's cart that works. Drink it, or pour it into a friend.
      price: 100
      bundle: 3
      power: { does: heal, dice: 1d6+1, mostTargets: 1 }
    antidote:
      name: Antidote
      img: icons/vial.svg
      description: Venice treacle, of sixty ingredients. Nobody knows which of them matters.
      price: 75
      bundle: 3
      power: { cures: [poisoned], mostTargets: 1 }
    smellingsalts:
      name: Smelling salts
      img: icons/perfume-bottle.svg
      description: Spirit of hartshorn, held under a nose. It is no help to those whom wounds have laid out.
      price: 15
      bundle: 3
      power: { cures: [asleep, stunned], mostTargets: 1, uses: { max: 3 } }
    heroismpotion:
      name: Potion of heroism
      img: icons/standing-potion.svg
      description: Gunpowder and a lion's whisker, steeped in sack.
      price: 200
      bundle: 3
      power:
        cures: [frightened]
        bonus: { attack: 2, damage: 1 }
        lasts: { dice: 1d4+2, unit: turns }
        mostTargets: 1
    ironskinpotion:
      name: Potion of iron skin
      img: icons/potion-ball.svg
      description: Sold to recruits on the eve of battle. Few come back to complain, and this batch is sound.
      price: 200
      bundle: 3
      power: { bonus: { defense: 3 }, lasts: { dice: 1d4+2, unit: turns }, mostTargets: 1 }
    sleepingdraught:
      name: Sleeping draught
      img: icons/square-bottle.svg
      description: Laudanum, sweetened to pass in wine. Aim it at whoever drinks; the GM rules whether they do.
      price: 30
      bundle: 3
      power:
        save: poison
        saveModifier: -2
        condition: asleep
        lasts: { dice: 4d6, unit: turns }
        mostTargets: 1

- folder: Grenades
  type: gear
  items:
    burningoil:
      name: Burning oil
      img: icons/molotov.svg
      description: A flask with a rag in its neck. It needs a flame at hand, and flies 30 feet. The GM rules what else catches.
      price: 2
      bundle: 3
      power: { does: harm, dice: 1d8, save: breath, mostTargets: 1 }
    grenade:
      name: Grenade
      img: icons/unlit-bomb.svg
      description: >-
        An iron shell with a fuse of uncertain length. It needs a flame at hand, and flies 30 feet. Aim it at everyone
        within 10 feet of where it lands.
      price: 40
      bundle: 3
      power: { does: harm, dice: 2d6, save: breath, onSave: half }

- folder: Enchanted weapons
  type: weapon
  items:
    toledorapier:
      name: Toledo rapier
      img: icons/shining-sword.svg
      description: Quenched at midnight, to words that the smith took to the stake. It finds the gap before you do.
      price: 1000
      damage: d8
      attackBonus: 1
      damageBonus: 1
    starironsword:
      name: Star-iron sword
      img: icons/relic-blade.svg
      description: Forged from what the comet dropped. Three wars have not marked it.
      price: 1500
      damage: d8
      attackBonus: 1
      neverWears: true
    salamandersabre:
      name: Salamander sabre
      img: icons/sparkling-sabre.svg
      description: It sears where it cuts, and goes through a scabbard a month.
      price: 2000
      damage: d8
      power: { does: harm, dice: 1d4 }
    adderstiletto:
      name: Adder's tooth
      img: icons/dripping-blade.svg
      description: A stiletto that sweats a green bead overnight. Do not cut bread with it.
      price: 1200
      damage: d4
      power:
        save: poison
        condition: poisoned
        lasts: { dice: 1d4, unit: turns }
        uses: { max: 1, per: day }
    bellmetalmace:
      name: Bell-metal mace
      img: icons/ringing-bell.svg
      description: Cast from the tenor bell of a drowned church. Whoever it strikes hears the whole peal.
      price: 1500
      damage: d8
      blunt: true
      damageBonus: 1
      power:
        save: paralyze
        condition: stunned
        lasts: { dice: "1", unit: rounds }
        uses: { max: 1, per: fight }

- folder: Enchanted armour
  type: armour
  items:
    charmedbuffcoat:
      name: Charmed buff coat
      img: icons/armor-vest.svg
      description: A hangman's verses are stitched into the lining. It is unlucky to read them.
      price: 600
      kind: piece
      bonus: 2
    elvenmail:
      name: Elven mail
      img: icons/mail-shirt.svg
      description: Rings as fine as lace, worn under a shirt and no heavier than leather.
      price: 2500
      kind: light
      bonus: 4
