# Long enough for two. The grass has come up through the slats.
page: 02-roots
at: [1304, 348]
scale: 0.21
depth: 30
spreads: [150, 46]
draw:
  - ink: 0
    wet: 0.16
    with:
      - {use: grass-shadow, at: [12, 0], scale: 1.5, turn: 8}
      - {use: long-grass, count: 3, at: [t(-50 30), t(-22 -10)]}
      - turn: 9
        with:
          - {line: M -54 -11 L 50 -11 C 78 -11 82 -46 64 -48 C 54 -48 54 -37 62 -37 M -36 -11 V -30 M 36 -11 V -30, width: 3.6, colour: madder with plum 0.4, into: madder, load: 0.68, reserve: 1, pencil: 0.9}
          - {line: M -50 0 L -48 -22 M -14 0 V -22 M 24 0 L 22 -22, width: 4.4, colour: madder, into: madder with sepia 0.4, load: 0.72, reserve: 1, pencil: 0.9}
          - {line: M -48 -21 L -36 -35 M 22 -21 L 35 -35, width: 4, colour: sepia, load: 0.72, reserve: 1}
          - {stroke: [t(-52 -66), t(-35 -22), t(54 42), t(-35 -22)], count: 3, width: 5.2, colour: scarlet with rose 0..0.4, into: scarlet with madder 0.5, load: 0.6..0.85, reserve: 1, dry: 0.22, rough: 0.8, ink: 0, pencil: 1}
          - {line: M -70 0 L 38 0 C 68 0 72 -36 54 -38 C 43 -38 43 -26 52 -26, width: 4.6, tip: 0.7, colour: scarlet with rose 0.45, into: madder, load: 0.58, reserve: 1, dry: 0.26, ink: 0, pencil: 1}
          - {line: M -70 2.6 L 38 2.6 Q 54 2 62 -10, width: 1.4, brush: dark, load: 0.72}
          - {line: M 60 -34 Q 76 -24 80 -6 R 92 2 104 -4 94 -12 80 -24 70 -44, width: 1.8, colour: ochre with umber 0.4, into: umber, load: 0.72, reserve: 0.9, pencil: 0.8}
      - {use: long-grass, count: 2, at: [t(-30 14), t(-32 -26)], scale: 0.7}
      - {use: buttercup, count: 5, at: [t(-42 24), t(-34 -24)], scale: 0.85}
      - {use: long-grass, count: 3, at: [t(-72 -10 44), t(-6 4 12)], scale: 0.55}
      - {use: buttercup, count: 4, at: [t(-84 -66 6 60), t(-6 -2 8 14)], scale: 0.8}
