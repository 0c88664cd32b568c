# Lightning: the log has a fork for a head, and the tail is rope.
from: 03-canopy
at: [1292, 856]
scale: 0.86
shed: {at: [200, 566], scale: 0.6, spot: barrow}
parts:
  pole:
    - {trace: 7, tip: 0.85, colour: cream with ochre 0.7, into: umber, load: 0.79, reserve: 1, grain: 0.6, ink: 0.4, pencil: 1}
  far:
    - {trace: 6.4, tip: 0.85, colour: umber with ochre 0.3, into: umber, load: 0.68, reserve: 1, grain: 0.6, ink: 0.4, pencil: 1}
draw:
  - {oval: [9, -2, 56, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [18, -1], scale: 1.17, outdoors: true}
  - {along: M -38 -8 L -8 -70, with: [{use: far}]}
  - {along: M 24 -8 L 52 -70, with: [{use: far}]}
  - {line: M -16 -20 L 46 -20, width: 5, colour: umber, load: 0.84, reserve: 1, pencil: 1}
  - {line: M 54 -56 C 72 -66 70 -40 72 -30, width: 4.6, colour: ochre, load: 0.76, reserve: 1, ink: 0.4, pencil: 1}
  - {stroke: [70, -42, t(64 84), -20..-10], count: 8, width: 1.8, bend: -0.2..0.2, colour: ochre or sienna, load: 0.76, reserve: 0.9, pencil: 0.6}
  - {stroke: [t(-48 -36), t(-92 -64), t(-36 -22), t(-96 -68)], count: 9, width: 2.6, tip: 0.3, bend: 0.2, colour: gamboge with ochre 0.6, load: 0.97, reserve: 1}
  - {wash: M 56 -62 L -32 -63 -45 -92 -47 -104 -53 -95 -58 -102 -59 -92 -80 -78 Q -82 -68 -73 -67 L -58 -73 -50 -46 Q -46 -41 -36 -41 L 56 -42 Q 62 -52 56 -62 Z, colour: ochre with stone 0.3, into: sienna with umber 0.4, toward: 80, load: 0.68, fade: 1.3, grain: 0.8, shade: 5, ink: 0.55, pencil: 1}
  - {line: M -36 -55 H -4 M 4 -49 H 40 M 18 -57 H 48 M -50 -78 L -44 -60, brush: pen, width: 1}
  - {oval: [-77, -73, 4, 6], colour: cream, into: ochre, load: 0.7, ink: 0.5}
  - {oval: [-59, -85, 3.2, 3.2], colour: white, ink: 0.3}
  - {oval: [-59.6, -85, 1.7, 1.7], brush: dark}
  - {line: M 6 -60 L -1 -52 7 -52 0 -44, width: 2.2, colour: white, reserve: 1}
  - {along: M -8 4 L -32 -66, with: [{use: pole}]}
  - {along: M 54 4 L 30 -66, with: [{use: pole}]}
  - {oval: [t(-21 41), -34, 1.6, 1.6], count: 2, brush: dark}
  - {foliage: [14, 1, 17, 4], dab: 2.4, loose: 0.8, colour: cream, into: ochre, load: 0.79, reserve: 1, outdoors: true}
  - {line: M -2 -2 Q 0 -30 12 -32 Q 26 -28 36 4, width: 3, colour: scarlet, into: madder, load: 0.88, reserve: 1, pencil: 1}
  - {line: M -2 -2 L 36 4, width: 2.6, colour: slate, load: 0.88, reserve: 1, pencil: 1}
  - {use: tuft, count: 2, at: [t(-40 56), t(-4 7)], scale: 0.8, outdoors: true}
