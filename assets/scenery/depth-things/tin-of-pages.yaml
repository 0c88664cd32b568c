# The tin, with the cut pages showing.
page: 05-depth
at: [770, 290]
scale: 1.25
depth: 390
spreads: [111, 50]
draw:
  - turn: -14
    with:
      - {oval: [0, 1, 35, 28], colour: umber, load: 0.9, reserve: 0.25, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -22 -4 L -19 -21 14 -23 19 -4 Z, colour: bone, load: 0.5}
          - {wash: M -14 -4 L -8 -18 24 -15 22 -4 Z, colour: cream, load: 0.7}
          - {line: M -5 -13 L 18 -11 M -6 -9 L 14 -8, brush: pen, width: 0.6}
          - {wash: M -27 -6 H 27 V 15 Q 0 20 -27 15 Z, colour: slate, load: 0.85, into: ochre with sienna 0.5, toward: 0}
          - {line: M -27 -4 H 27, width: 2.5, colour: ochre, load: 0.7, reserve: 0.95}
      - {glow: [14, 11, 27, 17], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [12, 17, 15, 5], colour: peat, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
