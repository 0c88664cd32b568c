page: 02-roots
at: [545, 21]
scale: 0.42
depth: 74
spreads: [105, 85]
draw:
  - {wash: M -29 0 V -54 Q -24 -74 0 -78 Q 24 -74 29 -54 V 0 Z, colour: cream, load: 0.3, ink: 0.3}
  - {wash: M -25 0 V -53 Q -21 -70 0 -74 Q 21 -70 25 -53 V 0 Z, colour: indigo with sepia 0.4, into: umber with plum 0.4, load: 1.15, fade: 0.7, toward: 90, ink: 0}
  - count: 2
    stretch: [t(1 -1), 1]
    with:
      - {wash: M -26 -54 L -41 -59 V 3 L -26 -1 Z, colour: cerulean, into: white, load: 0.55, mingle: 0.8, reserve: 0.8, ink: 0.4}
      - {line: M -26 -54 L -41 -59 V 3 L -26 -1 M -41 -38 L -26 -36 M -41 -17 L -26 -18, width: 2, colour: white, reserve: 1, pencil: 0.4}
  - {box: [-33, 0, 66, 5], brush: stone, load: 0.3}
  - {box: [-30, 5, 66, 5], brush: shadow}
  - {wash: M -12 1 Q -3 -3 -2 -10 H 2 Q 3 -3 12 1 Z, colour: gamboge, into: amber with sienna 0.4, load: 1, toward: 0}
  - {oval: [-1, -35, 21, 21], colour: cerulean, into: cobalt with cerulean 0.4, load: 0.65, fade: 1.5, toward: 30, shade: 4, ink: 0.25, rough: 0.3}
  - colour: lime
    into: sap
    load: 0.95
    ink: 0
    pencil: 0.6
    with:
      - {wash: M -17 -45 R -10 -53 -2 -52 -6 -46 -11 -41 -16 -39 Z}
      - {wash: M 4 -52 R 12 -50 18 -41 17 -33 12 -41 5 -44 Z}
      - {wash: M -10 -23 R -2 -24 8 -22 5 -16 -4 -16 Z}
  - {foliage: [-3, -32, 14, 6], dab: 4, brush: drop, colour: plum, load: 0.35, wet: 0.5}
  - {line: M -15 -28 L -14 -37 -10.5 -31 -7 -37 -6 -28 M -4 -28 L -0.5 -37 3 -28 M -2.5 -31 H 2 M 4 -37 H 12 M 8 -37 V -28, width: 1.6, colour: '#7d459c', load: 0.9, reserve: 0.5, wet: 0.12, rough: 0.3}
  - {line: M 9 -59 C 32 -46 26 -4 -10 -11, width: 2.6, colour: gamboge, into: amber, load: 1.1, reserve: 1, pencil: 0.9}
