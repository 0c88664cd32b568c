# Only pushed in, like a label.
page: 05-depth
at: [500, 232]
scale: 0.9
depth: 332
spreads: [74, 51]
draw:
  - turn: 14
    with:
      - {oval: [0, 1, 13, 39], colour: peat, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {line: M 0 -10 L 0 30, width: 4.5, colour: ochre with umber 0.3, load: 0.7, reserve: 0.95, tip: 0.7}
          - {oval: [0, -20, 9, 13], colour: ochre, load: 0.75, into: umber, fade: 0.9}
          - {oval: [1, -20, 5, 8], colour: amber with umber 0.4, load: 0.7, ink: 0, wet: 0.3}
      - {glow: [5, 17, 10, 25], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [-4, 25, 6, 7], colour: sepia with umber 0.4, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
