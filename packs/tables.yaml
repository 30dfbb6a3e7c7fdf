# A table is rolled on one die, with a face for each result in order. Text is Markdown.

seriouswounds:
  name: Serious wounds
  img: icons/sword-wound.svg
  description: Where a serious wound falls, and what it might leave behind. The effects are suggestions for the GM.
  results:
    Left leg: The thigh is laid open. You walk with a stick or a friend.
    Right leg: The knee gives way. Stairs and saddles are beyond you.
    Foot: Some toes stay in the boot. There will be no running.
    Left arm: The bone snaps, and whatever that hand held falls.
    Right arm: A sinew parts. Learn to fence with the other.
    Hand: You can count to eight now.
    Shoulder: The joint is wrecked. You cannot climb, or lift the arm above your chin.
    Belly: You need one hand to hold yourself together.
    Chest: A rib is driven in, and you cannot speak above a whisper.
    Face: Cut from ear to lip. Every witness will remember you.
    Eye: It is gone, and your judgement of distance with it.
    Head: The skull is cracked. The last hour is a blank.

fumbles:
  name: Fumbles
  img: icons/falling.svg
  description: For a gambit in which both rolls miss. The GM applies the result by hand.
  results:
    Flat on your back: Your heel finds something wet. You are down for a round.
    Empty hand: Your weapon skitters ten feet across the floor.
    Stuck fast: Your blade bites into timber, and freeing it takes an action.
    Steel on stone: Your weapon takes a notch.
    Turned about: What you tried to do to your foe is done to you.
    Wrong target: The nearest friend or bystander has to defend against the blow.
    Cut strap: Your highest-numbered worn item falls at your foe's feet.
    Low beam: You meet it with your forehead, and are stunned for a round.
    Tangled: Cloak, spur and scabbard conspire. Take -2 on your next attack.
    Wide open: Your foe makes one free attack.
    Lights out: You knock over the nearest flame, which goes out or catches.
    An audience: Somebody whose good opinion you need saw all of that.

gambitprices:
  name: Prices of a partial gambit
  img: icons/scales.svg
  description: For a gambit in which one roll hits. Offer the price, and apply it by hand.
  results:
    Blood: It works, and your foe's weapon deals you its damage on the way.
    Footing: It works, and you end up down for a round.
    Steel: It works, and your weapon takes a notch.
    Grip: It works, but you have to let go of your weapon.
    Property: It works, and a worn item of the GM's choosing is lost.
    Ground: It works, and leaves you cornered or cut off from your friends.
    Time: It works, but takes your next action as well.
    Half measure: It works only until the end of the next round.
