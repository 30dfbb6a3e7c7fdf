# Each trap becomes a container with one feature of the same name, which has the description and the power.
# The notes are for the GM: how it is found, and how it is beaten. In a trap's dice, @level is 1.

darttrap:
  name: Dart trap
  img: icons/dart.svg
  notes: Search finds a row of holes among the carved grapes. Tinker wedges the loose tile, and so does a spike.
  description: A tile sinks, and the panelling spits along 20 feet of passage.
  power: { does: harm, dice: 1d6, save: breath }

poisonneedle:
  name: Poisoned needle
  img: icons/sewing-needle.svg
  notes: Search finds a green stain beside the keyhole. Tinker draws the needle, and a gauntlet blunts it.
  description: It pricks the thumb of whoever tries the lock without its key, and holds one dose.
  power:
    save: poison
    condition: poisoned
    lasts: { dice: 1d6, unit: turns }
    mostTargets: 1
    uses: { max: 1 }

spikedpit:
  name: Spiked pit
  img: icons/spiky-pit.svg
  notes: Architecture notices that the boards run the wrong way, and a pole hears it. Getting out takes Climb or a rope.
  description: Ten feet of floor swings down, with the front rank on it. Those who save catch the edge.
  power: { does: harm, dice: 2d6, save: breath }

springgun:
  name: Spring gun
  img: icons/blunderbuss.svg
  notes: Search or Bushcraft finds the wire at shin height. Tinker draws the charge. The gamekeeper hears the shot.
  description: A blunderbuss on a swivel, loaded with nails. It sweeps 15 feet of path.
  power: { does: harm, dice: 2d6, save: breath, onSave: half, uses: { max: 1 } }

poppyfumes:
  name: Poppy fumes
  img: icons/bottle-vapors.svg
  notes: Search finds a glass bulb in the hinge, and Tinker lifts it out whole. Someone calls hourly to collect sleepers.
  description: Glass cracks as the lid rises, and a sweet smoke reaches everyone within 10 feet.
  power: { save: poison, condition: asleep, lasts: { dice: 2d4, unit: turns }, uses: { max: 1 } }

wardingsigil:
  name: Warding sigil
  img: icons/pentacle.svg
  notes: Search finds chalk on the lintel, and Languages reads it as a threat. It can be washed off with the eyes shut.
  description: It flares like a pan of powder at all who face the door from within 20 feet, and is whole again by dawn.
  power: { save: device, condition: blinded, lasts: { dice: 1d6, unit: turns }, uses: { max: 1, per: day } }
