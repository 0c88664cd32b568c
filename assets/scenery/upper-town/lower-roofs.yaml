# The town goes on down the hill, each row paler than the last.
shown: ground
from: 02-roots
depth: 96
draw:
  - {use: town-trees, count: 4, at: [t(352 604 690 858), t(132 128 116 112)], scale: t(0.7 0.7 0.6 0.55)}
  - {use: town-house, at: [742, 124], scale: 0.8, colour: sienna with rose 0.5}
  - {use: town-gable, at: [822, 124], scale: 0.72, colour: slate with cobalt 0.4}
  - {use: town-house, at: [786, 140], scale: 0.85, turn: 1, colour: amber with rose 0.6}
  - {use: town-gable, at: [398, 150], scale: 0.75, colour: sienna with rose 0.6}
  - {use: town-house, at: [484, 152], scale: 0.8, colour: slate with cobalt 0.4}
  - {use: town-house, at: [440, 164], scale: 0.85, turn: -1, colour: amber with rose 0.6}
  - {use: town-gable, at: [594, 156], scale: 0.75, colour: sienna with rose 0.6}
  - {foliage: [t(380 500 610 740 830), t(160 166 164 138 138), 46, 12], count: 5, dab: 9, loose: 0.4, colour: cerulean with viridian 0.3, into: cream, load: 0.22, mingle: 1, reserve: 0.85, wet: 0.75, edge: 0.1, pencil: 0}
