# Slid open on the bones of a shrew.
page: 05-depth
at: [380, 250]
scale: 0.95
depth: 350
spreads: [94, 36]
draw:
  - turn: 12
    with:
      - {oval: [0, 1, 31, 17], colour: peat, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -4 -9 H 25 V 9 H -4 Z, colour: bone, load: 0.8}
          - {wash: M 0 -6 H 22 V 6 H 0 Z, colour: peat, load: 1}
          - {wash: M -24 -11 H 0 V 11 H -24 Z, colour: ochre, load: 0.9, into: umber, fade: 0.9}
          - {oval: [-12, 0, 7, 6], colour: gault, load: 0.9}
          - {line: M 3 1 L 16 -1 M 6 -3 V 4 M 9 -3 V 4 M 12 -3 V 3, width: 1.1, colour: white, load: 0.1, reserve: 0.95}
          - {oval: [18, 0, 3.5, 2], colour: white, load: 0.1}
      - {glow: [12, 7, 24, 10], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [-11, 10, 13, 3], colour: sepia with umber 0.4, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
