# Six strings on a box, stood in the draught, with ribbons to show what is going.
from: 07-return
at: [1480, 838]
scale: 0.86
shed: {at: [970, 332], scale: 0.56, spot: poles}
draw:
  - {oval: [10, 0, 36, 9], brush: shadow, colour: viridian with dusk 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 28, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {line: M 2 -40 L 6 -6, width: 4, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {line: M -8 -42 L -26 2 M 8 -42 L 28 3 M -18 -16 H 19, width: 4.6, colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
  - {line: M 14 -138 C 34 -154 40 -124 62 -138, width: 4.4, tip: 0.3, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9}
  - {line: M 16 -132 C 34 -134 36 -110 58 -116, width: 4, tip: 0.3, colour: cobalt, load: 1, reserve: 1, pencil: 0.8}
  - {wash: M 22 -38 L 15 -138 24 -134 33 -44 Z, colour: sienna, into: umber, load: 0.95, pencil: 1}
  - {wash: M -25 -38 L -17 -138 Q -1 -152 15 -138 L 23 -38 Z, colour: cream with gamboge 0.4, into: amber with sienna 0.5, toward: 70, load: 0.75, ink: 0.6, pencil: 1}
  - {oval: [-1, -88, 13, 13], colour: viridian, load: 0.9}
  - {oval: [-1, -88, 9.6, 9.6], brush: dark, pencil: 1}
  - {line: M -15 -124 H 13 M -20 -52 H 18, width: 4, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {stroke: [t(-11 9), -134, t(-16 14), -44], count: 6, width: 1, colour: slate, load: 0.7, reserve: 1, pencil: 0.8}
  - {oval: [t(-11 9), odd(-133 -138), 1.8, 1.8], count: 6, brush: dark}
  - {box: [-29, -41, 62, 6], colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
  - {line: M -58 -100 q 14 -8 30 -2 M -52 -82 q 12 -7 22 -2 M 36 -90 q 14 7 24 -4, width: 3, colour: white, into: shadow, load: 0.4, reserve: 0.8, wet: 0.35, belly: 1, ink: 0, pencil: 0.4, outdoors: true}
  - {use: tuft, count: 2, at: [t(-28 27), 5], scale: 0.75, outdoors: true}
