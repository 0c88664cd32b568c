# A hot egg, on the gatepost to cool.
page: 06-loom
spreads: [180, 156]
depth: 666
at: [1440, 662]
scale: 1.2
draw:
  - {use: lanes-spill, at: [0, 0], scale: 1}
  - {use: lanes-door, at: [0, 0], scale: 1, colour: cerulean with dusk 0.3, into: cerulean with dusk 0.3}
  - {use: lanes-lit, at: [-46, -27], scale: 0.9}
  - {use: lanes-lit, at: [46, -28], scale: 0.9}
  - {box: [-36, 4, 10, 28], colour: umber, into: soot, load: 1.1}
  - {line: M -38 4 h 14, colour: white, into: white, load: 0.1, width: 4, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {oval: [-31, -4, 4.4, 6], colour: cream, into: amber, load: 0.6, ink: 0.7}
  - {line: M -31 -12 q -3 -4 0 -7 q 3 -3 0 -6, colour: white, into: white, load: 1.1, width: 1.3, reserve: 0.9}
