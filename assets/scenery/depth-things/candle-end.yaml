# Burnt down, and out.
page: 05-depth
at: [1072, 352]
scale: 0.9
depth: 452
spreads: [87, 42]
draw:
  - turn: -6
    with:
      - {oval: [0, 1, 26, 26], colour: umber, load: 0.9, reserve: 0.25, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -20 8 H 20 Q 14 17 0 17 Q -14 17 -20 8 Z, colour: ochre, load: 0.85, into: umber, fade: 0.9}
          - {line: M 18 9 Q 30 6 25 0 Q 19 -1 18 9, width: 2, colour: ochre, load: 0.9, reserve: 0.95}
          - {wash: M -7 -12 Q 0 -8 6 -15 L 7 2 11 9 H -11 L -7 0 Z, colour: cream, load: 0.5, into: ochre}
          - {line: M 0 -11 Q 0 -17 3 -18 Q -4 -26 3 -34, width: 1.1, colour: stone, load: 0.8, reserve: 0.95}
      - {glow: [10, 11, 20, 16], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [-9, 16, 11, 4], colour: peat, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
