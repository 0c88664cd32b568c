# HESTER, scratched quickly with a nail.
page: 05-depth
at: [1394, 702]
scale: 1.1
depth: 802
spreads: [116, 38]
draw:
  - turn: -9
    with:
      - {oval: [0, 1, 44, 17], colour: cream, load: 0.5, reserve: 0.45, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -38 0 L -29 -10 H 34 V 10 H -29 Z, colour: stone with frost 0.5, load: 0.55, into: slate}
          - {oval: [-31, 0, 1.8, 1.8], colour: peat, load: 0.8}
          - {line: M -24 -5 V 5 M -18 -5 V 5 M -24 0 H -18 M -9 -5 H -14 V 5 H -9 M -14 0 H -10 M 0 -5 Q -9 -3 -3 0 Q 3 4 -6 5 M 2 -5 H 10 M 6 -5 V 5 M 18 -5 H 13 V 5 H 18 M 13 0 H 17 M 22 5 V -5 Q 32 -3 22 0 L 29 6, brush: pen, width: 1.1, belly: 0, load: 1.2}
      - {glow: [17, 7, 34, 10], colour: gault with indigo 0.15, load: 0.35, reserve: 0}
      - {foliage: [15, 10, 19, 3], colour: gault with indigo 0.15, load: 1, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
