# First again, and plainly Mr Oakes.
at: [1376, 738]
scale: 0.48
shed: {at: [922, 590], scale: 0.4, depth: 642, spot: heap}
parts:
  vine-leaf:
    - {wash: M 0 0 Q -14 8 -24 -2 L -19 -10 Q -31 -18 -28 -30 L -15 -29 Q -13 -44 1 -50 Q 13 -42 14 -30 L 28 -32 Q 30 -18 20 -10 L 25 -2 Q 12 8 0 0 Z, colour: sap, into: pine with cerulean 0.2, load: 0.6, fade: 1.5, wet: 0.15, dry: 0.12, rough: 3, ink: 0.25}
    - {line: M 0 14 L 1 -42 M 0 -2 L -22 -25 M 0 -2 L 22 -26, width: 1.2, colour: lime, load: 0.4, reserve: 0.7, pencil: 0.5}
  stripe:
    - {trace: 9, belly: 0.8, colour: sap with pine 0.6, into: viridian with pine 0.4, load: 0.62, reserve: 0, rough: 5, wet: 0.2, dry: 0.3, pencil: 0.4}
    - {every: 8, oval: [-4..4, 0, 1.2..2.8, 2..5], colour: pine or sap, load: 0.3..0.7, reserve: 0, wet: 0.2}
  face:
    - {line: M -29 -22 Q -20 -25 -8 -17 M 7 -18 Q 18 -29 30 -22, width: 3.8, belly: 0.8, rough: 1.5}
    - {line: M -25 -11 H -9 M 9 -12 H 25 M -23 -3 q 6 3 12 0 M 11 -4 q 6 3 12 0 M -2 -13 R -4 -4 -7 3 0 6 7 3 3 -5 M -8 25 Q 0 19 9 25 M -13 31 Q 0 35 13 30, width: 1.9, belly: 0.4, rough: 1}
    - {line: M -1 10 R -10 11 -19 16 -28 11 M 1 10 R 10 10 19 15 29 9, width: 6, belly: 0.9, rough: 1.5}
draw:
  - {oval: [7, -2, 91, 11], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {foliage: [22, -2, 104, 12], dab: 12, loose: 0.3, brush: shadow, outdoors: true}
  - {use: vine-leaf, count: 3, at: [t(-80 -26 4), t(-50 -62 -72)], turn: t(-42 -6 40), scale: t(1 1.05 0.7), outdoors: true}
  - {use: vine-leaf, at: [-112, -14], turn: -70, scale: 0.85, outdoors: true}
  - {stroke: [-22..-10, -3..3, 10..26, -4..4], count: 26, at: [-90..96, -4..10], width: 2..3.4, belly: 1, colour: ochre or cream, into: ochre with sienna 0.3, load: 0.8, reserve: 0.7, pencil: 0.2, outdoors: true}
  - {line: M -78 -5 Q 10 5 84 -7, width: 8, belly: 1, brush: dark, colour: pine, load: 1.1, wet: 0.3}
  - {line: M -88 -36 Q -104 -38 -108 -50, width: 11, tip: 0.75, colour: olive, into: umber, reserve: 1, ink: 0.5}
  - {line: M -108 -50 C -122 -64 -104 -80 -102 -68 C -102 -58 -122 -72 -112 -86, brush: pen, colour: olive, into: olive, width: 1.4, load: 1.2}
  - {wash: M -94 -36 R -80 -60 -38 -68 12 -82 66 -88 98 -60 90 -16 36 -1 -30 -3 -78 -12 Z, colour: cream with lime 0.5, into: lime with viridian 0.6, load: 0.5, fade: 1.5, toward: 70, shade: 6, wet: 0.15, dry: 0.12, rough: 2, ink: 0.3}
  - {along: M -88 -48 C -66 -70 -30 -60 14 -76 Q 70 -92 94 -60, with: [{use: stripe}]}
  - {along: M -90 -40 Q -56 -54 -2 -56, with: [{use: stripe}]}
  - {along: M -90 -34 Q -50 -32 -2 -34, with: [{use: stripe}]}
  - {along: M -88 -26 C -60 -8 0 -14 30 -9 Q 84 -8 95 -44, with: [{use: stripe}]}
  - {glow: [44, -44, 54, 40], colour: sap with pine 0.5, into: pine, load: 0.55, reserve: 0}
  - {line: M -72 -54 Q -44 -62 -6 -68, width: 5, belly: 1, brush: lift, dry: 0.5}
  # A scratch heals pale and corky.
  - at: [42, -46]
    turn: -6
    with:
      - {use: face, at: [0.9, 1], colour: pine, into: sepia, load: 0.95, reserve: 0, pencil: 0}
      - {use: face, colour: cream, into: cream, load: 0.6, reserve: 1, pencil: 0.9}
      - {oval: [t(-18 15), t(-7.6 -8.6), 2.6, 2.6], count: 2, brush: dark}
  - at: [-46, -44]
    turn: 8
    with:
      - {wash: M -8 6 L -15 36 -8 31 -3 38 1 10 6 35 10 28 17 32 8 6 Z, colour: madder, into: brick, load: 0.75, ink: 0.15}
      - {petal: [0, 0, 0, -16], count: 11, turn: t(0 327), width: 9, colour: madder, into: scarlet with rose 0.5, load: 0.55..0.9, reserve: 1, pencil: 0.5}
      - {oval: [0, 0, 8, 8], colour: white, into: gamboge, load: 0.5, ink: 0.4}
      - {line: M -2 -2.6 L 0.6 -5 V 4.6 M -2 4.6 H 3, brush: pen, width: 1.4, load: 1.3}
  - {use: vine-leaf, at: [-84, 0], turn: -78, stretch: [0.55, 0.7], outdoors: true}
  - {petal: [0, 0, 0, -19], count: 5, at: [-58, -84], turn: t(-70 50), width: 9, widest: 0.5, colour: amber, into: gamboge, load: 0.8, reserve: 1, pencil: 0.6, outdoors: true}
  - {along: M -96 -4 R -70 16 -20 20 40 26 96 16, outdoors: true, with: [{trace: 3, colour: olive, into: pine, load: 0.9}, {use: vine-leaf, count: 3, on: t(0.15 0.5 1), upright: true, turn: t(-60 70 30), stretch: [0.6, 0.48]}]}
  - {use: tuft, count: 4, at: [t(-56 -8 62 96), 5], scale: 0.7..1.2, outdoors: true}
