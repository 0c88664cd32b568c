# Horn, with nine teeth left.
page: 05-depth
at: [292, 478]
scale: 1.3
depth: 578
spreads: [118, 48]
draw:
  - turn: -16
    with:
      - {oval: [0, 1, 39, 25], colour: cream, load: 0.5, reserve: 0.45, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -30 0 Q -30 -17 0 -19 Q 30 -17 30 0 Z, colour: umber with amber 0.3, load: 1.1, into: sepia, mingle: 1}
          - {line: M -28 -1 L -29 19 M -23 -1 L -24 19 M -18 -1 L -19 19 M -8 -1 L -8 19 M -3 -1 L -3 19 M 2 -1 L 2 19 M 7 -1 L 7 19 M 22 -1 L 23 19 M 27 -1 L 28 19, width: 2.7, colour: umber with sepia 0.4, load: 1, reserve: 0.95}
          - {oval: [0, 0, 2.2, 2.2], count: 5, at: [t(-18 18), t(-7 -12 -7)], colour: cream, ink: 0}
      - {glow: [15, 10, 30, 15], colour: ochre with sienna 0.4, load: 0.35, reserve: 0}
      - {foliage: [-14, 15, 16, 4], colour: ochre with sienna 0.4, load: 1, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
