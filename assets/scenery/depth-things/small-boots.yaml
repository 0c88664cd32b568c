# Stuffed with paper, and the knot is out.
page: 05-depth
at: [768, 372]
scale: 1.3
depth: 472
spreads: [117, 52]
draw:
  - turn: 8
    with:
      - {oval: [0, 1, 38, 29], colour: umber, load: 0.9, reserve: 0.25, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {foliage: [-13, -22, 7, 5], colour: bone, load: 0.6, pencil: 0, ink: 0, dab: 3}
          - {wash: M -12 -20 H 4 L 5 -6 Q 24 -3 23 8 H 0 L -2 6 -3 9 H -13 Z, colour: umber with ochre 0.4, load: 0.8, at: [-9, -2]}
          - {foliage: [2, -14, 7, 5], colour: bone, load: 0.5, pencil: 0, ink: 0, dab: 3}
          - {wash: M -12 -20 H 4 L 5 -6 Q 24 -3 23 8 H 0 L -2 6 -3 9 H -13 Z, colour: sienna with umber 0.3, load: 0.8, at: [6, 7], into: ochre, toward: 0}
          - {line: M 6 -8 L 11 -6 6 -3 12 -1 M -6 14 H 28, brush: pen, width: 1.3}
          - {line: M 10 -8 Q 22 -16 26 -3, width: 1, colour: cream, load: 0.6, reserve: 0.95}
      - {glow: [14, 12, 29, 18], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [-13, 18, 16, 5], colour: peat, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
