# A bench swept for two, with both mugs.
page: 06-loom
depth: 672
at: [668, 452]
scale: 0.9
draw:
  - {use: lanes-shadow, at: [6, 0], scale: 1, stretch: [0.64, 0.6]}
  - {line: M -26 0 V -30 M 26 -2 V -32, colour: soot, into: soot, load: 1.1, width: 3, reserve: 0.9}
  - {line: M -30 -28 L 30 -30 M -30 -21 L 30 -23 M -32 -11 L 32 -13, colour: sienna with madder 0.3, into: sienna with madder 0.3, load: 1.1, width: 5, reserve: 0.9}
  - {box: [-10, -21, 7, 8], colour: white, into: white, load: 0.1}
  - {box: [1, -21, 7, 8], colour: cerulean, into: cerulean, load: 1}
  - {line: M -31 -32 L 31 -34, colour: white, into: white, load: 0.1, width: 3, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {line: M 38 -2 L 32 -40, colour: umber, into: umber, load: 1.1, width: 1.8, reserve: 0.9}
  - {wash: M 34 -12 H 40 L 46 2 H 33 Z, colour: ochre, into: ochre, load: 1}
