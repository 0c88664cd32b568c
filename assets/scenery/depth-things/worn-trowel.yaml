# Worn on one side, with a dip for the thumb.
page: 05-depth
at: [1210, 294]
scale: 1
depth: 394
spreads: [111, 37]
draw:
  - turn: 8
    with:
      - {oval: [0, 1, 44, 17], colour: peat, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -2 -9 Q 20 -12 36 1 Q 16 3 0 10 Q -5 0 -2 -9 Z, colour: stone with slate 0.4, load: 0.6, into: sienna}
          - {line: M -14 0 L 10 -1, width: 2.5, colour: slate, load: 1, reserve: 0.95}
          - {wash: M -36 -4 Q -28 -7 -22 -2 L -13 -4 V 4 L -35 5 Z, colour: ochre, load: 0.85, into: umber, fade: 0.9}
      - {glow: [17, 7, 34, 10], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [15, 10, 19, 3], colour: sepia with umber 0.4, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
