# Paper, left bare at the up end of the see-saw.
page: 02-roots
shown: later
after: 32
at: [780, 682]
depth: 770
spreads: [40, 40]
draw:
  - colour: white
    into: white
    reserve: 1
    edge: 0
    ink: 0
    pencil: 0
    rough: 0.8
    with:
      - {wash: M -12 -2 R -13 -20 -8 -38 0 -44 9 -39 11 -22 14 -8 6 4 Z}
      - {wash: M -7 -50 R -9 -60 -4 -67 L -7 -72 0 -69 R 9 -68 14 -60 13 -51 7 -45 L 4 -40 -3 -42 Z}
      - {line: M 4 -36 L 16 -23 36 -18, width: 7, tip: 0.7}
      - {line: M 0 -4 L 22 4 17 25 25 28, width: 10, tip: 0.6}
