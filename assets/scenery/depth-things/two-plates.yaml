# One turned over on the other.
page: 05-depth
at: [944, 428]
scale: 1.2
depth: 528
spreads: [119, 43]
draw:
  - turn: -7
    with:
      - {oval: [0, 1, 43, 21], colour: umber, load: 0.9, reserve: 0.25, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -34 1 H 34 Q 24 6 16 13 H -16 Q -24 6 -34 1 Z, colour: stone, load: 0.8, into: umber, fade: 0.9}
          - {wash: M -33 -2 Q -22 -7 -15 -15 H 15 Q 24 -8 35 -4 Z, colour: cream, load: 0.6, into: stone, toward: 90, fade: 1.4}
          - {line: M -26 -5 L 27 -7 M -26 4 H 26, width: 1.6, colour: dusk, load: 0.7, reserve: 0}
      - {glow: [16, 8, 33, 13], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [-15, 13, 18, 3], colour: peat, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
