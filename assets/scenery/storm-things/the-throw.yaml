# Abel in the loft door, and nineteen yards of line in the air.
page: 04-storm
at: [579, 520]
depth: 46
spreads: [330, 220]
draw:
  - {glow: [0, -70, 100, 130], colour: amber with rose 0.3, load: 0.8, reserve: 0.45, pencil: 0}
  - {wash: M -39 -148 L 39 -145 39 0 -39 0 Z, colour: gamboge, into: rose with amber 0.5, load: 0.75, ink: 0, toward: 90, edge: 1}
  - {glow: [2, -84, 38, 56], colour: cream, load: 0.4, reserve: 0.9, pencil: 0}
  - {wash: M 40 -146 L 60 -154 60 6 40 0 Z, colour: sienna, into: plum, load: 1.1, ink: 0, toward: 0}
  - {line: M 47 -146 V 0 M 54 -150 V 2, colour: pitch with plum 0.25, load: 0.6, width: 1, reserve: 0.9}
  - at: [-28, -62]
    scale: 0.9
    stretch: [1, 1]
    turn: 6
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: plum, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: slate, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
      - {wash: M -9 -7 Q -16 -16 -7 -18 Q 0 -17 -2 -10 Z, colour: plum, load: 1.3, ink: 0}
  - at: [-27, -28]
    scale: 0.9
    stretch: [1, 1]
    turn: -6
    rough: 0.3
    with:
      - {wash: M -15 30 Q -16 12 -5 9 L 5 9 Q 16 12 15 30 Z, colour: madder, load: 1.15, ink: 0}
      - {oval: [0, 0, 8, 9.5], colour: sienna with rose 0.6, into: rose with lamp 0.5, load: 1, ink: 0, toward: 0, fade: 0.8}
      - {oval: [8, 1.5, 2.2, 2], colour: rose with sienna 0.3, load: 1, ink: 0}
      - {wash: M -9 4 Q -12 -12 1 -11 Q 8 -10 8 -4 Q 0 -7 -3 -2 L -4 5 Z, colour: pitch with plum 0.25, load: 1.1, ink: 0}
      - {oval: [t(1.5 6), -0.5, 0.9, 1.1], colour: pitch with plum 0.25, load: 1, ink: 0, count: 2, rough: 0}
  - rough: 0.4
    with:
      - {wash: M -8 -52 L 14 -52 28 -28 27 -4 35 0 18 0 17 -24 3 -36 -8 -18 -18 0 -28 0 -16 -26 Z, colour: pitch with plum 0.25, load: 1, ink: 0}
      - {wash: M -11 -48 Q -12 -76 4 -92 L 22 -88 Q 26 -68 16 -47 Z, colour: night with skiff 0.3, into: pitch, load: 1.1, ink: 0}
      - {line: M 16 -85 L 34 -98 48 -118, colour: night with skiff 0.3, load: 1.1, width: 9, reserve: 0.9, tip: 0.65}
      - {line: M 2 -82 L -14 -72 -8 -58, colour: night, load: 1.1, width: 8, reserve: 0.9, tip: 0.7}
      - {oval: [51, -122, 4, 5], colour: rose with lamp 0.55, load: 0.8, ink: 0}
      - {use: folk-abel-head, at: [13, -88], scale: 0.44, turn: -8}
  - {line: M -44 3 H 46, colour: pitch, load: 1, width: 6, reserve: 0.9}
  - {line: M -30 -4 Q -14 -30 -8 -58 Q 20 -70 51 -122 C 70 -128 84 -140 92 -160 C 100 -186 128 -176 118 -168 C 104 -164 124 -222 168 -236 C 196 -246 204 -262 232 -250 C 264 -240 258 -216 246 -223 C 236 -236 290 -240 316 -178, colour: night, load: 0.5, width: 4, reserve: 0, pencil: 0, at: [1, 1.5]}
  - {line: M -30 -4 Q -14 -30 -8 -58 Q 20 -70 51 -122 C 70 -128 84 -140 92 -160 C 100 -186 128 -176 118 -168 C 104 -164 124 -222 168 -236 C 196 -246 204 -262 232 -250 C 264 -240 258 -216 246 -223 C 236 -236 290 -240 316 -178, colour: cream with lamp 0.4, load: 0.7, width: 2, reserve: 1, rough: 0.4}
  - {line: M 6 140 R -9 148 36 155 -1 163 18 171 -13 179 8 187 -24 195 18 203 -14 211 28 219 -1 226 21 234 1 241 23 250 -21 257 9 267, colour: gamboge, into: amber, load: 0.8, width: 5.3, reserve: 0.72, tip: 0.25, dry: 0.15, edge: 0, pencil: 0, rough: 1.5}
  - {glow: [6, 183.2, 45, 74.4], colour: amber with rose 0.3, load: 0.6, reserve: 0.36, pencil: 0}
  - {stroke: [t(-30 -27 -10.5) * 0.4..1.2, 0, t(30 27 10.5) * 0.4..1.2, -1..1], colour: gamboge, into: amber, load: 0.6..0.95, width: 3.4..6.0, belly: 1, reserve: t(0.9 0.83 0.54), pencil: 0, count: 17, at: [t(6 9 0 10 0 13 -8 8 -4), t(140 188 260) + -2..2], bend: -0.08..0.08, dry: 0.05..0.3, edge: 0.2, rough: 1.5}
life:
  - seconds: 6
    at: [316, -178]
    turn: swing(-5 5)
    draw:
      - at: [6, 20]
        turn: -24
        stretch: [0.82, 1]
        with:
          - {wash: M -27 0 R -19 -19 0 -27 19 -19 27 0 19 19 0 27 -19 19 Z M -14 0 R -10 -10 0 -14 10 -10 14 0 10 10 0 14 -10 10 Z, colour: white, into: moonlit, load: 0.5, ink: 0.6, rough: 0.4}
          - {wash: M -10 -25 Q 0 -29 10 -25 L 5 -13 Q 0 -15 -5 -13 Z, colour: scarlet, load: 1.15, ink: 0, count: 4, turn: t(0 270), rough: 0.3}
          - {line: M 25 -6 Q 26 22 -4 25, colour: violet, load: 0.4, width: 4, reserve: 0, belly: 1}
