# It says thirteen minutes to four.
page: 05-depth
at: [1046, 286]
scale: 1.25
depth: 386
spreads: [103, 55]
draw:
  - turn: 16
    with:
      - {oval: [0, 1, 30, 33], colour: umber, load: 0.9, reserve: 0.25, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {oval: [0, 0, 23, 23], colour: sienna with umber 0.3, load: 0.9, into: umber, fade: 0.9}
          - {oval: [0, 0, 17, 17], colour: cream, load: 0.7, into: ochre with umber 0.3, toward: 0}
          - {stroke: [0, -13, 0, -16], count: 12, turn: t(0 330), width: 1, colour: sepia, load: 1}
          - {line: M -13 -3 L 0 0 8 4, brush: pen, width: 1.6}
      - {glow: [12, 14, 23, 21], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [10, 21, 13, 6], colour: peat, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
