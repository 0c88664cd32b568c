# One end is always down. The other points at the belfry.
page: 02-roots
at: [770, 826]
scale: 1.2
spreads: [270, 80]
draw:
  - {wash: M -130 6 L -20 -4 60 -10 150 -15 156 -7 62 1 Q 30 14 -14 8 L -110 14 Z, colour: violet with dusk 0.4, into: violet with azure 0.2, toward: 0, load: 1, fade: 0.6, reserve: 0, rough: 4, wet: 0.2, dry: 0.12, edge: 0.9}
  - {wash: M -6 -44 L 20 -52 Q 44 -42 38 -10 L 10 5 Z, colour: umber with violet 0.3, into: indigo with sepia 0.4, load: 0.95, grain: 0.4, wet: 0.1, ink: 0}
  - {oval: [-2, -20, 23, 25], colour: sienna with violet 0.5, into: sienna with honey 0.6, toward: 90, load: 1.1, fade: 0.8, grain: 0.8, wet: 0.15, dry: 0.2, ink: 0.15, rough: 2.4}
  - {line: M -7 -22 Q -2 -28 3 -21 M 8 -28 Q 14 -14 0 -8 M -14 -14 Q -18 -30 -4 -36 M -2 -19 L -12 -2, brush: pen, colour: umber, width: 1, dry: 0.3}
  - at: [0, -50]
    turn: -18
    with:
      - {wash: M -146 -2 L -138 -10 H 164 L 158 -2 Z, colour: cream, into: honey, load: 0.6, mingle: 0.7, dry: 0.25, rough: 1.4, ink: 0.2}
      - {box: [-146, -3, 304, 7], colour: scarlet with terracotta 0.5, into: madder, load: 0.95, toward: 0, dry: 0.16, rough: 1.4, ink: 0}
      - {line: M 0 -6 V -27 M -5 -26 L 5 -29, count: 2, at: [t(-82 76), 0], width: 3, colour: sepia, into: indigo, load: 1.2, reserve: 1, dry: 0.1}
  - {use: tuft, count: 2, at: [t(-26 32), 5], scale: 0.7}
  # The low end rests on top of the stump.
  - {wash: M -140 3 L -97 -11 -95 11 Q -118 18 -143 12 Z, colour: umber with violet 0.25, into: sepia with violet 0.4, toward: 0, load: 0.9, fade: 1.5, dry: 0.1, rough: 1, ink: 0}
  - {wash: M -139 0 L -97 -14 V -7 Q -108 5 -134 6 Q -144 4 -139 0 Z, colour: honey with cream 0.4, into: violet with sienna 0.3, toward: -15, load: 0.55, fade: 1.9, rough: 0.6, ink: 0.15}
  - {line: M -139 -0.5 L -97 -14, width: 2.6, belly: 0.4, brush: dark, load: 1, reserve: 0, wet: 0.2}
  - {stroke: [0, 0, -1..1, 4..8], count: 4, at: [t(-135 -103) + -3..3, t(7 6 2)], width: 2..4, belly: 0.8, colour: umber, load: 0.3, reserve: 0, wet: 0.4, dry: 0.3}
  - {use: tuft, at: [-141, 14], scale: 0.5}
