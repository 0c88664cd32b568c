# Sacks of flour across the lane. They have begun to rise.
page: 04-storm
at: [196, 708]
draw:
  - at: [-22, -18]
    turn: -8
    with:
      - {wash: M -24 4 Q -30 -16 -10 -21 Q 8 -25 18 -16 L 27 -22 26 -12 31 -8 22 -8 Q 28 2 18 6 Z, colour: slate with ochre 0.25, into: night, load: 1, ink: 0, toward: 100, fade: 1.1}
      - {line: M -18 -18 Q 4 -26 17 -17, colour: lamp with stone 0.5, load: 0.8, width: 2, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - at: [20, -17]
    turn: 10
    with:
      - {wash: M -24 4 Q -30 -16 -10 -21 Q 8 -25 18 -16 L 27 -22 26 -12 31 -8 22 -8 Q 28 2 18 6 Z, colour: slate with ochre 0.25, into: night, load: 1, ink: 0, toward: 100, fade: 1.1}
      - {line: M -18 -18 Q 4 -26 17 -17, colour: lamp with stone 0.5, load: 0.8, width: 2, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - at: [-44, 0]
    turn: -4
    with:
      - {wash: M -24 4 Q -30 -16 -10 -21 Q 8 -25 18 -16 L 27 -22 26 -12 31 -8 22 -8 Q 28 2 18 6 Z, colour: slate with ochre 0.25, into: night, load: 1, ink: 0, toward: 100, fade: 1.1}
      - {line: M -18 -18 Q 4 -26 17 -17, colour: lamp with stone 0.5, load: 0.8, width: 2, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - at: [0, 1]
    turn: 3
    with:
      - {wash: M -24 4 Q -30 -16 -10 -21 Q 8 -25 18 -16 L 27 -22 26 -12 31 -8 22 -8 Q 28 2 18 6 Z, colour: slate with ochre 0.25, into: night, load: 1, ink: 0, toward: 100, fade: 1.1}
      - {line: M -18 -18 Q 4 -26 17 -17, colour: lamp with stone 0.5, load: 0.8, width: 2, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - at: [42, 2]
    turn: 12
    with:
      - {wash: M -24 4 Q -30 -16 -10 -21 Q 8 -25 18 -16 L 27 -22 26 -12 31 -8 22 -8 Q 28 2 18 6 Z, colour: slate with ochre 0.25, into: night, load: 1, ink: 0, toward: 100, fade: 1.1}
      - {line: M -18 -18 Q 4 -26 17 -17, colour: lamp with stone 0.5, load: 0.8, width: 2, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - {wash: M -14 -36 Q -14 -54 2 -50 Q 16 -54 18 -38 Q 8 -34 6 -22 Q 0 -20 -1 -32 Z, colour: cream with stone 0.5, into: dusk, load: 0.9, ink: 0}
  - {use: flood-lap, at: [0, 0], stretch: [1.4, 1.09]}
