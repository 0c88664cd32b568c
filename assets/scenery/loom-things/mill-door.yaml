# A chair happens to be there, and the parcel waits on it.
page: 06-loom
spreads: [117, 101]
depth: 476
at: [1400, 266]
scale: 0.78
draw:
  - {use: lanes-spill, at: [0, 0], scale: 1}
  - {use: lanes-door, at: [0, 0], scale: 1, colour: scarlet with sienna 0.4, into: scarlet with sienna 0.4}
  - {use: lanes-lit, at: [-31, -27], scale: 0.9}
  - {use: lanes-lit, at: [31, -28], scale: 0.9}
  - {line: M 22 22 V -10 H 36 V 22 M 20 8 H 39, colour: sepia, into: sepia, load: 1.1, width: 2.4, reserve: 0.9}
  - {box: [20, -3, 18, 12], colour: ochre, into: ochre, load: 1}
  - {line: M 29 -3 V 9 M 20 3 H 38, colour: madder, into: madder, load: 1.1, width: 1, reserve: 0.9}
