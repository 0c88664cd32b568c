# Until it is mended it is unfolded wrongly, so the pencil and the paint are separate drawings.
from: 02-roots
at: [1362, 648]
scale: 0.84
shed: {at: [634, 866], scale: 1.08, spot: seat}
parts:
  beech:
    - {trace: 4, brush: wood, colour: ochre with sienna 0.1..0.4, load: 0.7..0.9, reserve: 1, dry: 0.18, pencil: 0}
draw:
  - {oval: [7, -2, 61, 8], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [18, -3], scale: 1.35, outdoors: true}
  - count: 2
    at: [-0.6..0.6, -0.6..0.6]
    load: 0
    reserve: 0
    ink: 0
    pencil: 1
    with:
      - {line: M -58 -8 L -16 -92 20 -86 -26 3 M -16 -92 L 30 -10 62 -1 20 -86 M -50 -58 L 40 -62 66 -50 -24 -46 -50 -58, width: 4}
      - {wash: M -14 -89 L 18 -84 C 16 -50 30 -24 8 -8 L -22 -14 C -4 -30 -18 -56 -14 -89 Z}
      - {line: M -6 -87 C -10 -54 4 -28 -14 -13, count: 3, at: [t(0 16), t(0 3)], width: 0.8, pencil: 0.7}
  - {along: M -58 -10 L 12 -104, with: [{use: beech}]}
  - {along: M -62 -42 L 26 -10, with: [{use: beech}]}
  - {along: M 26 -10 L 62 -1, with: [{use: beech}]}
  - {wash: M 11 -101 L 47 -97 C 34 -56 14 -10 -28 -33 L -62 -41 C -22 -24 -4 -60 11 -101 Z, colour: white, into: cream with shadow 0.3, toward: 100, load: 0.3, fade: 1.6, ink: 0.45, pencil: 0}
  - {line: M 15 -100 C 1 -60 -18 -23 -58 -40, count: 3, at: [t(0 28), t(0 5)], width: 6.4, brush: glaze, colour: viridian with sap 0.3, into: pine with viridian 0.5, load: 0.9, dry: 0.14, pencil: 0}
  - {foliage: [-4, -42, 16, 8], dab: 5, brush: drop, colour: shadow, load: 0.4}
  - {along: M 8 -102 L 51 -97, with: [{use: beech}]}
  - {along: M -64 -42 L -26 -33, with: [{use: beech}]}
  - {along: M -30 -34 L 64 0, with: [{use: beech}]}
  - {along: M -26 3 L 50 -100, with: [{use: beech}]}
  - {along: M 33 -76 L 50 -6, with: [{use: beech}]}
  - at: [-22, -41]
    pencil: 0
    with:
      - {wash: M -15 3 L -6 -8 12 -6 17 7 4 2 -2 7 Z, colour: white, into: cream, load: 0.5, ink: 0.5}
      - {wash: M -16 1 L -7 -12 7 -10 -1 4 Z, colour: scarlet with rose 0.3, into: madder, load: 0.85, ink: 0.5}
      - {wash: M 7 -10 L 17 4 13 5 5 -5 Z, colour: madder, load: 1.1, ink: 0.4}
  - {use: tuft, count: 3, at: [t(-58 -26 62), t(-7 6 4)], scale: 0.85, outdoors: true}
