# Wiry, with one knee up on the ladder and his spade on his back.
page: 05-depth
shown: sender
at: [1298, 560]
scale: 0.7
depth: 1000
spreads: [110, 90]
draw:
  - rough: 0.6
    ink: 0.25
    with:
      - {line: M -30 -176 L 0 -70, width: 4, colour: ochre with umber 0.5, load: 1, reserve: 0.95}
      - {wash: M -42 -206 L -22 -212 -17 -178 -36 -172 Z, colour: slate, load: 1, into: indigo}
      - {line: M -8 -92 L -4 -48 2 -10, width: 13, colour: sepia with olive 0.3, load: 1.15, tip: 0.7, reserve: 0.95}
      - {line: M -6 -92 L 28 -78 20 -42, width: 13, colour: sepia with olive 0.2, load: 1.05, tip: 0.7, reserve: 0.95}
      - {use: folk-boot, at: [2, 0]}
      - {use: folk-boot, at: [20, -31]}
      - {line: M 4 -142 L 26 -152 32 -180, width: 8, colour: cream, load: 0.7, reserve: 0.95}
      - {wash: M -20 -86 Q -24 -128 -8 -153 L 10 -150 Q 12 -116 6 -86 Z, colour: pine with sepia 0.4, load: 1.1, into: peat}
      - {line: M -4 -140 L 8 -114, width: 10, colour: cream, load: 0.45, reserve: 0.95}
      - {line: M 8 -114 L 28 -126, width: 6, colour: rose with ochre 0.6, load: 0.8, reserve: 0.95}
      - {use: folk-fist, at: [27, -126], turn: -25}
      - {use: folk-fist, at: [32, -178], turn: -80}
      - {line: M -6 -152 L 10 -150, width: 5, colour: brick, load: 0.9, reserve: 0.95}
life:
  - {seconds: 8, at: [3, -156], turn: phase(-4 -4 -24 -24 -4), draw: [{rough: 0.4, with: [{wash: M -9 -18 Q 2 -26 10 -16 L 11 -11 16 -5 11 -3 Q 10 5 2 4 Q -11 2 -9 -18 Z, colour: rose with ochre 0.6, load: 0.55, ink: 0.3}, {glow: [3, -5, 6, 5], colour: rose, load: 0.6, reserve: 0}, {oval: [6, -12, 1.3, 1.3], colour: sepia, load: 1.4}, {wash: M -11 -14 Q -12 -29 4 -26 L 21 -17 Z, colour: sepia with slate 0.4, load: 1.2}, {line: M 7 -2 L 13 0, width: 3, colour: stone, load: 0.8, reserve: 0.95}]}]}
