# Plaster casts, spread and pushing down, with a burn on one thumb.
page: 05-depth
at: [548, 262]
scale: 0.9
depth: 362
spreads: [109, 44]
draw:
  - turn: -12
    with:
      - {oval: [0, 1, 47, 29], colour: peat, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -7 -20 L 7 -20 8 -9 18 -2 Q 19 3 14 1 L 9 -1 12 15 Q 10 19 7 15 L 4 5 4 19 Q 1 22 -1 19 L -2 5 -5 18 Q -9 20 -9 16 L -7 3 -13 12 Q -17 12 -15 8 L -9 -6 Z, colour: bone, load: 0.45, at: [-19, 0], into: stone, fade: 1.8, turn: 6}
          - {wash: M -7 -20 L 7 -20 8 -9 18 -2 Q 19 3 14 1 L 9 -1 12 15 Q 10 19 7 15 L 4 5 4 19 Q 1 22 -1 19 L -2 5 -5 18 Q -9 20 -9 16 L -7 3 -13 12 Q -17 12 -15 8 L -9 -6 Z, colour: bone, load: 0.45, at: [20, 2], stretch: [-1, 1], into: stone, fade: 1.8, turn: -6}
          - {oval: [5, 2, 2, 1.5], colour: sienna, load: 1, ink: 0}
      - {glow: [18, 12, 36, 18], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [-16, 18, 20, 5], colour: sepia with umber 0.4, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
