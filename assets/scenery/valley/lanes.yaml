# The lanes under the hill, which show once the leaves are down.
shown: ground
from: 05-depth
depth: 203
draw:
  - {use: town-gable, count: 2, at: [t(836 908), t(276 272)], scale: 0.66, colour: slate}
  - {use: town-house, count: 3, at: [t(796 872 930), t(286 292 296)], scale: 0.72, colour: sienna with rose 0.5}
  - {use: town-gable, at: [826, 312], scale: 0.8, colour: brick with rose 0.5}
  - {use: town-house, at: [784, 330], scale: 0.8, colour: slate with cobalt 0.4}
