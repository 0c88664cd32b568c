# Leather, cut across the ball of the thumb.
page: 05-depth
at: [1206, 454]
scale: 1.3
depth: 554
spreads: [91, 53]
draw:
  - turn: 80
    with:
      - {oval: [0, 1, 21, 30], colour: sepia, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -7 -20 L 7 -20 8 -9 18 -2 Q 19 3 14 1 L 9 -1 12 15 Q 10 19 7 15 L 4 5 4 19 Q 1 22 -1 19 L -2 5 -5 18 Q -9 20 -9 16 L -7 3 -13 12 Q -17 12 -15 8 L -9 -6 Z, colour: ochre with cream 0.3, load: 0.8, into: umber, fade: 0.9}
          - {line: M -8 -17 H 8, width: 5, colour: umber, load: 0.6, reserve: 0}
          - {glow: [6, -5, 7, 6], colour: brick, load: 0.8, reserve: 0}
          - {line: M 2 -2 L 9 -8, brush: pen, width: 1.3}
      - {glow: [8, 13, 16, 19], colour: umber with sienna 0.3, load: 0.35, reserve: 0}
      - {foliage: [7, 19, 9, 5], colour: umber with sienna 0.3, load: 1, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
