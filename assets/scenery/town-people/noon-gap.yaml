# Paper that the shadow was painted round, at the up end of the see-saw. His legs go out into the sun and are lost.
page: 02-roots
shown: later
after: 32
at: [926, 706]
depth: 810
spreads: [40, 40]
draw:
  - colour: white
    into: white
    reserve: 1
    edge: 0
    ink: 0
    pencil: 0
    rough: 1.1
    with:
      - {wash: M -14 2 L -12 -16 Q -13 -32 -7 -39 L -1 -42 6 -41 Q 14 -36 14 -24 L 15 -10 19 -5 15 -3 Q 14 6 -2 8 Z, wet: 0.2, dry: 0.15}
      - {wash: M -3 -39 L -3 -44 Q -10 -43 -11 -49 L -14 -51 -12 -55 Q -14 -60 -12 -63 L -15 -64 Q -8 -70 1 -68 L 6 -73 5 -68 10 -69 8 -65 Q 13 -58 9 -50 L 5 -45 6 -39 Z, rough: 0.4}
      - {line: M -5 -35 L -19 -22 -40 -8, width: 7.5, tip: 0.65}
      - {line: M 8 -36 L 22 -43 28 -58, width: 7.5, tip: 0.55, dry: 0.15}
      - {line: M 28 -57 L 24 -62 M 28 -58 L 28 -67 M 29 -58 L 31 -67 M 29 -57 L 34 -64, width: 2.8, tip: 0.7, rough: 0.2}
      - {line: M 0 -1 L -22 8 -31 31 -40 32, width: 12, tip: 0.45, wet: 0.15}
      - {line: M 4 2 L -8 16 -2 38 -10 43, width: 10, tip: 0.5, wet: 0.3}
