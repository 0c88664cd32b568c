# Down from the loft, with one new rung and a cushion.
from: 07-return
at: [1350, 640]
scale: 0.72
shed: {at: [1041, 332], scale: 0.7, spot: seat}
draw:
  - {oval: [10, 0, 36, 9], brush: shadow, colour: viridian with dusk 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 28, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {line: M -14 -44 L -16 -6 M 22 -44 L 30 -6 M -16 -22 H 26, width: 4, colour: pine, into: indigo, load: 0.8, reserve: 1, pencil: 1}
  - {stroke: [t(-10 18), -50, t(-14 26), t(-104 -114 -114 -104)], count: 5, width: 3, colour: viridian, into: pine, load: 0.85, reserve: 1, ink: 0.3, pencil: 0.9}
  - {line: M -18 -48 C -36 -136 48 -136 26 -48, width: 5.6, colour: cerulean with viridian 0.5, into: viridian, load: 1, reserve: 1, dry: 0.08, ink: 0.55, pencil: 1}
  - {line: M -27 -20 L 17 -18, width: 4.6, colour: cream with gamboge 0.3, load: 0.8, reserve: 1, ink: 0.6, pencil: 1}
  - {line: M -23 -42 L -31 2 M 13 -42 L 19 4, width: 5.4, tip: 0.7, colour: cerulean with viridian 0.5, into: pine, load: 0.9, reserve: 1, ink: 0.5, pencil: 1}
  - {wash: M -33 -43 L -20 -55 H 30 L 29 -48 20 -37 Q -8 -34 -33 -38 Z, colour: cerulean with viridian 0.5, into: pine, load: 0.85, shade: 2, ink: 0.5, pencil: 1}
  - {wash: M -27 -47 Q -24 -64 -2 -62 Q 20 -66 25 -55 Q 20 -42 -2 -43 Z, colour: gamboge, into: amber, load: 0.85, shade: 3, ink: 0.5, pencil: 1, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {oval: [t(-17 15), odd(-51 -56), 2.2, 1.8], count: 5, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9, ink: 0}
  - {line: M -26 -46 q -8 6 -9 15 M -26 -46 q -1 8 1 13, width: 1.5, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9}
  - {use: tuft, count: 2, at: [t(-28 27), 5], scale: 0.75, outdoors: true}
