# The loose board, swung aside.
page: 06-loom
depth: 672
at: [1268, 664]
scale: 0.9
draw:
  - {use: lanes-shadow, at: [10, 0], scale: 1, stretch: [0.88, 0.8]}
  - {glow: [2, -10, 26, 24], colour: apricot, into: apricot, load: 0.6, reserve: 0.7}
  - {line: M -48 -26 L 48 -20 M -48 -10 L 48 -4, colour: sepia, into: sepia, load: 1.1, width: 2.4, reserve: 0.9}
  - {line: M 0 0 V -34, colour: ochre with sienna 0.6, into: umber, load: 1.1, width: 8, reserve: 0.9, count: 4, at: [t(-46 -16), t(-4 -2)], turn: -4..4}
  - {line: M 0 0 V -34, colour: ochre with sienna 0.6, into: umber, load: 1.1, width: 8, reserve: 0.9, count: 4, at: [t(16 46), t(0 2)], turn: -4..4}
  - {line: M -5 -36 L -18 0, colour: ochre, into: ochre, load: 1.1, width: 7, reserve: 0.9}
  - {line: M -50 -41 L -10 -38 M 11 -37 L 51 -35, colour: white, into: white, load: 0.1, width: 5, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {use: lanes-drift, at: [0, 2], scale: 1, stretch: [1.04, 1]}
