# The first lamps are lit in the lanes.
shown: later
after: 4
spreads: [1, 1]
from: 06-loom
until: 07-return
depth: 207
draw:
  - {use: lit-gable, at: [826, 312], scale: 0.8}
  - {use: lit-house, at: [872, 292], scale: 0.72}
  - {use: lit-house, at: [1046, 302], scale: 0.92}
