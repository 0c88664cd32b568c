# Thin gold.
page: 05-depth
at: [1378, 612]
scale: 1
depth: 712
spreads: [82, 39]
draw:
  - turn: -20
    with:
      - {oval: [0, 1, 20, 20], colour: umber, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {oval: [0, 0, 19, 16], colour: gault with sepia 0.5, load: 0.7, reserve: 0, wet: 0.5}
          - {line: M -12 0 A 12 10 0 1 1 12 0 A 12 10 0 1 1 -12 0, width: 3, colour: gamboge with ochre 0.3, load: 0.9, reserve: 0.95}
          - {line: M -11 -3 Q -8 -10 0 -10, brush: lift, width: 2, belly: 0.8}
      - {glow: [8, 8, 15, 12], colour: brick with umber 0.6, load: 0.35, reserve: 0}
      - {foliage: [7, 14, 8, 3], colour: brick with umber 0.6, load: 1, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
