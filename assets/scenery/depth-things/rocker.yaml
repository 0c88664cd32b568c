# Elm, worn flat in the middle by a foot, among thirty small things.
page: 05-depth
at: [436, 402]
scale: 1.1
depth: 502
spreads: [142, 42]
draw:
  - turn: -5
    with:
      - {oval: [0, 1, 65, 22], colour: sepia, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -54 -16 Q -48 -20 -42 -12 Q -26 -3 -12 -4 H 14 Q 30 -4 42 -13 Q 50 -21 54 -15 Q 40 14 0 15 Q -40 14 -54 -16 Z, colour: ochre with cream 0.3, load: 0.75, into: umber, fade: 0.9}
          - {line: M -40 -3 Q 0 16 40 -4 M -20 1 Q 0 6 18 1, brush: pen, width: 0.6, load: 0.5}
          - {line: M -27 -4 V 2 M 28 -4 V 2, brush: pen, width: 3.5}
          - {oval: [0, 0, 1..2.6, 1..2], count: 30, at: [-110..100, 8..26], colour: bone, load: 0.7, reserve: 0.8, ink: 0}
      - {glow: [25, 9, 50, 14], colour: umber with sienna 0.3, load: 0.35, reserve: 0}
      - {foliage: [-22, 14, 28, 4], colour: umber with sienna 0.3, load: 1, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
