# It is pink, it has frills, and fifty-three people are looking out of it.
page: 04-storm
at: [396, 388]
depth: 44
spreads: [250, 260]
draw:
  - {glow: [0, 10, 250, 230], colour: amber with rose 0.6, load: 0.9, reserve: 0.55, pencil: 0}
  - {glow: [0, 0, 180, 170], colour: amber with rose 0.2, load: 0.8, reserve: 0.7, pencil: 0}
  - {wash: M -93 -86 L 95 -83 94 82 -94 84 Z, colour: rose, into: lamp, load: 0.8, ink: 0, toward: 90, rough: 1.6, edge: 1}
  - {glow: [4, -28, 76, 62], colour: gamboge, load: 0.45, reserve: 0.95, pencil: 0}
  - {line: M 4 -82 V -56, colour: pitch with plum 0.25, load: 1, width: 1.4, reserve: 0.9}
  - {wash: M -10 -44 L -3 -58 H 11 L 18 -44 Z, colour: rose with scarlet 0.3, load: 0.9, ink: 0}
  - {glow: [4, -39, 18, 14], colour: white, load: 0.1, reserve: 1, pencil: 0}
  - at: [-58, -4]
    scale: 0.85
    stretch: [1, 1]
    turn: 6
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: plum, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: umber with brick 0.4, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
  - at: [-36, -14]
    scale: 0.85
    stretch: [1, 1]
    turn: 12
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: brick, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: sepia, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
      - {wash: M -9 -7 Q -16 -16 -7 -18 Q 0 -17 -2 -10 Z, colour: brick, load: 1.3, ink: 0}
  - at: [-14, 1]
    scale: 0.85
    stretch: [1, 1]
    turn: 0
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: plum, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: umber with brick 0.4, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
      - {wash: M 9 -6 Q 2 -20 -10 -16 L -18 -4 -10 -9 -9 -2 Z, colour: plum, load: 1.3, ink: 0}
  - at: [20, -12]
    scale: 0.85
    stretch: [1, 1]
    turn: 3
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: umber, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: umber with brick 0.4, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
      - {wash: M -13 -5 L -9 -8 Q -8 -19 1 -18 Q 9 -17 9 -8 L 13 -6 Z, colour: umber, load: 1.3, ink: 0}
  - at: [42, -4]
    scale: 0.85
    stretch: [1, 1]
    turn: 8
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: madder, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: slate, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
  - at: [62, -4]
    scale: 0.85
    stretch: [1, 1]
    turn: -2
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: plum, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: pitch with plum 0.25, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
      - {wash: M -9 -7 Q -16 -16 -7 -18 Q 0 -17 -2 -10 Z, colour: plum, load: 1.3, ink: 0}
  - at: [-68, 28]
    scale: 1.18
    stretch: [1, 1]
    turn: 6
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: violet, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: umber with brick 0.4, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
      - {wash: M 9 -6 Q 2 -20 -10 -16 L -18 -4 -10 -9 -9 -2 Z, colour: violet, load: 1.3, ink: 0}
  - at: [-44, 21]
    scale: 1.2
    stretch: [1, 1]
    turn: 0
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: pitch with plum 0.25, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: pitch with plum 0.25, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
      - {wash: M -13 -5 L -9 -8 Q -8 -19 1 -18 Q 9 -17 9 -8 L 13 -6 Z, colour: pitch with plum 0.25, load: 1.3, ink: 0}
  - at: [-20, 32]
    scale: 1.13
    stretch: [-1, 1]
    turn: 7
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: madder, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: slate, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
  - at: [12, 18]
    scale: 0.95
    stretch: [1, 1]
    turn: 0
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: prussian, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: umber with brick 0.4, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
      - {wash: M -9 -7 Q -16 -16 -7 -18 Q 0 -17 -2 -10 Z, colour: prussian, load: 1.3, ink: 0}
  - at: [38, 27]
    scale: 1.11
    stretch: [1, 1]
    turn: 10
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: plum, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: pitch with plum 0.25, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
  - at: [64, 21]
    scale: 1.17
    stretch: [1, 1]
    turn: 5
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: pitch with plum 0.25, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: sepia, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
  - at: [-74, 57]
    scale: 0.92
    stretch: [1, 1]
    turn: 2
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: plum, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: pitch with plum 0.25, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
  - at: [-53, 55]
    scale: 0.92
    stretch: [1, 1]
    turn: -8
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: night, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: umber with brick 0.4, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
  - at: [-31, 59]
    scale: 0.92
    stretch: [1, 1]
    turn: -1
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: rose, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: sepia, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
      - {wash: M 9 -6 Q 2 -20 -10 -16 L -18 -4 -10 -9 -9 -2 Z, colour: rose, load: 1.3, ink: 0}
  - at: [-11, 55]
    scale: 0.92
    stretch: [1, 1]
    turn: 12
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: violet, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: slate, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
  - at: [14, 58]
    scale: 0.92
    stretch: [1, 1]
    turn: 12
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: night, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: sepia, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
      - {wash: M -9 -7 Q -16 -16 -7 -18 Q 0 -17 -2 -10 Z, colour: night, load: 1.3, ink: 0}
  - at: [35, 56]
    scale: 0.92
    stretch: [1, 1]
    turn: -9
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: cobalt, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: umber with brick 0.4, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
      - {wash: M 9 -6 Q 2 -20 -10 -16 L -18 -4 -10 -9 -9 -2 Z, colour: cobalt, load: 1.3, ink: 0}
  - at: [56, 58]
    scale: 0.92
    stretch: [1, 1]
    turn: 4
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: madder, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: slate, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
  - at: [76, 54]
    scale: 0.92
    stretch: [1, 1]
    turn: 3
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: night, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: slate, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
  - stretch: [1, 1]
    with:
      - {wash: M -93 -86 H -48 Q -54 -36 -82 -8 Q -78 20 -84 44 H -94 Z, colour: rose with scarlet 0.25, into: rose, load: 1, ink: 0, rough: 1.5}
      - {line: M -60 -80 Q -66 -40 -86 -12 M -76 -80 Q -78 -44 -89 -16, colour: madder, load: 0.4, width: 2, reserve: 0}
      - along: M -48 -84 Q -54 -36 -82 -8
        with:
          - {oval: [0, 0, 4, 4], colour: rose, load: 0.4, ink: 0, every: 8}
  - stretch: [-1, 1]
    with:
      - {wash: M -93 -86 H -48 Q -54 -36 -82 -8 Q -78 20 -84 44 H -94 Z, colour: rose with scarlet 0.25, into: rose, load: 1, ink: 0, rough: 1.5}
      - {line: M -60 -80 Q -66 -40 -86 -12 M -76 -80 Q -78 -44 -89 -16, colour: madder, load: 0.4, width: 2, reserve: 0}
      - along: M -48 -84 Q -54 -36 -82 -8
        with:
          - {oval: [0, 0, 4, 4], colour: rose, load: 0.4, ink: 0, every: 8}
  - {oval: [t(-86 86), -81, 8, 8], colour: rose with scarlet 0.3, load: 0.9, ink: 0, count: 13}
  - {line: M -95 -87 L 96 -85 95 83 -95 85 Z, colour: pitch with plum 0.25, load: 1, width: 4.5, reserve: 0.9}
  - {line: M -1 -72 V 84, colour: pitch with plum 0.25, load: 0.9, width: 3, reserve: 0.9}
  - {line: M -106 89 L 106 87, colour: pitch, load: 1, width: 8, reserve: 0.9}
  - {line: M -104 84 L 104 82, colour: lamp, load: 0.8, width: 2.6, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - {line: M 20 278 R 1 286 74 293 24 302 76 310 -22 317 32 324 -45 332 19 339 -30 348 65 355 17 363 57 370 -8 380 26 387 -54 395 25 402 -13 411 34 417 3 426 86 433 6 440 55 449 -0 456, colour: lamp, into: rose, load: 0.8, width: 9.8, reserve: 0.72, tip: 0.25, dry: 0.15, edge: 0, pencil: 0, rough: 1.5}
  - {glow: [20, 339.2, 105, 105.4], colour: amber with rose 0.3, load: 0.6, reserve: 0.36, pencil: 0}
  - {stroke: [t(-70 -63 -24.5) * 0.4..1.2, 0, t(70 63 24.5) * 0.4..1.2, -1..1], colour: lamp, into: rose, load: 0.6..0.95, width: 5.2..10.0, belly: 1, reserve: t(0.9 0.83 0.54), pencil: 0, count: 24, at: [t(20 31 6 38 2 34 -4 24 -19), t(278 346 448) + -2..2], bend: -0.08..0.08, dry: 0.05..0.3, edge: 0.2, rough: 1.5}
  - {line: M 24 284 R 21 297 52 308 28 321 50 333 -5 347 36 358 -1 370 22 383 7 395 55 408 21 420, colour: gamboge, into: cream, load: 0.8, width: 5.8, reserve: 0.72, tip: 0.25, dry: 0.15, edge: 0, pencil: 0, rough: 1.5}
  - {glow: [24, 330.8, 51, 80.6], colour: amber with rose 0.3, load: 0.6, reserve: 0.36, pencil: 0}
  - {stroke: [t(-34 -30.6 -11.9) * 0.4..1.2, 0, t(34 30.6 11.9) * 0.4..1.2, -1..1], colour: gamboge, into: cream, load: 0.6..0.95, width: 3.5..6.4, belly: 1, reserve: t(0.9 0.83 0.54), pencil: 0, count: 12, at: [t(24 28 19 32 12 28 12 28 6), t(284 336 414) + -2..2], bend: -0.08..0.08, dry: 0.05..0.3, edge: 0.2, rough: 1.5}
