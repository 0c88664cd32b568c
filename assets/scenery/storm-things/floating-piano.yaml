# Lodged against the third poplar, with a frog on the low notes.
page: 04-storm
at: [1478, 706]
draw:
  - turn: -9
    with:
      - {wash: M -46 8 V -62 L -38 -68 44 -68 46 8 Z, colour: sepia with night 0.4, into: pitch, load: 1.15, ink: 0}
      - {line: M -49 -63 H 46, colour: pitch, load: 1, width: 4, reserve: 0.9}
      - {wash: M -46 -28 H 32 L 27 -17 H -54 Z, colour: moonlit with dusk 0.3, into: dusk, load: 0.9, ink: 0, toward: 0}
      - {stroke: [0, 0, -2, 6], colour: pitch, load: 1, width: 2.6, belly: 0, reserve: 0.8, pencil: 0, count: 11, at: [t(-42 27), -28]}
      - {line: M -22 -38 V -52 L -16 -42 -10 -52 V -38 M -5 -38 L 0 -52 5 -38 M -3 -43 H 3 M 8 -52 H 20 M 14 -52 V -38, colour: violet with moonlit 0.5, load: 0.9, width: 1.5, reserve: 0.9}
      - {line: M -47 -30 V -63 L 10 -66, colour: lamp, load: 0.8, width: 1.8, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
      - {oval: [-40, -32, 6, 4], colour: sap, load: 1.1, ink: 0}
      - {oval: [t(-44 -39), -36, 1.8, 1.8], colour: lime, load: 1, ink: 0, count: 2}
  - {use: flood-lap, at: [0, 0], stretch: [1.16, 0.98]}
