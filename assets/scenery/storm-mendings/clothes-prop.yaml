# A tea towel pointing the way, and pegs with faces.
from: 04-storm
at: [1492, 838]
scale: 0.86
shed: {at: [1468, 708], scale: 0.72, spot: poles}
parts:
  pole:
    - {trace: 5.6, tip: 0.85, colour: ochre with sienna 0.2..0.5, into: umber, load: 0.68, reserve: 1, grain: 0.6, ink: 0.4, pencil: 1}
  peg:
    - {stroke: [0, -6, 0, 6], width: 3.4, colour: ochre, into: sienna, load: 0.84, reserve: 1}
    - {oval: [0, -8, 3.4, 3.4], colour: cream with rose 0.3, load: 0.7, ink: 0.6}
    - {line: M -1.4 -9.4 v 0.8 M 1.4 -9.4 v 0.8 M -1.4 -6.2 q 1.4 -1.4 2.8 0, brush: pen, belly: 0, pencil: 0}
draw:
  - {oval: [12, -2, 76, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [25, -1], scale: 1.4, outdoors: true}
  - {along: M -72 0 L -70 -128, with: [{use: pole}]}
  - {along: M 76 -4 L 80 -126, with: [{use: pole}]}
  - {line: M -70 -120 Q -26 -116 14 -140 Q 46 -118 80 -119, width: 1.5, colour: sepia, load: 0.76, pencil: 1}
  - {line: M -16 5 L 13 -137 9 -152 M 13 -137 L 22 -150, width: 3.8, colour: sienna, into: umber, load: 0.84, reserve: 1, pencil: 1}
  - {wash: M -60 -119 Q -30 -119 -4 -130 C 0 -104 14 -86 36 -74 Q 22 -56 2 -60 Q -12 -48 -32 -52 C -52 -70 -60 -94 -60 -119 Z, colour: white, into: cobalt with white 0.3, toward: 50, load: 0.3, shade: 5, ink: 0.55, pencil: 1}
  - {line: M -52 -114 Q -44 -80 -22 -58 M -28 -116 Q -20 -84 2 -62 M -8 -120 Q -2 -92 18 -72, width: 4, belly: 1, brush: glaze, colour: cobalt, load: 0.45, pencil: 0.4}
  - {wash: M 34 -128 L 60 -120 Q 72 -104 100 -106 L 88 -86 Q 48 -84 34 -128 Z, colour: cream, into: rose, load: 0.5, ink: 0.55, pencil: 1}
  - {line: M 41 -124 Q 54 -92 91 -92 M 53 -121 Q 66 -99 96 -101 M 46 -105 L 64 -115 M 62 -91 L 76 -107, width: 3, brush: glaze, colour: scarlet, load: 0.7}
  - {use: peg, count: 5, at: [t(-57 -31 -6 36 58), t(-119 -121 -129 -128 -121)], turn: -10..10}
  - {wash: M 22 -17 H 62 L 57 2 H 27 Z, colour: ochre, into: sienna, load: 0.76, shade: 4, ink: 0.5, pencil: 1}
  - {foliage: [42, -19, 16, 5], dab: 5, colour: white, into: cerulean, load: 0.5, reserve: 1}
  - {stroke: [t(24 27), t(-12 -3), t(60 57), t(-12 -3)], count: 3, brush: pen, colour: umber}
  - {use: tuft, count: 3, at: [t(-72 -16 76), t(4 8 0)], scale: 0.85, outdoors: true}
