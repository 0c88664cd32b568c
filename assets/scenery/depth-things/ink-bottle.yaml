# Stone, corked and half full.
page: 05-depth
at: [1196, 594]
scale: 1.15
depth: 694
spreads: [84, 51]
draw:
  - turn: 62
    with:
      - {oval: [0, 1, 18, 32], colour: umber, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -4 -26 H 4 V -18 H -4 Z, colour: sienna, load: 0.8}
          - {wash: M -6 -20 H 6 V -13 Q 13 -11 13 -4 V 19 H -13 V -4 Q -13 -11 -6 -13 Z, colour: bone, load: 0.6, into: stone with umber 0.3, fade: 1.6, toward: 0}
          - {line: M 3 -18 Q 3 -10 7 -6 V 4, width: 3, colour: indigo with peat 0.6, load: 1.3, tip: 0.4}
      - {glow: [7, 13, 14, 20], colour: brick with umber 0.6, load: 0.35, reserve: 0}
      - {foliage: [-6, 24, 8, 5], colour: brick with umber 0.6, load: 1, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
