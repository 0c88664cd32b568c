# What the wind says. These keys share one namespace with interface.yaml.

wind-from-back:
  one: Wind from the back, then the right after 1 harvest.
  other: Wind from the back, then the right after {count} harvests.
wind-now-back: The wind veers. It is blowing from the back now.
wind-from-right:
  one: Wind from the right, then the front after 1 harvest.
  other: Wind from the right, then the front after {count} harvests.
wind-now-right: The wind veers. It is blowing from the right now.
wind-from-front:
  one: Wind from the front, then the left after 1 harvest.
  other: Wind from the front, then the left after {count} harvests.
wind-now-front: The wind veers. It is blowing from the front now.
wind-from-left:
  one: Wind from the left, then the back after 1 harvest.
  other: Wind from the left, then the back after {count} harvests.
wind-now-left: The wind veers. It is blowing from the left now.
flanked: with something tall on two sides
in-a-row: in a row or column all of its own kind
lee-factor: the lee ×{factor}
exposed-factor: the open wind ×{factor}
row-factor: its row along the wind ×{factor}
open-factor: open ground downwind ×{factor}
plot-in-lee: It is in the lee.
sowing-exposed: Nothing tall shelters this plot from the wind as it is now.
sowing-before-veer: The wind will probably veer before it is ready.
wind-seeded: "{species} has sown itself downwind."
teach-lee: "{species} wants shelter. Sow a teasel on the side that the wind comes from, and this just downwind, where leaves drift."
teach-row: "{species} likes the open. Sow several in a row, along the wind."
teach-veer: The wind veers after every two beds or so. Sowing for the next wind pays best.
tray-wind-back: The tent flap is open, and the wind is from the back.
tray-wind-right: The tent flap is open, and the wind is from the right.
tray-wind-front: The tent flap is open, and the wind is from the front.
tray-wind-left: The tent flap is open, and the wind is from the left.
