# On the porch roof with a lantern, timing the flood.
page: 04-storm
at: [152, 594]
shown: sender
depth: 700
spreads: [120, 120]
draw:
  - {glow: [14, -60, 92, 96], colour: amber with rose 0.4, load: 0.85, reserve: 0.6, pencil: 0}
  - {line: M -6 -24 V -2 H 3 M 6 -24 L 8 -1 H 18, colour: pitch, load: 1, width: 5.5, reserve: 0.9}
  - {wash: M -20 -20 Q -20 -56 -16 -74 Q -8 -94 10 -88 Q 18 -76 15 -58 L 18 -22 Q 0 -16 -20 -20 Z, colour: pitch, into: umber with night 0.4, load: 1.15, ink: 0, toward: 0, rough: 0.6}
  - {line: M 15 -76 L 15 -58 18 -23, colour: lamp, load: 0.8, width: 1.8, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - {line: M 6 -76 L 22 -58 42 -58, colour: pitch, load: 1.05, width: 7, reserve: 0.9, tip: 0.7}
  - {line: M 44 -58 V -50, colour: pitch, load: 1, width: 1.4, reserve: 0.9}
  - {glow: [44, -38, 22, 24], colour: lamp, load: 0.6, reserve: 0.9, pencil: 0}
  - {wash: M 38 -48 H 50 L 52 -29 H 36 Z, colour: cream, load: 0.5, ink: 0}
  - {line: M 37 -48 L 44 -53 51 -48 M 36 -28 H 52 M 38 -48 L 36 -29 M 50 -48 L 52 -29, colour: pitch, load: 1, width: 1.8, reserve: 0.9}
  - {line: M 0 -78 L 12 -66 28 -74, colour: night, load: 1.1, width: 6.5, reserve: 0.9, tip: 0.7}
  - {oval: [30, -75, 3.4, 3], colour: rose with lamp 0.55, load: 1, ink: 0}
  - {oval: [34, -80, 4.4, 4.4], colour: cream, load: 0.5, ink: 0.9}
  - {line: M 32 -76 Q 26 -56 14 -56, colour: lamp, load: 0.8, width: 1, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - {line: M 10 -88 Q -8 -90 -30 -80, colour: madder with plum 0.5, load: 1.1, width: 4.4, reserve: 0.9}
life:
  - seconds: 7
    at: [12, -88]
    turn: phase(22 22 22 2 22)
    draw:
      - {wash: M -5 -14 H 9 L 14 -5 9 -4 8 2 Q -5 4 -5 -14 Z, colour: rose with lamp 0.55, load: 0.85, ink: 0, rough: 0.2}
      - {wash: M -6 -14 H 0 L 1 -1 -6 -3 Z M 5 -3 H 12 L 11 1 Z, colour: moonlit, load: 0.6, ink: 0}
      - {oval: [6, -9, 1.1, 1.1], colour: pitch, load: 1, ink: 0}
      - {wash: M -11 -13 L -6 -16 -7 -33 H 9 L 9 -16 15 -14 Z, colour: pitch, load: 1, ink: 0, rough: 0.3}
      - {line: M 9 -32 V -16 L 15 -14, colour: lamp, load: 0.8, width: 1.3, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
