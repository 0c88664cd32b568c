# The dog has been let out again.
page: 06-loom
spreads: [150, 130]
depth: 668
at: [1320, 458]
draw:
  - {use: lanes-spill, at: [0, 0], scale: 1}
  - {use: lanes-door, at: [0, 0], scale: 1, colour: scarlet, into: scarlet}
  - {use: lanes-lit, at: [-30, -27], scale: 0.9}
  - {use: lanes-lit, at: [30, -28], scale: 0.9}
  - {line: M -1 -35 q -7 3 -7 -2 q 4 -6 7 0 q 0 8 -6 9, colour: white, into: white, load: 1.1, width: 1.5, reserve: 0.9}
  - {wash: M 18 16 Q 28 11 38 13 L 41 6 46 9 53 12 45 17 50 25 46 26 39 21 26 22 16 28 14 25 19 21 12 9 Z, colour: umber, into: soot, load: 1.2}
  - {oval: [31, 16, 4, 3], colour: white, into: white, load: 0.1, ink: 0}
