# Full of beans, with one of the crew still aboard.
from: 03-canopy
at: [208, 852]
scale: 0.66
shed: {at: [112, 566], scale: 0.6, spot: path}
draw:
  - {oval: [9, -2, 56, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [18, -1], scale: 1.17, outdoors: true}
  - {line: M 6 -36 C 4 -84 -12 -92 -10 -70, width: 5, colour: umber, into: sepia, load: 0.76, reserve: 1, pencil: 1}
  - {wash: M -58 -38 Q 0 -54 58 -38 Q 0 -14 -58 -38 Z, colour: sienna with umber 0.5, into: sepia, load: 0.84, ink: 0.5}
  - {stroke: [-16, 0, 16, -8..4], count: 17, at: [t(-34 34), -42..-32], turn: -26..16, width: 5, belly: 0.7, bend: -0.2..0.2, colour: lime or sap, into: pine with sap 0.5, load: 0.88, reserve: 1, ink: 0.3, pencil: 0.5}
  - {oval: [t(-36 -16), t(-41 -38) + -2..2, 7, 6.4], count: 3, colour: scarlet with amber 0.3, into: madder, load: 0.88, shade: 2.5, ink: 0.3}
  - {line: M -32 -6 L -35 1 M 30 -6 L 33 1, width: 8, colour: umber, load: 0.91, reserve: 1, pencil: 1}
  - {wash: M -60 -39 Q 0 -22 60 -39 Q 52 -8 28 -5 Q 0 -1 -28 -5 Q -52 -8 -60 -39 Z, colour: cream with ochre 0.4, into: ochre with sienna 0.5, toward: 50, load: 0.7, fade: 1.4, shade: 7, ink: 0.55, pencil: 1}
  - {line: M -55 -28 Q 0 -12 55 -28 M -47 -17 Q 0 -4 47 -17, brush: pen, colour: umber, width: 1.1}
  - {line: M -60 -39 Q 0 -22 60 -39, width: 4.6, colour: sienna, into: brick with umber 0.5, load: 0.84, reserve: 1, pencil: 1}
  - {line: M -2 -3 C -16 -20 -18 -84 -5 -82, width: 6, colour: sienna, into: sienna with ochre 0.4, load: 0.84, reserve: 1, ink: 0.4, pencil: 1}
  - {oval: [t(-11 -6), t(-30 -11), 1.3, 1.3], count: 3, brush: dark}
  - {stroke: [26, -34, 36, -12], width: 4.6, belly: 0.7, bend: 0.25, colour: sap, into: pine, load: 0.88, reserve: 1}
  - {line: M 44 -39 L 62 -43 66 -51, width: 4, colour: stone with ochre 0.4, load: 0.88, reserve: 1, ink: 0.4}
  - {line: M 66 -51 l -2 -7 M 66 -51 l 5 -5, brush: pen, width: 1}
  - {oval: [52, -49, 7.6, 7], colour: amber, into: sienna, load: 0.88, ink: 0.6}
  - {line: M 52 -49 q 3 -1 1 -3 q -6 -1 -5 4 q 3 5 8 1, brush: pen, width: 1}
  - {use: tuft, count: 2, at: [t(-50 46), 3], outdoors: true}
