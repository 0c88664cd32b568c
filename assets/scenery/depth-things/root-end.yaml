# An inch of red wool, caught on a flint and putting up leaves.
page: 05-depth
at: [1196, 752]
scale: 1.1
depth: 852
spreads: [106, 55]
draw:
  - turn: 0
    with:
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {glow: [2, -10, 44, 38], colour: cream, load: 0.4, reserve: 0.85}
          - {use: ground-flint, at: [14, 13], scale: 0.8}
          - {line: M -18 5 R -9 8 -1 4 8 7, width: 3.2, colour: scarlet with madder 0.4, load: 1, reserve: 0.95}
          - {line: M 0 4 Q -3 -10 2 -24, width: 1.6, colour: sap with pine 0.3, load: 1}
          - {leaf: [0, -10, -17, -20], width: 9, colour: sap, into: lime, load: 1}
          - {leaf: [1, -17, 19, -27], width: 9, colour: sap with pine 0.3, into: sap, load: 1}
          - {leaf: [2, -23, -3, -36], width: 6, colour: lime, load: 1}
