# A flat stick, bitten, with a gap in the marks.
page: 05-depth
at: [196, 250]
scale: 0.85
depth: 350
spreads: [93, 33]
draw:
  - turn: -24
    with:
      - {oval: [0, 1, 34, 13], colour: peat, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -24 -5 L 23 -5 Q 31 0 23 5 L -24 5 Q -31 0 -24 -5 Z, colour: bone, load: 0.8, into: umber, fade: 0.9}
          - {line: M 12 -3 L 13 -2 M 16 -2 L 17 -1 M 16 2 L 15 3, brush: pen, width: 1.6}
      - {glow: [13, 5, 26, 7], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [-12, 7, 14, 3], colour: sepia with umber 0.4, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
