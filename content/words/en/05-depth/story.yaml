title: Depth
time: December
epigraph: Dig in winter. The frost does half of it.

turn:
  offer: The water has gone down, and taken a corner of the bed with it. There is more underneath.
  dying: You clear the bed, and oil the big spade.
  begun: It is very still. The ground rings when you walk on it.

page:
  title: The ground
  about: A section down from the frosted bed, like an old geological plate. Bands of umber, chalk and blue clay go down, with one white root through them all.

threads:
  warm: The register of finds
  contemplative: Older layers
  heavy: The nine nights

# What Lura says of how each discovery is made.
hints:
  season5.depth.trowel: There’s two things in the top layer, each under a stone. Pull some parsnips round about, and they’ll tell you how many they were next to.
  season5.depth.spectacles: A nought’s the most use. It lets off every stone it touches.
  season5.depth.glove: The second layer opens when both of the first are up. Comfrey counts along its row and its column, like a rook.
  season5.depth.key: You can put a cross on the plan where it can’t be. I do that with houses.
  season5.depth.ink: For the third layer you’ll want bryony. It says how many steps to the nearest, and no cutting corners.
  season5.depth.ring: Ask the notebook, if you’re stuck. It’s only asking yourself.
  season5.depth.label: The last layer’s nearly all stones. Try each kind of root in the plots that are left.
  season5.depth.root: Or just dig them all. It’s slower, but it keeps you warm.
