# Back to back under one umbrella, which each tilts her own way.
page: 04-storm
at: [1262, 624]
shown: sender
depth: 700
spreads: [130, 110]
draw:
  - {glow: [0, -40, 60, 54], colour: dusk with rose 0.3, load: 0.8, reserve: 0.4, pencil: 0}
  - stretch: [1, 1]
    with:
      - {wash: M 1 2 L 1 -44 Q 6 -50 11 -44 L 13 -20 29 -20 Q 35 -4 34 18 L 16 18 14 2 Z, colour: plum, into: night, load: 1, ink: 0, toward: 90, rough: 0.5}
      - {line: M 22 18 v 7 h 6 M 30 18 v 6 h 6, colour: pitch, load: 1, width: 2.6, reserve: 0.9}
      - {line: M 6 -46 V -52, colour: rose with lamp 0.55, load: 1, width: 4, reserve: 0.9}
      - {line: M 3 -45 H 10, colour: moonlit, load: 0.5, width: 2.6, reserve: 0.9}
      - {wash: M 2 -60 Q 8 -68 13 -61 L 18 -56 13 -55 12 -50 Q 4 -48 2 -60 Z, colour: rose with lamp 0.55, load: 0.85, ink: 0, rough: 0.2}
      - {wash: M 1 -53 Q -2 -68 12 -65 L 6 -60 Z, colour: moonlit, load: 0.9, ink: 0, rough: 0.2}
      - {oval: [2, -66, 4, 4], colour: moonlit, load: 0.9, ink: 0}
      - {oval: [11, -59, 0.9, 0.9], colour: pitch, load: 1, ink: 0}
      - {line: M 8 -41 L 12 -28 24 -23, colour: plum, load: 1.25, width: 4, reserve: 0.9}
      - {line: M 14 -20 L 29 -20 Q 34 -8 34 10, colour: lamp, load: 0.8, width: 1.4, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - scale: 0.94
    with:
      - stretch: [-1, 1]
        with:
          - {wash: M 1 2 L 1 -44 Q 6 -50 11 -44 L 13 -20 29 -20 Q 35 -4 34 18 L 16 18 14 2 Z, colour: viridian with slate 0.5, into: night, load: 1, ink: 0, toward: 90, rough: 0.5}
          - {line: M 22 18 v 7 h 6 M 30 18 v 6 h 6, colour: pitch, load: 1, width: 2.6, reserve: 0.9}
          - {line: M 6 -46 V -52, colour: rose with lamp 0.55, load: 1, width: 4, reserve: 0.9}
          - {line: M 3 -45 H 10, colour: moonlit, load: 0.5, width: 2.6, reserve: 0.9}
          - {wash: M 2 -60 Q 8 -68 13 -61 L 18 -56 13 -55 12 -50 Q 4 -48 2 -60 Z, colour: rose with lamp 0.55, load: 0.85, ink: 0, rough: 0.2}
          - {wash: M 1 -53 Q -2 -68 12 -65 L 6 -60 Z, colour: moonlit, load: 0.9, ink: 0, rough: 0.2}
          - {oval: [2, -66, 4, 4], colour: moonlit, load: 0.9, ink: 0}
          - {oval: [11, -59, 0.9, 0.9], colour: pitch, load: 1, ink: 0}
          - {line: M 8 -41 L 12 -28 16 -42, colour: viridian with slate 0.5, load: 1.25, width: 4, reserve: 0.9}
          - {line: M 14 -20 L 29 -20 Q 34 -8 34 10, colour: lamp, load: 0.8, width: 1.4, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
life:
  - seconds: 8
    at: [0, -36]
    turn: swing(-6 6)
    draw:
      - {line: M 0 10 V -72, colour: pitch, load: 1, width: 1.8, reserve: 0.9}
      - {wash: M -44 -40 Q -36 -68 0 -67 Q 36 -68 44 -40 Q 33 -47 22 -41 Q 11 -48 0 -42 Q -11 -48 -22 -41 Q -33 -47 -44 -40 Z, colour: pitch, into: violet, load: 1.15, ink: 0, rough: 0.5}
      - {line: M -44 -41 Q -36 -68 0 -67 Q 36 -68 44 -41, colour: lamp, load: 0.8, width: 2, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
      - {line: M 0 -66 Q -18 -60 -22 -43 M 0 -66 Q 18 -60 22 -43, colour: dusk, load: 0.8, width: 1, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
