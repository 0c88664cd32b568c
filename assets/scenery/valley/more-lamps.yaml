# The rest of the lanes light up, down to the landing.
shown: later
after: 14
spreads: [1, 1]
from: 06-loom
until: 07-return
depth: 208
draw:
  - {use: lit-gable, count: 4, at: [t(836 908 972 1074), t(276 272 300 316)], scale: 0.66}
  - {use: lit-house, count: 4, at: [t(796 930 784 1004), t(286 296 330 308)], scale: t(0.72 0.72 0.8 0.72)}
