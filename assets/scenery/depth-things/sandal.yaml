# Nailed, for the left foot, with a slip of rosemary.
page: 05-depth
at: [664, 680]
scale: 1.35
depth: 780
spreads: [153, 49]
draw:
  - turn: 9
    with:
      - {oval: [0, 1, 60, 25], colour: cream, load: 0.5, reserve: 0.45, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -46 0 R -38 -12 -12 -9 16 -17 40 -13 48 -1 34 13 10 13 -12 9 -36 12 Z, colour: ochre with stone 0.5, load: 0.55, into: umber, fade: 0.9}
          - along: M -41 0 R -35 -8 -12 -5 16 -13 38 -9 43 -1 32 9 10 9 -12 5 -34 8 Z
            with:
              - {oval: [0, 0, 1.3, 1.3], colour: sepia, load: 1, every: 7, ink: 0}
          - {line: M -28 -10 Q -30 -28 -14 -24 L -20 9 M -14 -24 Q 4 -26 14 -15 M -8 -24 L 8 12, width: 3, colour: umber with sienna 0.4, load: 0.8, dry: 0.15}
          - along: M 50 6 Q 60 -4 62 -20
            with:
              - {leaf: [0, 0, odd(-7 7), -6], every: 3, width: 2.4, colour: viridian with cream 0.4}
      - {glow: [23, 10, 46, 15], colour: gault with indigo 0.15, load: 0.35, reserve: 0}
      - {foliage: [-21, 15, 25, 4], colour: gault with indigo 0.15, load: 1, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
