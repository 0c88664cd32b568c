# The town goes on down the hill, and its lowest walls are lost in the haze.
shown: ground
from: 02-roots
depth: 96
draw:
  - {use: town-trees, count: 4, at: [t(356 598 690 862), t(138 140 128 122)], scale: t(0.8 0.8 0.75 0.6)}
  - {use: town-gable, at: [790, 132], scale: 0.92, colour: slate with cobalt 0.4}
  - {use: town-house, at: [742, 134], scale: 1.05, colour: sienna with rose 0.5}
  - {use: town-house, at: [828, 142], scale: 0.95, turn: 1, colour: amber with rose 0.6}
  - {use: town-house, at: [700, 152], scale: 0.95, colour: slate with cobalt 0.4}
  - {use: town-house, at: [446, 156], scale: 0.95, colour: slate with cobalt 0.4}
  - {use: town-gable, at: [398, 164], scale: 1.05, colour: sienna with rose 0.6}
  - {use: town-gable, at: [516, 168], scale: 1, colour: brick with rose 0.7}
  - {use: town-house, at: [470, 180], scale: 1.1, turn: -1, colour: amber with rose 0.6}
  - {use: town-house, at: [590, 164], scale: 1, colour: sienna with rose 0.6}
  - {foliage: [t(380 490 610 740 830), t(170 184 170 142 146), 46, 11], count: 5, dab: 9, loose: 0.4, colour: cerulean with viridian 0.3, into: cream, load: 0.22, mingle: 1, reserve: 0.85, wet: 0.75, edge: 0.1, pencil: 0}
  - {use: town-trees, count: 2, at: [t(424 776), t(186 150)], scale: 0.6}
