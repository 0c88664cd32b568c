# Stacked like a boat, with a wren for a figurehead.
from: 04-storm
at: [112, 778]
scale: 0.88
shed: {at: [1276, 790], scale: 0.8, spot: yard}
parts:
  log:
    - scale: 0.9..1.1
      turn: 0..360
      with:
        - {oval: [0, 0, 8.6, 8], colour: umber, into: sienna, load: 0.91, rough: 1.2, ink: 0.3, pencil: 0.9}
        - {oval: [0, 0, 7, 6.4], colour: cream or ochre or cream with amber 0.5, into: ochre with sienna 0.3, load: 0.6..0.9, ink: 0, pencil: 0}
        - {line: M 3 0 C 3 -5 -4 -4 -3 1 Q -1 4 2 3 M 0 0 L 6 2, brush: pen, colour: sienna, load: 0.7, pencil: 0.4}
draw:
  - {oval: [11, -2, 70, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [23, -1], scale: 1.4, outdoors: true}
  - {line: M 6 -50 L 16 -92, width: 4.4, colour: ochre, into: sienna, load: 0.76, reserve: 1, ink: 0.4, pencil: 1}
  - {wash: M -78 -68 Q 0 -42 78 -64 Q 70 -20 46 0 H -46 Q -70 -22 -78 -68 Z, colour: sepia, into: umber, load: 0.99, rough: 3, ink: 0.2}
  - {wash: M -12 -66 L 16 -64 15 -55 4 -55 -8 -46 Q -15 -56 -12 -66 Z, brush: metal, load: 0.79, pencil: 1}
  - {use: log, count: 6, at: [t(-40 40), -8]}
  - {use: log, count: 7, at: [t(-51 51), t(-24 -22 -24)]}
  - {use: log, count: 8, at: [t(-60 60), t(-40 -36 -36 -39)]}
  - {use: log, count: 3, at: [t(-69 -53 -37), t(-56 -53 -50)]}
  - {use: log, count: 3, at: [t(68 52 36), t(-54 -52 -49)]}
  - {use: log, count: 2, at: [t(-75 74), t(-71 -68)], scale: 0.9}
  - {wash: M 68 -82 L 63 -95 67 -96 73 -87 Q 78 -94 84 -89 L 90 -87 85 -85 Q 84 -75 75 -76 Z, colour: sienna, into: umber, load: 0.91, ink: 0.5, pencil: 1}
  - {oval: [82, -87.6, 0.9, 0.9], brush: dark}
  - {foliage: [-58, -62, 9, 3], dab: 3, colour: lime, into: olive, load: 0.88, reserve: 0.9}
  - {use: tuft, count: 3, at: [t(-52 8 52), 4], scale: 0.8, outdoors: true}
