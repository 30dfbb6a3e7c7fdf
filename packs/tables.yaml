# A table is rolled on one die, with a face for each result in order. Text is Markdown.
# A word in brackets is carried out by the rules: src/rules/combat/mishaps.ts has them all.

seriouswounds:
  name: Serious wounds
  img: icons/sword-wound.svg
  description: >-
    The line that a card gives for a serious wound. Import this table to change the words. The rules roll the d12, and
    its face fixes the place, so keep each result at its number.
  results:
    Left leg: The thigh is laid open, and the boot begins to fill.
    Right leg: The knee bends a way that it never has before.
    Foot: Something stays behind in the boot.
    Left arm: The bone goes with a sound like a dry stick.
    Right arm: A sinew parts, and the fingers stop answering.
    Hand: There are fingers on the floor, and a ring on one of them.
    Shoulder: The joint is wrecked, and the arm hangs like a wet sleeve.
    Belly: It takes one hand to hold everything in.
    Chest: A rib is driven in, and each breath has to be bargained for.
    Face: It runs from ear to lip. Every witness will remember it.
    Eye: Half the world goes red, and then goes dark.
    Head: The skull rings like a cracked bell, and the last hour is a blank.

fumbles:
  name: Fumbles
  img: icons/falling.svg
  description: &howToEdit >-
    Import this table to change it. The rules carry out these words, in square brackets anywhere in a result: down,
    stunned, drop, notch, cut, strap, tangled, opening and dark. Anything else is for the GM to rule on.
  results:
    Flat on your back: Your heel finds something wet. [down]
    Empty hand: Your weapon skitters ten feet across the floor. [drop]
    Stuck fast: Your blade bites into timber, and stays there when you pull. [drop] [notch]
    Steel on stone: You strike a fine spark from the wall. [notch]
    Turned about: Your foe steps aside, and lets you run on to the point. [cut]
    Wrong target: The nearest friend or bystander gets what was meant for your foe.
    Cut strap: A buckle gives, and something of yours rolls to your foe's feet. [strap]
    Low beam: You meet it with your forehead. [stunned]
    Tangled: Cloak, spur and scabbard conspire. [tangled]
    Wide open: You finish with your back to your foe. [opening]
    Lights out: Over goes every flame within reach, and you with it. [dark] [down]
    An audience: Somebody whose good opinion you need saw all of that, and you know it. [tangled]

gambitprices:
  name: Prices of a partial gambit
  img: icons/scales.svg
  description: *howToEdit
  results:
    Blood: Your foe marks you on the way. [cut]
    Footing: You finish it on your knees. [down]
    Steel: Your weapon takes the worst of it. [notch]
    Grip: It needs both hands, so you let your weapon go. [drop]
    Property: Something of yours is torn loose. [strap]
    Ground: You end up cornered, or cut off from your friends.
    Time: It takes so long that your foe gets a blow in. [opening]
    Half measure: It leaves you wrong-footed, and short of breath. [tangled]

wandering:
  name: Wanderers in the undercroft
  img: icons/footprint.svg
  description: >-
    For a party of the first few levels. Import this table to change it, or pick one of your own in Party. Link to an
    actor in a result, with dice or a number before the link, and the card can put that many on the map.
  results:
    Rats in the wall: >-
      They pour out of a crack: 2d4 × @UUID[Compendium.notched-blades.foes.Actor.cellarrat0000000]{Cellar rat}.
    Rival diggers: >-
      A spade, and a shuttered lamp: 1d4+1 × @UUID[Compendium.notched-blades.foes.Actor.footpad000000000]{Footpad}.
    The old garrison: >-
      Still walking their rounds: 1d4 × @UUID[Compendium.notched-blades.foes.Actor.skeleton00000000]{Skeleton}.
    A procession: >-
      Barefoot, and humming: 1d6 × @UUID[Compendium.notched-blades.foes.Actor.zealot0000000000]{Zealot}.
    A stray: >-
      It trails a broken chain: 1 × @UUID[Compendium.notched-blades.foes.Actor.mastiff000000000]{Mastiff}.
    Hired steel: >-
      They are looking for someone: 1 × @UUID[Compendium.notched-blades.foes.Actor.bravo00000000000]{Bravo} and 1d3 × @UUID[Compendium.notched-blades.foes.Actor.footpad000000000]{Footpad}.
    From the roof: >-
      It comes down head first: 1 × @UUID[Compendium.notched-blades.foes.Actor.giantspider00000]{Giant spider}.
    A late supper: >-
      Something is being dragged: 1d2 × @UUID[Compendium.notched-blades.foes.Actor.ghoul00000000000]{Ghoul}.
