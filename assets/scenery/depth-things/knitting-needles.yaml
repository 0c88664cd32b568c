# Crossed through the last of the wool.
page: 05-depth
at: [1026, 404]
scale: 0.9
depth: 504
spreads: [98, 41]
draw:
  - turn: -24
    with:
      - {oval: [0, 1, 36, 25], colour: umber, load: 0.9, reserve: 0.25, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {line: M -30 -16 L 30 14 M -28 15 L 31 -17, width: 2.2, colour: bone, load: 0.7, reserve: 0.95}
          - {oval: [-30, -16, 3, 3], colour: bone, load: 0.8}
          - {oval: [31, -17, 3, 3], colour: bone, load: 0.8}
          - {oval: [0, 2, 13, 12], colour: madder with umber 0.65, load: 0.8, into: umber, fade: 0.9}
          - {line: M -10 -3 Q 0 -5 9 9 M -6 -8 Q 6 -6 12 4 M -11 4 Q -2 2 3 13, width: 0.9, colour: rose with umber 0.4, load: 0.6, reserve: 0.95}
      - {glow: [14, 10, 28, 15], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [13, 15, 15, 4], colour: peat, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
