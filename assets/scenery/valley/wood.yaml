# The whole wood, once its own season is over. A season dresses it through `wood-crown`.
shown: ground
from: 04-storm
depth: 196
draw:
  - {foliage: [630, 332, 150, 11], dab: 7, loose: 0.5, colour: indigo with plum 0.3, load: 0.6, reserve: 0, wet: 0.4, pencil: 0}
  - {foliage: [612, 292, 128, 42], dab: 8, loose: 0.3, colour: indigo with plum 0.4, into: indigo, load: 0.8, wet: 0.3, pencil: 0}
  - {use: wood-ridge}
  - {use: wood-west}
  - {use: wood-east}
  - {use: wood-heart}
  - {use: wood-skirt}
  - {use: wood-edge}
