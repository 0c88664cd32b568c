# Large and plain, on a loop of tape.
page: 05-depth
at: [1400, 480]
scale: 1
depth: 580
spreads: [108, 37]
draw:
  - turn: -14
    with:
      - {oval: [0, 1, 42, 17], colour: cream, load: 0.5, reserve: 0.45, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {line: M -22 0 R -34 -8 -46 2 -36 12 -22 0, width: 2.4, colour: umber, load: 0.7, reserve: 0.95}
          - {line: M -8 0 A 8 9 0 1 1 8 0 A 8 9 0 1 1 -8 0, width: 3.6, colour: slate with sepia 0.5, load: 1, at: [-18, 0], reserve: 0.95}
          - {line: M -10 0 H 32, width: 4, colour: slate with sepia 0.5, load: 1, reserve: 0.95}
          - {wash: M 19 1 H 30 V 13 H 26 V 8 H 23 V 13 H 19 Z, colour: slate with sepia 0.5, load: 1, into: sienna}
      - {glow: [16, 7, 32, 10], colour: ochre with sienna 0.4, load: 0.35, reserve: 0}
      - {foliage: [-14, 10, 18, 3], colour: ochre with sienna 0.4, load: 1, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
