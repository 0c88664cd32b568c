# Two years in layers, black at the bottom, with a dent where someone landed.
from: 03-canopy
at: [1388, 764]
scale: 0.72
shed: {at: [128, 700], scale: 0.8, spot: heap}
parts:
  pole:
    - {trace: 6, tip: 0.85, colour: cream with ochre 0.6, into: umber, load: 0.79, reserve: 1, grain: 0.6, ink: 0.4, pencil: 1}
draw:
  - {oval: [10, -2, 60, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [20, -1], scale: 1.25, outdoors: true}
  - {along: M -30 -14 L -31 -88, with: [{use: pole}]}
  - {along: M 60 -14 L 63 -84, with: [{use: pole}]}
  - {wash: M -52 -2 Q -58 -34 -51 -62 L -28 -76 59 -70 Q 64 -40 59 -13 L 34 3 Z, colour: amber with sienna 0.5, into: sepia, toward: 90, load: 0.79, fade: 1.6, grain: 0.8, rough: 3, ink: 0.2}
  - {wash: M 34 -58 L 60 -70 59 -13 34 3 Z, brush: glaze, colour: dusk with plum 0.4, load: 0.5}
  - {foliage: [t(-26 4 34), t(-72 -62 -74), 25, t(16 9 17)], count: 3, dab: 6, loose: 0.6, colour: gamboge with amber 0.5, into: brick, load: 0.79, reserve: 1, pencil: 0.7}
  - {use: loose-leaf, count: 44, at: [-46..52, -86..-34], colour: amber or brick or gamboge or sienna or madder, load: 0.88, ink: 0.25}
  - {use: loose-leaf, count: 14, at: [-46..50, -36..-14], colour: umber or sienna, load: 0.84}
  - {stroke: [t(-52 22), t(-60 -56), t(-40 34), t(-2 2)], count: 8, width: 0.9, colour: cream, load: 0.6, reserve: 0.65, pencil: 0.6}
  - {stroke: [t(-40 34), t(-60 -56), t(-52 22), t(-2 2)], count: 8, width: 0.9, colour: cream, load: 0.6, reserve: 0.65, pencil: 0.6}
  - {line: M -53 -62 Q -8 -48 34 -58 L 61 -70 M -53 -30 Q -8 -22 34 -27 L 61 -41, width: 1.2, colour: stone, load: 0.7, reserve: 0.9, pencil: 0.9}
  - {along: M -52 0 L -56 -78, with: [{use: pole}]}
  - {along: M 34 5 L 35 -74, with: [{use: pole}]}
  - {use: loose-leaf, count: 9, at: [-72..70, -2..6], colour: amber or brick, load: 0.88}
  - {line: M -66 2 v -9 M -74 3 v -6, width: 2.6, colour: cream, load: 0.6, reserve: 1, outdoors: true}
  - {wash: M -73 -7 Q -66 -19 -59 -7 Z M -79 -3 Q -74 -11 -69 -3 Z, colour: scarlet, load: 0.79, outdoors: true}
