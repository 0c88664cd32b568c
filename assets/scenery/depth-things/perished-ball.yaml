# Red rubber gone dull, and perished on one side.
page: 05-depth
at: [250, 274]
scale: 1
depth: 374
spreads: [82, 41]
draw:
  - turn: 0
    with:
      - {oval: [0, 1, 20, 22], colour: peat, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -15 0 R -10 -11 2 -15 12 -9 11 -1 14 6 4 14 -9 12 Z, colour: brick with rose 0.3, load: 0.8, into: madder with umber 0.6, fade: 1.4}
          - {line: M -10 -3 Q -8 -9 -2 -10, brush: lift, width: 3, belly: 0.8}
          - {line: M 11 -4 L 5 -1 8 4 3 8, brush: pen, width: 0.9}
      - {glow: [8, 9, 15, 14], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [7, 14, 8, 4], colour: sepia with umber 0.4, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
