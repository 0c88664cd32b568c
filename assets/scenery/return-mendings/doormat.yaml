# WELCOME, worn down to COME.
from: 07-return
at: [200, 850]
scale: 0.7
shed: {at: [945, 198], scale: 0.5, spot: path}
draw:
  - {oval: [18, 0, 62, 9], brush: shadow, colour: viridian with dusk 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 48, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {wash: M -62 -3 H 62 V 3 H -62 Z, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {wash: M -62 -2 L -50 -46 H 52 L 62 -2 Z, colour: ochre with amber 0.3, into: sienna, toward: 20, load: 0.8, grain: 1, rough: 2.5, ink: 0.4, pencil: 1}
  - {oval: [-33, -23, 19, 13], colour: cream, load: 0.7, reserve: 0.7, wet: 0.6, ink: 0, pencil: 0}
  - {line: M -56 -7 L -47 -42 H 49 L 56 -7 Z, width: 3, dry: 0.25, brush: glaze, colour: madder, load: 0.8}
  - {line: M -47 -31 l 1 14 4 -9 2 9 4 -14 M -27 -31 h -5 l -1 14 h 6 M -32 -24 h 4 M -23 -31 l -1 14 h 6, width: 1.8, dry: 0.5, brush: glaze, colour: umber, load: 0.5}
  - {line: M -3 -31 C -17 -39 -18 -9 -3 -16 M 7 -33 C -1 -33 -1 -15 7 -15 C 15 -15 15 -33 7 -33 M 19 -15 V -33 L 25 -21 31 -33 32 -15 M 46 -33 H 37 L 38 -15 H 48 M 38 -24 H 45, width: 3, colour: sepia, load: 1.2, rough: 0.3, pencil: 1}
  - {stroke: [0, 0, -2..2, 5], count: 28, at: [t(-61 61), -1], width: 1.3, colour: ochre or sienna, load: 0.9, reserve: 0.8}
  - {use: tuft, count: 2, at: [t(-64 64), 2], scale: 0.8, outdoors: true}
  - {count: 3, at: [t(-70 -62), -4], turn: t(-22 10), outdoors: true, with: [{stroke: [0, 0, 0, -18], width: 1.8, colour: sap, load: 1}, {petal: [0, -16, t(-3 3), -28], count: 2, width: 6, colour: plum with cobalt 0.5, load: 0.9}]}
