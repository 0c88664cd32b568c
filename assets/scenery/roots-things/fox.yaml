# Black to the elbow, as if gloved.
page: 02-roots
at: [1426, 520]
scale: 0.27
depth: 31
spreads: [150, 46]
parts:
  coat:
    - {wash: M -13 -66 Q -20 -46 -13 -26 L -8 0 H 24 Q 34 -14 26 -34 Q 18 -48 10 -68 Z, shade: 7}
    - {wash: M -19 -80 L -22 -103 -6 -90 Z M 3 -90 L 17 -104 16 -80 Z, colour: sienna, into: sepia, toward: -90, load: 0.88, fade: 1.5}
    - {wash: M -17 -88 Q -2 -96 14 -88 Q 16 -78 22 -72 Q 10 -62 -5 -59 Q -18 -63 -26 -72 Q -19 -78 -17 -88 Z}
draw:
  - ink: 0
    wet: 0.16
    with:
      - {use: grass-shadow, at: [20, 0], scale: 1.1}
      - {use: spire, count: 3, at: [t(44 84), t(-6 2)], scale: t(0.95 0.8 0.62), colour: '#d466ac with rose 0..0.5'}
      - {use: long-grass, count: 2, at: [t(-28 30), -4], scale: 1.1}
      - {use: coat, colour: amber with sienna 0.35, into: brick with sienna 0.4, load: 0.63, fade: 1.25, mingle: 0.35, grain: 0.7, dry: 0.2, wet: 0.12, rough: 1.7, ink: 0}
      - {wash: M -15 -62 Q -4 -56 7 -63 Q 6 -46 -4 -32 Q -16 -44 -15 -62 Z, colour: white, into: cream with shadow 0.3, load: 0.31, rough: 1.6, ink: 0}
      - {wash: M -25 -72 Q -14 -76 -7 -65 L -3 -65 Q 8 -77 21 -72 Q 10 -61 -5 -58 Q -18 -62 -25 -72 Z, colour: white, into: cream, load: 0.26, rough: 0.5, ink: 0}
      - {wash: M -18 -87 L -19.6 -97 -12 -90 Z M 8 -90 L 14.6 -98 14 -87 Z, colour: cream with rose 0.4, load: 0.53, rough: 0.3, ink: 0}
      - {leaf: [t(-9.6 0.6), -76.4, t(-16 7), -79.4], count: 2, width: 3, brush: dark, load: 1.58, reserve: 1, pencil: 1}
      - {oval: [-5, -63.6, 3, 2.3], brush: dark, load: 1.76}
      - {line: M 22 -30 Q 10 -26 9 -12, brush: pen, colour: brick, width: 1.4}
      - {line: M -10 -31 L -9 -3 -13 -1 M 2 -31 L 1 -2 -3 0, width: 6.4, tip: 0.8, colour: sepia with sienna 0.2, into: sepia with indigo 0.5, load: 1.19, reserve: 1, pencil: 1}
      - {wash: M 24 -14 Q 40 -6 28 7 Q 10 17 -14 12 Q -28 9 -36 -3 Q -22 2 -8 1 Q 16 0 24 -14 Z, colour: amber with sienna 0.4, into: brick with umber 0.3, load: 0.75, fade: 1.2, shade: 3, rough: 1.6, dry: 0.12, ink: 0}
      - {wash: M -37 -4 Q -26 1 -17 1 L -20 5 -14 7 -18 11 Q -30 8 -37 -4 Z, colour: white, into: cream, load: 0.26, ink: 0}
      - {use: long-grass, count: 3, at: [t(-46 44 66), t(10 12 6)], scale: 0.7}
