# She has her nose in a pocket that is not there.
at: [966, 312]
scale: 0.38
parts:
  hoof:
    - {wash: M -3 -5 H 2.6 L 4.6 0.6 H -3.4 Z, brush: dark, colour: sepia}
draw:
  - {oval: [14, 0, 62, 8], brush: shadow, rough: 3}
  - {wash: M -34 -44 L -19 -40 -26 -21 -22 -5 H -27 L -33 -21 Z M 6 -40 H 18 L 13 -20 11 -5 H 6 L 7 -20 Z, colour: shadow with stone 0.5, into: umber with shadow 0.5, load: 0.7, toward: 90}
  - {use: hoof, count: 2, at: [t(-24 8.5), -2]}
  - {wash: M -34 -38 Q -34 -26 -26 -25 L -24 -19 -21 -25 Q -14 -27 -14 -36 Z, colour: rose, into: rose with ochre 0.4, load: 0.7}
  - {leaf: [-43, -63, -55, -83], width: 9, bend: 0.3, colour: sienna, into: cream, load: 0.7, ink: 0.5, reserve: 1, pencil: 0.8}
  - wash: M -48 -56 Q -47 -70 -30 -70 Q -6 -63 13 -68 Q 28 -73 39 -88 L 52 -74 Q 39 -63 34 -50 Q 33 -41 28 -35 L 28 -21 26.5 -17 27 -3 H 22 L 21 -19 17 -34 Q -6 -23 -29 -38 L -42 -21 -41 -3 H -46 L -49 -22 Q -43 -34 -48 -56 Z
    colour: white
    into: cream with shadow 0.4
    load: 0.5
    toward: 85
    mingle: 0.3
    ink: 0.6
    rough: 0.6
  - {wash: M -44 -64 R -30 -69 -15 -66 -12 -54 -23 -49 -34 -53 -45 -50 Z, colour: ochre with sienna 0.6, into: sienna with umber 0.4, load: 0.75, wet: 0.3, reserve: 0, pencil: 0.3}
  - {wash: M 12 -67 R 25 -73 35 -81 41 -70 31 -55 20 -55 Z, colour: ochre with sienna 0.5, into: sienna, load: 0.6, wet: 0.45, reserve: 0}
  - {wash: M -28 -42 Q -4 -34 18 -46 L 17 -34 Q -6 -24 -28 -38 Z, brush: shadow, load: 0.5, wet: 0.5}
  - {stroke: [0, -3, -3..0, 4..8], count: 9, at: [t(-22 16), t(-35 -30 -30 -34)], width: 2.4, tip: 0.1, colour: stone with shadow 0.4, load: 0.7, pencil: 0.5}
  - {use: hoof, count: 2, at: [t(-43.5 24.5), 0]}
  - {line: M 30 -78 Q 33 -68 41 -64, width: 3.6, colour: scarlet, into: madder, load: 1, reserve: 1}
  - {wash: M 39 -62 Q 42 -66 45 -62 L 47 -54 H 37 Z, colour: gamboge, into: sienna, load: 1, ink: 0.5}
  - {count: 2, at: [t(51 46), -92], turn: t(12 -4), with: [{line: M 0 0 Q -5 -22 -25 -17, width: 5, tip: 0.15, colour: umber with stone 0.2..0.5, into: sepia, load: 0.9, reserve: 1}]}
  - {wash: M 59 -73 L 68 -72 Q 68 -61 61 -53 Q 62 -62 58 -64 Z, colour: cream, into: stone with umber 0.4, load: 0.7, ink: 0.5, rough: 0.4}
  - {wash: M 38 -87 Q 44 -98 55 -93 Q 64 -86 75 -81 Q 79 -74 71 -71 Q 60 -69 50 -72 Q 39 -76 38 -87 Z, colour: white, into: cream with rose 0.3, load: 0.5, ink: 0.6, rough: 0.3}
  - {oval: [50, -85, 9, 6], brush: drop, colour: sienna, load: 0.55, wet: 0.5}
  - {leaf: [44, -88, 21, -90], width: 9, bend: 0.2, colour: rose with sienna 0.5, into: sienna with umber 0.4, load: 0.8, reserve: 1, ink: 0.5, pencil: 0.8}
  - {oval: [55, -85, 2.1, 1.8], brush: dark, load: 2}
  - {line: M 51 -87.5 L 59 -86.5 M 75 -74.5 Q 69 -73 65 -76 M 72 -80 L 75 -78, brush: pen, width: 1.3, load: 1.2}
  - {use: tuft, count: 3, at: [t(-54 44) + -6..6, 4], scale: 0.8}
