# Five birds and a six-fingered hand, unrolling from a cocoa tin.
page: 05-depth
at: [318, 266]
scale: 0.95
depth: 366
spreads: [104, 44]
draw:
  - turn: -9
    with:
      - {oval: [0, 1, 40, 28], colour: peat, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -18 -18 Q 4 -15 28 -20 L 31 13 Q 6 18 -18 15 Z, colour: bone, load: 0.6, into: ochre}
          - {wash: M -32 -19 Q -24 -23 -16 -19 V 18 Q -24 22 -32 18 Z, colour: sienna, load: 0.8, into: umber, fade: 0.9}
          - {line: M -31 0 H -17, width: 9, colour: cream, load: 0.9}
          - {line: M -10 -10 l 3 3 3 -3 M 0 -12 l 3 3 3 -3 M 10 -10 l 3 3 3 -3 M 18 -14 l 3 3 3 -3 M -7 -3 l 3 3 3 -3, brush: pen, width: 1.1}
          - {line: M 12 12 L 1 7 M 12 12 L 5 2 M 12 12 L 10 0 M 12 12 L 15 0 M 12 12 L 20 2 M 12 12 L 24 7, width: 1.5, colour: brick, load: 0.8}
      - {glow: [16, 11, 31, 17], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [14, 17, 17, 5], colour: sepia with umber 0.4, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
