# Last, the upper town and its belfry.
shown: later
after: 26
spreads: [1, 1]
from: 06-loom
until: 07-return
depth: 209
draw:
  - {use: lit-gable, count: 3, at: [t(534 684 560), t(150 144 174)], scale: t(0.72 0.6 0.7)}
  - {use: lit-house, count: 4, at: [t(652 598 704 626), t(128 166 170 182)], scale: t(0.8 0.78 0.62 0.62)}
  - {wash: M 612 90 V 80 Q 617 70 622 80 V 90 Z, colour: gamboge, into: amber, load: 1.4, ink: 0}
