# Worn pale in the middle, between two stumps of ladder.
page: 05-depth
at: [846, 424]
scale: 1.15
depth: 524
spreads: [115, 43]
draw:
  - turn: 16
    with:
      - {oval: [0, 1, 42, 22], colour: umber, load: 0.9, reserve: 0.25, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {line: M -26 -15 L -27 16 M 26 -16 L 27 13, width: 7, colour: umber with ochre 0.3, load: 0.85, reserve: 0.95}
          - {line: M -32 0 Q 0 3 32 -1, width: 7, colour: ochre with umber 0.3, load: 0.8, reserve: 0.95}
          - {line: M -12 0 H 12, brush: lift, width: 4, belly: 0.8}
      - {glow: [16, 9, 32, 14], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [14, 14, 18, 4], colour: peat, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
