# Paper that the shadow was painted round, at the up end of the see-saw. His legs go out into the sun and are lost.
page: 02-roots
shown: later
after: 32
at: [926, 706]
depth: 810
spreads: [40, 40]
draw:
  # Pigment gathers where a brush has gone round something.
  - {oval: [2, -42, 30, 42], brush: drop, colour: dusk, load: 0.15, wet: 0.7, rough: 8, pencil: 0}
  - colour: white
    into: white
    reserve: 1
    edge: 0
    ink: 0
    pencil: 0
    rough: 0.9
    dry: 0.1
    with:
      - {wash: M -12 2 L -8 -16 Q -8 -32 -1 -41 L 5 -44 13 -43 Q 21 -38 18 -26 L 14 -12 17 -5 13 -4 Q 10 4 -2 5 Z, wet: 0.12}
      - {wash: M 4 -41 L 4 -46 Q -2 -46 -3 -51 L -6 -53 -3 -57 -4 -62 -8 -65 -2 -66 0 -71 4 -68 10 -73 11 -68 18 -69 16 -65 Q 21 -58 17 -51 L 12 -46 13 -41 Z, rough: 0.4}
      - {line: M 2 -36 L -14 -25 -33 -18, width: 7, tip: 0.6}
      - {line: M 15 -38 L 29 -47 35 -64, width: 7.5, tip: 0.55}
      - {wash: M 33 -62 L 29 -68 33 -67 34 -73 37 -73 41 -71 40 -65 37 -61 Z, rough: 0.3}
      - {line: M 2 -1 L -20 8 -30 32 -39 33, width: 12, tip: 0.45, wet: 0.15}
      - {line: M 4 2 L -8 16 -2 38 -10 43, width: 10, tip: 0.5, wet: 0.3}
