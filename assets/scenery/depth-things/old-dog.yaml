# On its side with its head on a flat stone; an empty hole, and hazel shells.
page: 05-depth
at: [400, 740]
scale: 1.25
depth: 840
spreads: [199, 61]
draw:
  - turn: 2
    with:
      - {oval: [0, 1, 96, 39], colour: stone with cream 0.4, load: 0.2, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -94 2 L -86 -7 -46 -9 -38 0 -52 8 Z, colour: slate, load: 0.6, into: stone}
          - {line: M -22 -2 L -16 14 -44 22 M 36 0 L 24 12 34 22 14 27, width: 5.5, colour: umber with ochre 0.3, load: 0.75, reserve: 0.95}
          - {line: M 52 -14 Q 72 -6 70 12 Q 66 28 44 30, width: 9, colour: umber with ochre 0.5, load: 0.75, tip: 0.15, dry: 0.15, reserve: 0.95}
          - {wash: M -88 -13 Q -88 -18 -76 -21 Q -70 -32 -58 -32 Q -48 -31 -40 -27 Q -26 -34 -8 -32 Q 16 -28 32 -29 Q 56 -27 57 -8 Q 57 3 46 10 L 54 22 Q 54 26 30 30 Q 24 28 30 25 L 44 21 Q 26 12 25 -7 Q 12 -6 2 2 Q -10 8 -24 6 L -27 13 -58 16 Q -64 13 -58 10 L -37 6 Q -42 -2 -46 -9 Q -60 -6 -84 -9 Z, colour: ochre with sienna 0.35, load: 0.6, into: umber with ochre 0.3, toward: 0, mingle: 0.5, fade: 1.2, wet: 0.12, rough: 1, shade: 4}
          - {glow: [-78, -14, 14, 8], colour: white, load: 0, reserve: 0.7}
          - {glow: [-32, -4, 12, 12], colour: white, load: 0, reserve: 0.6}
          - {line: M -36 -26 R -10 -28 16 -24 40 -24, width: 9, colour: umber, load: 0.45, belly: 1, reserve: 0, wet: 0.4, dry: 0.2}
          - {line: M -31 16 L -29 21, width: 6, colour: white, load: 0.1, reserve: 0.95}
          - {wash: M -59 -31 Q -44 -33 -42 -20 Q -42 -9 -48 -10 Q -57 -17 -59 -31 Z, colour: umber with sepia 0.3, load: 0.9}
          - {line: M -71 -21 Q -68 -18 -64 -21 M -84 -11 L -72 -12, brush: pen, width: 0.9}
          - {line: M 44 -18 Q 26 -20 26 -6, brush: pen, width: 0.7, load: 0.5}
          - {oval: [-87, -15, 2.6, 2.4], colour: sepia, load: 1.2}
          - {stroke: [0, 0, 1, t(20 22 12)], count: 5, at: [t(-16 10), -21], width: 1.8, belly: 1, bend: -0.2, colour: cream, load: 0.3, reserve: 0.5}
          - {wash: M 88 -18 Q 86 14 102 15 Q 120 14 119 -20 Z, colour: umber with stone 0.6, load: 0.45, wet: 0.35, rough: 3, reserve: 0.7, ink: 0}
          - {oval: [0, 0, 2.6, 2.1], colour: sienna with umber 0..0.6, load: 0.8, count: 16, at: [-128..-84, 12..30]}
      - {glow: [37, 17, 74, 25], colour: stone with cream 0.4, load: 0.18, reserve: 0}
      - {foliage: [-33, 25, 41, 7], colour: stone with cream 0.4, load: 0.55, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
