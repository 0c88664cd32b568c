# Steel, mended at the hinge with thread.
page: 05-depth
at: [1388, 324]
scale: 1.1
depth: 424
spreads: [103, 38]
draw:
  - turn: -8
    with:
      - {oval: [0, 1, 34, 17], colour: sepia, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {oval: [0, 0, 9.5, 8.5], colour: frost, load: 0.6, count: 2, at: [t(-13 13), 0], reserve: 0.55}
          - {line: M -10 0 A 10 9 0 1 1 10 0 A 10 9 0 1 1 -10 0, width: 1.8, colour: frost, load: 0.4, count: 2, at: [t(-13 13), 0], reserve: 0.95}
          - {line: M -3 -2 Q 0 -6 3 -2 M 23 -2 L 36 -9 40 -4 M -23 -2 L -32 -10, width: 1.8, colour: frost, load: 0.4, reserve: 0.95}
          - {oval: [24, -2, 2.5, 3], colour: cream, load: 0.8}
      - {glow: [13, 7, 26, 10], colour: umber with sienna 0.3, load: 0.35, reserve: 0}
      - {foliage: [-12, 10, 14, 3], colour: umber with sienna 0.3, load: 1, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
