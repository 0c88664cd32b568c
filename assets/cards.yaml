# What each sender writes on, what their posy stands in, and how they lean on the wall.
# The words go from x 56 to 464 and y 46 to 290 of the stationery, so that stays pale and even.
parts:
  sheet-shadow:
    - {count: 3, at: [t(-2 3), t(-2 3)], wash: M 22 26 L 506 20 510 390 Q 260 388 20 392 Z, brush: shadow, colour: shadow with umber 0.3, into: shadow, load: 0.17, fade: 1, wet: 0, edge: 0.1, rough: 1}
  vessel-shadow:
    - {oval: [13, 0, 38, 5.5], brush: shadow, load: 0.7, fade: 0.4}
    - {oval: [3, 0, 24, 3], brush: shadow, colour: dusk, load: 0.6}
  gleam:
    - {trace: 4, belly: 1, brush: lift, reserve: 0.85, dry: 0.15, rough: 0.3}
  star:
    - {wash: M 0 -20 L 5 -7 19 -6 8 3 12 17 0 9 -12 17 -8 3 -19 -6 -5 -7 Z, colour: gamboge, into: gamboge with ochre 0.6, load: 1, toward: 40, rough: 0.2, ink: 0.5}
    - {wash: M 0 0 L 0 -20 5 -7 Z M 0 0 L 19 -6 8 3 Z M 0 0 L 12 17 0 9 Z M 0 0 L -12 17 -8 3 Z, brush: glaze, colour: ochre with olive 0.2, load: 0.55, rough: 0.1}
    - {line: M -3 -7 L -1 -14 M -13 -4 L -5 -4, width: 1.6, brush: lift, dry: 0, rough: 0}
  paw-print:
    - colour: sienna with umber 0.4
      load: 0.5..0.7
      reserve: 0
      dry: 0.25
      rough: 0.5
      with:
        - {wash: M 0 -3 R 5 1 7 6 0 6 -7 6 -5 1 Z}
        - {oval: [0, -10, 2.3, 3.2], count: 4, turn: t(-56 56)}
  thumbprint:
    - {line: M 0 -2 L -1 9 M -4 12 C -4 -10 4 -10 2 13 M -7 10 C -8 -15 8 -16 5 14 M -10 6 C -11 -19 12 -22 8 11 M -8 -12 Q 2 -22 10 -8, width: 1.6, rough: 0.3, dry: 0.3}
    - {oval: [0, -1, 11, 16], load: 0.2, reserve: 0.3, wet: 0.4, ink: 0}
  bun:
    - {oval: [8, 0, 27, 4], brush: shadow}
    - {wash: M -21 -4 R -18 -19 0 -27 18 -19 21 -4 0 1 Z, colour: cream with ochre 0.5, into: sienna with amber 0.35, toward: -80, load: 0.7, fade: 1.6, shade: 5, rough: 0.4, ink: 0.5}
    - {along: M -14 -15 Q -9 -23 0 -23, with: [{use: gleam}]}
    - {oval: [t(-10 3 12 -2 8), t(-9 -16 -9 -6 -21), 1.6, 1.2], count: 5, turn: -8..8, brush: dark, colour: plum with sepia 0.6}
  alderman:
    - {oval: [2, 1, 78, 7], brush: shadow, load: 0.8}
    - {wash: M -46 -2 R -50 -26 -28 -48 6 -60 46 -56 70 -32 66 -6 30 1 -10 1 Z, colour: amber with gamboge 0.3, into: sienna with brick 0.4, load: 0.7, fade: 1.2, toward: 50, mingle: 0.4, shade: 8, rough: 1.4, ink: 0.45}
    - {count: 6, at: [t(-14 56), t(-54 -59 -58 -47)], turn: t(-4 26), with: [{leaf: [0, 0, 2, 20..28], width: 6..8, bend: -0.25, colour: brick with sienna 0.5, load: 0.5, reserve: 0, wet: 0.25, dry: 0.15, ink: 0}]}
    - {line: M 42 -36 Q 16 -36 16 -12, brush: pen, colour: sienna, width: 1.1}
    - {line: M -22 -36 Q -12 -18 -26 -4, width: 12, belly: 1, brush: drop, colour: brick with plum 0.3, wet: 0.5}
    - along: M 64 -14 R 60 -2 34 2 6 0 -6 -6
      with:
        - {trace: 14, tip: 0.7, colour: sienna with amber 0.5, into: amber with cream 0.6, load: 0.85, reserve: 1, ink: 0.6, rough: 0.8}
        - {on: t(0.2 0.85), count: 5, stroke: [-6, 0, 6, 0], width: 4, belly: 0.6, bend: 0.2, colour: brick, load: 0.5, reserve: 0}
    - {wash: M -40 -10 R -58 -11 -74 -8 -76 0 -58 2 -36 0 Z M -31 -9 R -18 -9 -14 -2 -22 2 -33 1 Z, colour: cream, into: ochre, load: 0.5, rough: 0.4, ink: 0.55}
    - {line: M -75 -4 H -70 M -73 0 L -68 -1, brush: pen}
    - at: [-44, -26]
      turn: -9
      with:
        - {wash: M -23 -6 Q -26 -20 -22 -33 Q -13 -29 -8 -21 Q 0 -23 8 -21 Q 14 -29 23 -32 Q 26 -19 23 -6 Q 30 6 20 14 Q 0 24 -20 14 Q -30 6 -23 -6 Z, colour: amber with gamboge 0.4, into: sienna with amber 0.5, load: 0.65, fade: 1.2, toward: 10, shade: 3, rough: 0.6, ink: 0.55}
        - {wash: M -20 -27 L -12 -19 -20 -14 Z M 20 -26 L 20 -14 13 -19 Z, colour: rose, into: madder, load: 0.6, ink: 0, rough: 0.2}
        - {wash: M 0 -2 R 5 4 12 9 8 16 0 18 -8 16 -12 9 -5 4 Z, colour: cream, load: 0.3, ink: 0, wet: 0.2, rough: 0.4}
        - {line: M 0 -21 V -9 M -6 -20 L -4 -11 M 6 -20 L 4 -11 M -25 2 L -18 4 M 25 2 L 18 4, width: 2.6, belly: 0.8, colour: brick, load: 0.6, reserve: 0, rough: 0.2}
        - {wash: M 6 -3 L 17 -4 Q 13 4 6 -3 Z, colour: lime, into: sap, load: 1.2, rough: 0, ink: 0.3}
        - {line: M -17 -3 Q -11 2 -6 -2 M 5 -2.6 L 18 -4 M 11.6 -3 V 0, brush: pen, width: 1.7, load: 1.4, rough: 0}
        - {wash: M -3 4 H 3 L 0 8 Z, colour: madder with rose 0.4, load: 1, ink: 0, rough: 0}
        - {line: M -6 12 Q -1 13 0 8 Q 1 13 6 12 M -11 8 L -34 5 M -11 10 L -33 14 M 11 8 L 34 5 M 11 10 L 33 14, brush: pen, rough: 0.1}
  wheat:
    - stem: 66
      curl: 22
      with:
        - {trace: 1.3, colour: ochre with sienna 0.5, load: 1, reserve: 1}
        - on: t(0.5 1)
          count: 12
          turn: odd(-28 28)
          with:
            - {leaf: [0, 0, 0, -11], width: 5.4, colour: gamboge with ochre 0.5, into: sienna, load: 0.85, reserve: 1, ink: 0.4}
            - {stroke: [0, -10, 0, -20], width: 0.6, colour: sienna, load: 0.8}
  bee:
    - {petal: [0, -2, t(-5 3), -11], count: 2, width: 5, colour: cerulean, load: 0.4, ink: 0.6}
    - {oval: [0, 0, 6, 4], colour: gamboge, into: amber, load: 1.1, rough: 0.2}
    - {line: M -2.6 -3 V 3 M 1 -3.4 V 3.4 M 5.4 -1 V 1, width: 2, brush: dark, rough: 0}
  tally:
    - {stroke: [0, 0..2, -1..1, 15..17], count: 4, at: [t(0 15), 0], width: 1.3, belly: 0.4, colour: sepia, load: 1, reserve: 0}
  leek:
    - {leaf: [0, -6, t(-13 13), t(-36 -44 -36)], count: 4, width: 6, bend: t(0.3 -0.3), colour: sap, into: pine, load: 0.9, reserve: 1, ink: 0.3}
    - {wash: M -3 -14 H 3 L 3 18 Q 6 27 0 28 Q -6 27 -3 18 Z, colour: white, into: lime with sap 0.5, toward: -90, load: 0.9, rough: 0.1, ink: 0.7}
    - {line: M -2 28 L -5 34 M 0 28 V 35 M 2 28 L 5 34, brush: pen}
  laurel:
    - along: M -8 36 R -40 30 -62 10 -66 -18
      with:
        - {trace: 1.2, colour: ochre with umber 0.4, load: 1}
        - {on: t(0.08 1), count: 13, turn: odd(-34 34), leaf: [0, 0, 0, t(-18 -13)], width: 6, colour: gamboge with ochre 0.5, into: olive with sienna 0.3, load: 0.7..1, reserve: 1, ink: 0.3}
  flourish:
    - {line: M 0 0 R 22 3 46 -3 66 0 72 8 64 12 60 6 65 4, width: 2.2, belly: 0.9, colour: ochre with sienna 0.35, load: 1.1, rough: 0.1}
    - {leaf: [t(14 40), t(2 -2), t(27 53), t(-8 8)], count: 2, width: 5, colour: ochre, into: sienna, load: 0.9, ink: 0}
  rosette:
    - {wash: M -4 6 L 14 8 Q 12 36 22 58 L 10 53 3 63 Q -6 36 -4 6 Z M -16 4 L -1 10 Q -8 34 -14 60 L -20 50 -32 53 Q -20 30 -16 4 Z, colour: cobalt with dusk 0.4, into: dusk with indigo 0.5, load: 1, toward: -90, shade: 3, rough: 0.4, ink: 0.4}
    - {line: M 5 24 Q 5 40 10 52 M -13 24 L -20 49, width: 1.6, colour: gamboge, load: 0.9, reserve: 1}
    - {oval: [5, 6, 32, 32], brush: shadow}
    - {count: 22, turn: t(0 344), with: [{petal: [0, -8, 0, -31..-33], width: 11, widest: 0.85, colour: dusk, into: cobalt, load: 0.8..1.3, reserve: 1, ink: 0.35}]}
    - {count: 16, turn: t(8 345), with: [{petal: [0, -6, 0, -22], width: 9, widest: 0.85, colour: cobalt, into: white, load: 0.4..0.7, reserve: 1, ink: 0.35}]}
    - {oval: [0, 0, 13.5, 13.5], colour: gamboge, into: amber with ochre 0.5, load: 0.8, shade: 2, rough: 0.2, ink: 0.6}
    - {line: M -5 -4 Q -3 -9 2 -7.6 Q 7 -4 1 1 L -5 7 Q 0 5 6 7, brush: pen, width: 2, load: 1.3, rough: 0}
  marble:
    - {oval: [9, 11, 19, 7], brush: shadow, load: 0.8}
    - {oval: [0, 0, 16, 16], colour: cerulean with viridian 0.4, into: cerulean, load: 0.85, fade: 0.4, toward: 50, edge: 1, rough: 0.1, ink: 0.55}
    - {line: M -10 10 C -12 -4 12 4 9 -11, width: 8, belly: 1, colour: scarlet, into: amber, load: 1, reserve: 0.9, rough: 0.1}
    - {line: M -9 11 C -2 2 14 6 10 -10, width: 3.4, belly: 1, colour: gamboge, load: 1, reserve: 0.9, rough: 0.1}
    - {oval: [-6, -8, 3.6, 2.6], colour: white, ink: 0, rough: 0.1}
  crayon-child:
    - {wash: M -3 -29 H 3 L 12 -10 -12 -9 Z, ink: 0, rough: 1.2, reserve: 0.6}
    - {line: M -4 -9 L -6 0 -10 0 M 4 -9 L 7 -1 11 -2 M -16 -21 L 0 -26 15 -33, width: 1.8, colour: sepia}
    - {oval: [0, -37, 8, 8], colour: rose, load: 0.5, ink: 0, reserve: 0.8}
    - {line: M -2 -45 R 7 -42 7 -32 -2 -29 -8 -36 -4 -44 2 -45 M -4 -35 Q 0 -30 4 -35 M -3 -39 V -38 M 3 -39 V -38, width: 1.4, colour: sepia, dry: 0.1}
    - {line: M -10 -37 L -9 -46 -5 -44 -3 -50 1 -45 6 -49 6 -43 11 -41, width: 2.4, colour: amber or sienna or umber}
  # Callers are drawn at twice the size, from the top of the wall. They take their colour from where they are used.
  shoulders:
    - {wash: M -40 0 Q -42 -36 -24 -48 Q -4 -58 18 -50 Q 40 -40 43 0 Z, toward: 15, fade: 1.3, shade: 9, rough: 0.8, ink: 0.55}
  wall-shadow:
    - {oval: [6, 9, 46, 6], brush: shadow, load: 0.5}
  arm:
    - {trace: 17, tip: 0.72, reserve: 1, ink: 0.7, rough: 0.5}
  bare-arm:
    - {trace: 15, tip: 0.66, colour: rose with ochre 0.62, into: rose with ochre 0.5, load: 0.52, reserve: 1, grain: 0.15, ink: 0.55, rough: 0.3}
  fingers:
    - {wash: M -6 1 Q -8 -7 0 -7 Q 8 -7 6 2 Q 0 8 -6 1 Z, colour: rose with ochre 0.55, load: 0.55, rough: 0.1, ink: 0.6}
    - {line: M -2 -1 V 4 M 2 -1 V 4, brush: pen, colour: sienna, width: 1}
  sheet:
    - {wash: M 14 14 Q 260 10 505 13 L 506 386 Q 260 384 15 388 Z, grain: 0.25, edge: 0.9, rough: 0.8, ink: 0.5}
  plank:
    - {wash: M 14 -37 Q 260 -39 505 -37 L 506 37 Q 260 39 14 37 Z, colour: cream, into: cream with ochre 0.4, load: 0.3..0.42, mingle: 0.7, grain: 0.2, edge: 0.3, rough: 0.6, ink: 0}
    - {line: M 16 0 R 120 -4 230 3 360 -3 504 2, count: 3, at: [0, t(-22 22) + -6..6], width: 1.2, belly: 1, colour: ochre, load: 0.14, reserve: 0}
  cell:
    - {wash: M 0 -13 L 11 -6.5 11 6.5 0 13 -11 6.5 -11 -6.5 Z, colour: gamboge or amber with gamboge 0.5, into: amber, load: 0.35..1.1, edge: 1, rough: 0.3, ink: 0.2}
  bow:
    - {petal: [0, 0, t(-15 15), -2], count: 2, width: 13, widest: 0.85, load: 1.1, reserve: 1, ink: 0.4}
    - {line: M -7 12 L 0 0 8 11, width: 3, load: 1.1, reserve: 1}
  peg:
    - {line: M 0 -5 V 5, width: 3, colour: sienna, load: 1, reserve: 1, rough: 0}
  mint:
    - {oval: [3, 3, 9, 6], brush: shadow}
    - {oval: [0, 0, 8, 6.5], colour: white, rough: 0.1, ink: 0.7}
    - {line: M -5 -3 Q -2 0 -4 4 M 0 -5 Q 3 0 0 5 M 4 -4 Q 7 0 5 3, width: 1.8, colour: viridian with pine 0.4, load: 1, rough: 0}
  parsnip:
    - {wash: M -11 0 Q -12 -8 0 -8 Q 12 -8 11 0 Q 9 26 1 52 Q -8 26 -11 0 Z, colour: cream, into: ochre, load: 0.7, toward: 0, shade: 3, rough: 0.3, ink: 0.7}
    - {line: M -9 12 l 6 1 M 2 20 l 5 -1 M -5 29 l 5 1, brush: pen, colour: sienna, width: 1}
  beetle:
    - {line: M -8 -5 L 8 5 M 8 -5 L -8 5 M -9 0 H 9 M -4 -13 L 0 -8 4 -13, brush: pen, width: 1.1, load: 1.3}
    - {oval: [0, 0, 5.4, 7.4], colour: sepia with plum 0.4, into: indigo, load: 1.4, rough: 0}
    - {oval: [0, -7.4, 3, 2.6], brush: dark, rough: 0}
    - {oval: [-2, -2, 1, 2.4], colour: white, ink: 0, rough: 0}
  snail:
    - {wash: M -24 0 Q -8 -8 10 -7 Q 13 -20 20 -19 Q 27 -16 21 -5 Q 18 1 8 1 Z, colour: cream with ochre 0.5, into: stone with umber 0.3, load: 0.8, rough: 0.2, ink: 0.6}
    - {line: M 18 -18 L 16 -28 M 22 -18 L 27 -27, brush: pen, width: 1.4, belly: 0}
    - {oval: [t(16 27), t(-28 -27), 1.6, 1.6], count: 2, brush: dark, rough: 0}
    - {oval: [-3, -16, 14, 13], load: 0.9, shade: 3, rough: 0.2, ink: 0.6}
    - {line: M 9 -10 R 4 -24 -9 -23 -11 -12 -2 -9 2 -16 -4 -18, brush: pen, colour: sepia, width: 1.4}
  tack:
    - {line: M -4 0 H 4 M 0 0 V 11, width: 1.8, colour: slate with indigo 0.5, load: 1.2, rough: 0}
  telegraph-pole:
    - {line: M 0 0 V -76 M -11 -68 H 11 M -9 -59 H 9, width: 3, colour: umber with sepia 0.5, load: 1, reserve: 1, rough: 0.2}
    - {oval: [t(-9 9), -72, 2, 3], count: 2, colour: white, ink: 0.9, rough: 0}
  curtain:
    - {wash: M 14 14 H 76 Q 48 30 50 90 Q 50 190 34 250 Q 52 300 52 366 Q 32 372 14 366 Z, colour: rose with cobalt 0.3, into: plum, load: 0.65, toward: 180, mingle: 0.3, rough: 0.8, ink: 0.5}
    - {line: M 30 18 Q 26 150 22 246 M 50 18 Q 36 60 36 130 L 29 244 M 24 258 L 24 362 M 31 258 Q 40 310 40 364, width: 4, belly: 1, colour: plum, load: 0.5, reserve: 0, wet: 0.2}
    - {oval: [0, 0, 2, 2], count: 16, at: [odd(22 39) + -2..2, t(30 226)], colour: white, ink: 0, rough: 0}
    - {line: M 14 246 Q 26 256 37 249 L 40 272, width: 4, colour: gamboge, into: ochre, load: 1, reserve: 1, ink: 0.4}
  mitre:
    - {wash: M -9 12 L -13 -2 Q -9 -11 0 -17 Q 9 -11 13 -2 L 9 12 Z, colour: cream, into: gamboge, load: 0.7, rough: 0.1, ink: 0.8}
    - {line: M 0 -14 V 9 M -9 9 H 9 M -6 -3 H 6, width: 2.6, colour: plum, load: 1.1, rough: 0}
  # Faces look right from the top of the neck, as the heads in people.yaml do.
  round-face:
    - {wash: M -11 -10 H 9 L 9 9 Q 0 14 -12 8 Z, colour: rose with ochre 0.62, load: 0.6, ink: 0, rough: 0.15}
    - {wash: M -18 -40 Q -2 -58 17 -44 Q 23 -36 22 -28 Q 28 -14 19 -4 Q 10 5 -4 1 Q -24 -8 -18 -40 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, grain: 0.15, rough: 0.15, ink: 0.5}
    - {glow: [-1, -16, 11, 9], colour: rose with scarlet 0.3, reserve: 0, load: 0.6}
    - {oval: [t(2 16), t(-28 -29), 1.6, 2], count: 2, brush: dark, load: 1.7, rough: 0}
    - {line: M 11 -27 Q 20 -18 11 -17, brush: pen, width: 1.5, colour: sienna, into: brick, rough: 0}
  long-face:
    - {wash: M -8 -10 H 6 V 10 H -9 Z, colour: rose with ochre 0.62, load: 0.62, ink: 0, rough: 0.15}
    - {wash: M -16 -44 Q -2 -62 15 -48 Q 19 -42 18 -34 L 26 -20 18 -17 Q 18 2 8 2 Q -8 -2 -13 -16 Q -20 -28 -16 -44 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, grain: 0.15, rough: 0.15, ink: 0.6}
    - {glow: [1, -19, 9, 8], colour: rose with scarlet 0.3, reserve: 0, load: 0.45}
    - {oval: [t(3 14), t(-32 -33), 1.5, 1.9], count: 2, brush: dark, load: 1.7, rough: 0}
    - {line: M -8 -30 Q -14 -32 -12 -23, brush: pen, width: 1.4, colour: sienna, rough: 0}
  smile:
    - {line: M 4 -10 Q 10 -6 16 -11, brush: pen, width: 1.8, colour: madder, into: madder, rough: 0}
  pell:
    - {use: long-face}
    - {wash: M 18 -42 Q 4 -46 -5 -36 L -13 -18 Q -26 -34 -16 -52 Q 6 -64 18 -42 Z, colour: stone, into: slate, load: 0.7, rough: 0.3}
    - {count: 5, at: [-1, -36], turn: t(-105 35), with: [{box: [-5, -25, 10, 8], round: 3, load: 1, rough: 0, ink: 0.6}]}
    - {line: M 10 -9 H 16 M 0 -38 L 7 -39, brush: pen, width: 1.6, colour: madder}

at_the_gate:
  - {seconds: 3.2, at: [818, 399], opacity: wave(0.55 1), draw: [{glow: [0, 0, 50, 42], colour: gamboge, load: 1.2, reserve: 0.7}]}
  - seconds: 3.2
    at: [824, 413]
    turn: phase(-11 -11 -11 -5 -14 -8 -11)
    draw:
      - {box: [-17, -22, 36, 26], brush: shadow, colour: indigo, load: 0.6}
      - {box: [-20, -25, 37, 26], colour: white, into: cream, load: 0.3, rough: 0.3, ink: 1}
      - {line: M -18.5 -23.5 H 15.5 V -0.5 H -18.5 Z, width: 1.5, colour: scarlet, into: madder, load: 0.9, rough: 0.1}
      - {line: M -14 -18 q 2 -3 3 0 t 3 0 t 3 0 t 3 0 M -14 -12.5 q 2 -2 3 0 t 3 0 t 3 0 t 3 0 t 3 0 M -14 -7 q 2 -2 3 0 t 3 0 t 3 0, brush: pen, colour: indigo, into: indigo, width: 1, load: 1.3, rough: 0}
      - {line: M 9 -14 Q 10 -9 8 -5 M 9.4 -8 L 12.6 -11, width: 1.3, colour: pine, load: 1, rough: 0}
      - {oval: [0, -2.5, 2, 2], count: 5, at: [8.6, -16.6], turn: t(0 288), colour: scarlet, load: 1, ink: 0, rough: 0}
      - {oval: [8.6, -16.6, 1.3, 1.3], colour: gamboge, load: 1.2, ink: 0, rough: 0}
  # One bar comes in front of its corner, to hold it.
  - {at: [838, 400], draw: [{stroke: [0.4, -1, 0, 14], width: 4.6, colour: viridian with pine 0.4, into: pine, load: 0.95, reserve: 1, ink: 0.5}]}

usual:
  stationery:
    - {use: sheet-shadow}
    - {wash: M 14 12 L 41 15 68 15 95 12 122 13 149 15 176 14 203 15 230 11 257 15 284 11 311 14 338 13 365 15 392 12 419 12 446 14 473 15 506 13 505 39 505 65 503 91 503 117 503 143 506 169 505 195 502 221 502 247 503 273 506 299 502 325 504 351 502 377 504 385 477 386 450 387 423 386 396 386 369 386 342 387 315 386 288 384 261 385 234 383 207 383 180 384 153 386 126 384 99 385 72 386 45 385 15 385 16 359 15 333 16 307 14 281 16 255 16 229 15 203 16 177 13 151 14 125 12 99 14 73 16 47 13 21 Z, colour: white, into: cream, load: 0.2, grain: 0.15, edge: 1, rough: 0.8, ink: 0}
    - {line: M 14 12 L 41 15 68 15 95 12 122 13 149 15 176 14 203 15 230 11 257 15 284 11 311 14 338 13 365 15 392 12 419 12 446 14 473 15 506 13 505 39 505 65 503 91 503 117 503 143 506 169 505 195 502 221 502 247 503 273 506 299 502 325 504 351 502 377 504 385 477 386 450 387 423 386 396 386 369 386 342 387 315 386 288 384 261 385 234 383 207 383 180 384 153 386 126 384 99 385 72 386 45 385 15 385 16 359 15 333 16 307 14 281 16 255 16 229 15 203 16 177 13 151 14 125 12 99 14 73 16 47 13 21 Z, brush: pen, colour: umber, into: umber, load: 0.6, belly: 0, rough: 0.8}
    - {line: M 32 28 L 488 25 490 369 33 372 Z, width: 1.2, colour: sap with stone 0.4, load: 0.6, reserve: 0, dry: 0.2}
    - {glow: [270, 338, 130, 32], colour: lime with cerulean 0.4, load: 0.35, reserve: 0}
    - along: M 160 352 R 220 345 290 336 356 334
      with:
        - {trace: 2.6, tip: 0.4, colour: umber, into: olive, load: 1}
        - {on: t(0.14 1), count: 44, turn: odd(-40 40) + -12..12, leaf: [0, 0, 0, t(-30 -17) + -3..3], width: 4.6, bend: -0.2..0.2, colour: sap or viridian, into: pine, load: 0.6..1, ink: 0.2}
        - {on: t(0.35 0.92), count: 7, with: [{at: [-12..12, 0], with: [{count: 4, turn: t(0 270) + -15..15, petal: [0, 0, 0, -6], width: 5, colour: cobalt, load: 0.8..1.2, ink: 0.2}]}]}
    - {line: M 180 350 R 168 334 178 332 181 349 194 364 183 366 180 350 166 366, width: 1.8, colour: madder, load: 0.9, reserve: 1}
  vessel:
    - {use: vessel-shadow, at: [0, 68]}
    - {wash: M -21 0 H 21 L 19 10 Q 34 24 30 46 Q 28 62 20 68 Q 0 72 -20 68 Q -28 62 -30 46 Q -34 24 -19 10 Z, brush: clay, shade: 9, rough: 0.4}
    - {wash: M -23 -2 Q 0 4 23 -2 L 20 10 Q 31 20 31 34 Q 24 40 19 34 Q 16 48 11 36 Q 0 40 -8 35 Q -13 44 -17 35 Q -26 38 -31 32 Q -30 19 -20 10 Z, colour: lime with viridian 0.5, into: pine, load: 0.7, toward: 0, rough: 0.3}
    - {along: M -16 15 Q -24 22 -24 31, with: [{use: gleam}]}

senders:
  odile:
    # A bakery bag. Alderman is keeping the spare bun's seat.
    stationery:
      - {use: sheet-shadow}
      - {wash: M 13 17 L 21 9 29 17 37 9 45 17 53 9 61 17 69 9 76 17 84 9 92 17 100 9 108 17 116 9 124 17 132 9 140 17 148 9 156 17 164 9 172 17 180 9 188 17 196 9 203 17 211 9 219 17 227 9 235 17 243 9 251 17 259 9 267 17 275 9 283 17 291 9 299 17 307 9 315 17 322 9 330 17 338 9 346 17 354 9 362 17 370 9 378 17 386 9 394 17 402 9 410 17 418 9 426 17 434 9 442 17 449 9 457 17 465 9 473 17 481 9 489 17 497 9 505 17 L 507 200 504 387 Q 260 384 15 389 L 12 200 Z, colour: white, into: cream, load: 0.25, grain: 0.15, rough: 0.5, ink: 0}
      - {line: M 13 17 L 21 9 29 17 37 9 45 17 53 9 61 17 69 9 76 17 84 9 92 17 100 9 108 17 116 9 124 17 132 9 140 17 148 9 156 17 164 9 172 17 180 9 188 17 196 9 203 17 211 9 219 17 227 9 235 17 243 9 251 17 259 9 267 17 275 9 283 17 291 9 299 17 307 9 315 17 322 9 330 17 338 9 346 17 354 9 362 17 370 9 378 17 386 9 394 17 402 9 410 17 418 9 426 17 434 9 442 17 449 9 457 17 465 9 473 17 481 9 489 17 497 9 505 17 L 507 200 504 387 Q 260 384 15 389 L 12 200 Z, brush: pen, colour: slate, into: slate, belly: 0, rough: 0.2}
      - {count: 32, at: [t(20 499), 0], with: [{stroke: [0, 15, -1..1, 386], width: 8, colour: cerulean with cobalt 0.4, into: cobalt, load: 0.55..0.7, reserve: 0, edge: 0.9, dry: 0.08, rough: 0.7}]}
      - {wash: M 486 16 L 505 14 507 200 504 386 484 362 Z M 15 388 L 36 364 484 362 504 386 Z, brush: glaze, colour: shadow, load: 0.25}
      - {wash: M 56 31 H 464 Q 464 45 479 45 V 351 Q 464 351 464 365 H 56 Q 56 351 41 351 V 45 Q 56 45 56 31 Z, colour: white, into: cream, load: 0.15, grain: 0.1, rough: 0.4, ink: 0}
      - {line: M 56 31 H 464 Q 464 45 479 45 V 351 Q 464 351 464 365 H 56 Q 56 351 41 351 V 45 Q 56 45 56 31 Z, width: 2, colour: dusk, into: cobalt, load: 0.9, dry: 0.1, rough: 0.3}
      - {line: M 74 305 C 30 306 30 374 76 375 C 118 374 122 314 88 307, width: 3.6, belly: 0.8, colour: sienna with ochre 0.5, load: 0.55, reserve: 0, edge: 1, dry: 0.2}
      - {use: paw-print, count: 4, at: [t(126 192), t(338 334) + odd(-8 10)], turn: 76..100}
      - {oval: [27, 231, 12, 18], colour: white, reserve: 0.9, dry: 0.2, ink: 0, rough: 2}
      - {use: thumbprint, at: [27, 232], turn: -14, colour: stone with cobalt 0.5, load: 0.7, reserve: 0}
      - {oval: [-7..7, 196..270, 0.6..1.5, 0.6..1.5], count: 22, at: [26, 0], colour: white, ink: 0}
      - {use: wheat, count: 2, at: [t(276 280), 364], turn: t(-70 -48)}
      - {use: bun, at: [284, 368]}
      - {use: alderman, at: [408, 373], scale: 1.15}
    vessel:
      - {use: vessel-shadow, at: [0, 70]}
      - {line: M 21 10 R 38 6 47 20 42 38 28 50, width: 6.4, tip: 0.8, colour: cobalt, into: dusk, load: 0.9, reserve: 1, ink: 0.6, rough: 0.2}
      - {wash: M -32 -5 Q -22 -3 -16 0 Q 4 3 23 -2 Q 18 10 22 18 Q 36 34 31 52 Q 28 62 21 66 L 22 70 Q 0 75 -22 70 L -21 66 Q -30 60 -32 46 Q -33 30 -22 18 Q -19 8 -32 -5 Z, colour: white, into: shadow with cerulean 0.4, load: 0.4, toward: 0, shade: 7, rough: 0.2, ink: 0.7}
      - colour: cobalt with cerulean 0.3
        into: dusk
        load: 1
        toward: 0
        reserve: 0
        rough: 0.2
        with:
          - {wash: M -23 7 Q 0 12 20 6 L 20.6 13 Q 0 19 -21 14 Z}
          - {wash: M -26 23 Q 0 30 26 23 L 30 31 Q 0 39 -30 31 Z}
          - {wash: M -32 40 Q 0 48 32 40 L 32 48 Q 0 57 -31.6 48 Z}
          - {wash: M -28.6 57 Q 0 65 29 57 L 23 64.6 Q 0 71 -23 64.6 Z}
      - {along: M -15 21 Q -25 36 -20 55, with: [{use: gleam}]}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {use: shoulders, stretch: [1.2, 1], colour: rose with brick 0.25, into: madder with plum 0.3, load: 0.6}
              - {wash: M -24 -50 L -19 -34 H 10 L 13 -52 18 -50 18 -30 24 0 H -32 L -26 -30 -29 -47 Z, colour: white, into: shadow with cerulean 0.3, load: 0.3, toward: 10, rough: 0.3, ink: 0.55}
              - {along: M 43 -14 Q 54 5 30 4 L -4 3, with: [{use: bare-arm}]}
              - {use: folk-hand, at: [-4, 3], stretch: [-1.5, 1.5]}
              - {line: M 37 -17 L 52 -21, width: 8, colour: rose, load: 0.5, reserve: 1, ink: 0.7}
              - {along: M -44 -16 Q -54 8 -56 -2 L -55 -26, with: [{use: bare-arm}]}
              - {use: folk-bun, at: [-53, -36], scale: 1.9, turn: 8}
              - {use: folk-fist, at: [-55, -24], turn: -80, scale: 1.4}
              - {wash: M 56 4 L 60 -4 84 -3 86 24 60 26 Z, colour: white, rough: 0.4, ink: 0.7}
              - {line: M 64 -3 V 25 M 72 -3 V 25 M 80 -3 L 81 24, width: 3.6, colour: cobalt, load: 0.9}
      - {seconds: 5, at: [1037, 362], turn: swing(-5 5), draw: [{use: folk-odile-head, stretch: [-0.43, 0.43]}]}

  abel:
    # A leaf of the log: nine over and nine back. The goat has had a corner.
    stationery:
      - {count: 3, at: [t(-2 3), t(-2 3)], wash: M 22 26 L 430 22 470 70 509 74 510 390 20 392 Z, brush: shadow, colour: shadow with umber 0.3, into: shadow, load: 0.17, fade: 1, wet: 0, edge: 0.1, rough: 1}
      - {wash: M 14 15 L 432 11 Q 430 28 448 27 Q 448 45 467 40 Q 468 59 485 53 Q 488 72 505 65 L 506 386 Q 260 384 16 389 L 12 330 17 300 12 240 16 200 11 140 16 100 Z, colour: cream, into: cream with ochre 0.3, load: 0.26, fade: 1, grain: 0.2, edge: 1, rough: 1, ink: 0.6}
      - {line: M 430 13 Q 428 30 446 29 Q 446 47 465 42 Q 467 61 483 55 Q 487 74 504 67, width: 4, brush: drop, wet: 0.3, colour: ochre with sienna 0.3, load: 0.5}
      - {wash: M 15 16 H 34 L 35 388 H 16 Z, brush: glaze, colour: ochre, into: sienna, load: 0.4, wet: 0.4, dry: 0.1}
      - {line: M 40 29 L 420 26 M 40 33 L 424 30, brush: pen, colour: dusk, into: dusk, load: 0.6}
      - count: 4
        at: [25, t(62 332)]
        with:
          - {oval: [0, t(0 1), 2.6, 2.6], brush: dark, load: 1}
          - {line: M 0 0 Q -8 -2 -13 3 M 0 0 Q 3 18 0 36, width: 2.2, colour: ochre with umber 0.5, load: 1, reserve: 1, ink: 0.3}
      - {wash: M 170 346 R 210 328 256 333 310 322 380 330 440 312 498 318 L 498 348 Z, colour: viridian with cobalt 0.4, into: sap, load: 0.35, reserve: 0, wet: 0.3}
      - {foliage: [464, 318, 28, 22], dab: 8, colour: sap, into: viridian with pine 0.4, load: 0.65}
      - {wash: M 130 350 Q 300 342 499 345 L 498 378 Q 380 384 260 379 Q 190 378 160 370 L 196 364 Z, colour: cerulean, into: cobalt with viridian 0.4, load: 0.65, toward: 0, reserve: 0, dry: 0.2, wet: 0.15, rough: 2.5}
      - {line: M 192 358 L 190 316 M 486 360 L 488 318, width: 5, colour: umber, into: sepia, load: 1, reserve: 1}
      - {line: M 190 321 Q 340 340 488 323, brush: pen, width: 1.2}
      - {stroke: [-44..-20, 0, 20..44, 0], count: 4, at: [330..346, t(366 377)], width: 2.6, belly: 1, colour: indigo, load: 0.5, reserve: 0}
      - at: [340, 352]
        with:
          - {line: M 22 0 L 21 -14 M 28 0 L 26 -14, width: 5, colour: umber with ochre 0.3, load: 0.9, reserve: 1}
          - {wash: M 18 -12 Q 17 -28 25 -33 Q 34 -31 32 -12 Z, colour: cerulean with dusk 0.5, into: indigo, load: 0.9, rough: 0.2}
          - {line: M 26 -27 L 17 -20 8 -21, width: 4.4, colour: dusk, load: 1.1, reserve: 1}
          - {oval: [6, -21, 2.2, 2.2], colour: rose with ochre 0.5, load: 0.7}
          - {use: folk-abel-head, at: [24, -33], stretch: [-0.27, 0.27]}
          - {line: M -36 0 V -12 M -31 0 L -32 -12 M -16 0 L -17 -12 M -12 0 L -14 -12, width: 2, colour: stone with umber 0.4, load: 0.9, reserve: 1}
          - {wash: M -10 -26 L -12 -21 Q -10 -10 -16 -9 H -34 Q -39 -14 -40 -23 L -47 -21 -49 -24 -42 -32 -37 -31 -32 -21 -15 -22 Z, colour: white, into: cream, rough: 0.2, ink: 0.9}
          - {oval: [-20, -17, 5, 4], brush: glaze, colour: sienna, load: 0.7}
          - {line: M -40 -32 Q -38 -40 -31 -37 M -38 -29 L -32 -29 M -46 -21 L -45 -16 M -43 -27.4 L -42.4 -27, brush: pen, width: 1.5, load: 1.1}
          - {wash: M -48 -23 L -58 -27 -59 -19 -53 -17 Z, colour: cream, rough: 0.2, ink: 0.8}
          - {wash: M -66 -6 Q 0 2 62 -6 L 52 11 Q 0 14 -54 11 Z, colour: umber with sienna 0.5, into: sepia with indigo 0.4, load: 1, fade: 1.3, toward: 90, rough: 0.4}
          - {line: M -65 -5 Q 0 3 61 -5, width: 2.6, colour: brick, load: 1, reserve: 1}
          - {line: M -58 4 Q 0 9 55 4, width: 1, brush: lift, reserve: 0.5}
      - {line: M 0 0 q 8 -3 16 0 t 16 0, count: 5, at: [t(204 450), odd(360 370)], width: 1.5, belly: 1, brush: lift, reserve: 0.9, dry: 0}
      - {use: bee, at: [236, 310], turn: 10, scale: 0.9}
      - count: 2
        at: [56, t(306 332)]
        with:
          - {use: tally, count: 2, at: [t(0 32), 0]}
          - {line: M -4 13 L 20 4, brush: pen, width: 1.4}
      - {wash: M 44 372 R 54 361 76 364 104 360 128 366 104 372 82 380 56 381 Z, brush: dark, load: 1.2, fade: 0.5, toward: 0, dry: 0.3, rough: 2}
      - {oval: [0, 0, 1..2.6, 1..2.4], count: 6, at: [110..156, 366..383], brush: dark}
      - {use: thumbprint, at: [488, 204], turn: 12, colour: sepia, load: 0.7, reserve: 0}
    vessel:
      - {use: vessel-shadow, at: [0, 66], stretch: [1.15, 1]}
      - {wash: M -26 0 Q 0 6 26 0 L 26 30 23 37 26 44 26 65 Q 0 73 -26 65 Z, brush: metal, load: 0.65, shade: 7, rough: 0.3}
      - {wash: M -26 21 Q 0 28 26 21 L 26 30 23 37 26 44 26 53 Q 0 61 -26 53 Z, colour: brick with amber 0.3, into: madder with umber 0.4, load: 0.8, toward: 0, dry: 0.15, shade: 6, rough: 0.5}
      - {oval: [-3, 41, 12, 12], colour: cream, load: 0.6, rough: 0.3}
      - {line: M -3 34 V 49 M -7 37 H 1 M -10 43 Q -3 55 4 43, width: 1.8, colour: indigo, load: 1.3, rough: 0}
      - {line: M -26 61 Q 0 69 26 61, brush: pen}
      - {along: M -19 14 V 62, with: [{use: gleam, reserve: 0.5}]}
      - {wash: M -28 -2 Q 0 4 28 -2 L 27 12 Q 22 9 20 14 L 19 31 Q 16 37 14 30 Q 14 12 8 13 Q 4 24 0 14 Q -8 10 -11 14 Q -13 28 -16 19 Q -17 8 -27 9 Z, brush: dark, rough: 0.2}
      - {line: M -22 3 Q -12 6 -2 6 M 16 20 V 29, width: 1.4, belly: 1, brush: lift}
      - along: M 27 12 R 38 26 39 52 46 68 60 69
        with:
          - {trace: 4, colour: ochre, into: ochre with umber 0.4, load: 0.9, reserve: 1, ink: 0.5}
          - {every: 4, stroke: [-1.8, 1, 1.8, -1], width: 0.7, colour: umber, load: 1}
      - {line: M 60 69 L 66 65 M 60 69 H 67 M 60 69 L 65 73, brush: pen, colour: umber}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {use: shoulders, stretch: [1, 1.06], colour: cerulean with dusk 0.45, into: indigo with dusk 0.4, load: 0.7}
              - {line: M -26 -30 l 5 5 5 -5 5 5 5 -5 5 5 5 -5 5 5 5 -5 5 5, width: 1.6, brush: lift, reserve: 0.5}
              - {wash: M -30 -45 Q -46 -32 -51 -4 Q -50 8 -34 8 L 4 5 V -8 L -28 -9 Q -24 -28 -30 -45 Z, colour: cerulean with dusk 0.4, into: dusk, load: 0.7, rough: 0.5, ink: 0.4}
              - {wash: M 24 -50 Q 46 -40 52 -4 Q 52 12 34 12 L -8 11 V -2 L 28 -7 Q 20 -28 24 -50 Z, colour: cerulean with dusk 0.5, into: indigo with dusk 0.5, load: 0.75, toward: 10, shade: 5, rough: 0.5, ink: 0.4}
              - {use: folk-fist, at: [-7, 5], stretch: [-1.7, 1.7]}
              - {use: folk-kerchief, at: [2, -48], stretch: [-1.6, 1.6]}
      - {seconds: 9, at: [1037, 360], turn: phase(0 0 9 9 0 -3 0), draw: [{use: folk-abel-head, stretch: [-0.44, 0.44]}]}
      # They are not together.
      - seconds: 1.3
        at: [1084, 384]
        turn: swing(-2 2)
        draw:
          - scale: 0.5
            with:
              - {line: M -3 -36 Q -2 -56 14 -53 M 3 -35 Q 8 -50 20 -44, width: 5, tip: 0.2, colour: ochre with umber 0.5, into: umber, load: 1, reserve: 1}
              - {wash: M -12 0 L -10 -16 -8 -34 Q 2 -42 10 -33 L 27 -20 Q 30 -11 21 -10 L 20 0 14 -11 9 -13 10 0 Z, colour: white, into: cream with ochre 0.3, load: 0.5, shade: 3, rough: 0.4, ink: 0.9}
              - {leaf: [-3, -31, -24, -25], width: 9, colour: sienna, into: cream, load: 0.9, reserve: 1, ink: 0.5}
              - {line: M -10 -7 Q 0 -2 9 -5, width: 4, colour: scarlet, load: 1, reserve: 1}
              - {oval: [8, -27, 2, 1.7], brush: dark}
              - {leaf: [23, -13, 38, -7], width: 6, colour: sap, into: pine, load: 1}

  mr-oakes:
    # The Horticultural Society's card. The rosette is a second.
    stationery:
      - {use: sheet-shadow}
      - {box: [12, 11, 494, 376], round: 10, colour: gamboge with ochre 0.55, into: ochre with sienna 0.55, load: 0.95, mingle: 0.8, grain: 0.7, rough: 0.3, ink: 0.5}
      - {line: M 40 15 H 170 M 16 40 V 150 M 300 383 H 400 M 502 170 V 250, width: 4, belly: 1, brush: lift}
      - {box: [20, 19, 478, 360], round: 5, colour: white, into: cream, load: 0.18, grain: 0.1, rough: 0.2, ink: 0.25}
      - {line: M 44 28 H 474 Q 474 43 489 43 V 355 Q 474 355 474 370 H 44 Q 44 355 29 355 V 43 Q 44 43 44 28 Z, width: 1.8, colour: pine, load: 0.95, rough: 0.1}
      - {oval: [t(32 486), 31, 3, 3], count: 2, colour: ochre, into: sienna, load: 1, ink: 0}
      - {oval: [t(32 486), 367, 3, 3], count: 2, colour: ochre, into: sienna, load: 1, ink: 0}
      - at: [250, 331]
        scale: 0.86
        with:
          - {use: laurel}
          - {use: laurel, stretch: [-1, 1]}
          - {use: leek, count: 2, at: [0, 2], turn: t(-52 52), scale: 1.22}
          - {wash: M -20 -26 Q 0 -20 20 -26 V 2 Q 18 20 0 29 Q -18 20 -20 2 Z, colour: madder, into: plum with sepia 0.3, load: 0.95, shade: 4, rough: 0.1}
          - {line: M -20 -26 Q 0 -20 20 -26 V 2 Q 18 20 0 29 Q -18 20 -20 2 Z, width: 2.4, colour: gamboge with ochre 0.5, load: 1, reserve: 1, rough: 0}
          - {wash: M -9 -14 H 9 Q 9 0 2 3 V 10 L 7 14 H -7 L -2 10 V 3 Q -9 0 -9 -14 Z, colour: gamboge, into: amber, load: 0.8, rough: 0, ink: 0}
          - {line: M -9 -11 Q -18 -9 -7 -1 M 9 -11 Q 18 -9 7 -1, width: 1.6, colour: gamboge, load: 0.9, reserve: 1, rough: 0}
      - {use: flourish, at: [318, 338]}
      - {use: flourish, at: [182, 338], stretch: [-1, 1]}
      - {use: rosette, at: [456, 327], turn: -8}
      # A snail, whom the Society has not noticed.
      - at: [74, 368]
        with:
          - {wash: M -22 0 Q -8 -7 8 -7 Q 10 -17 17 -15 Q 21 -10 14 0 Z, colour: stone with ochre 0.4, load: 0.7, rough: 0.2, ink: 0.5}
          - {oval: [-3, -13, 11, 10], colour: ochre, into: sienna, load: 0.9, shade: 3, rough: 0.2, ink: 0.5}
          - {line: M -3 -12 R -1 -15 -5 -17 -8 -11 -2 -7 4 -12 1 -20 M 14 -15 L 13 -24 M 17 -15 L 22 -22, brush: pen, width: 1.1}
    # A cup, so that he may be seen with one.
    vessel:
      - {use: vessel-shadow, at: [0, 73]}
      - {line: M 22 8 R 34 1 41 10 33 25 17 33 M -22 8 R -34 1 -41 10 -33 25 -17 33, width: 3.6, colour: stone with cerulean 0.4, into: slate, load: 0.9, reserve: 1, ink: 0.6, rough: 0.1}
      - {wash: M -26 -1 Q 0 4 26 -1 L 23 5 Q 25 34 5 42 L 3 47 6 50 3 53 Q 6 58 15 60 H -15 Q -6 58 -3 53 L -6 50 -3 47 -5 42 Q -25 34 -23 5 Z, brush: metal, load: 0.4, fade: 1.8, shade: 5, rough: 0.1, ink: 0.7}
      - {line: M 12 8 Q 13 28 2 39 M -20 7 Q -20 24 -12 34, width: 4, belly: 1, colour: indigo, load: 0.55, reserve: 0, rough: 0.2}
      - {along: M -13 7 Q -14 24 -6 36, with: [{use: gleam}]}
      - {line: M -23 5 Q 0 10 23 5, brush: pen}
      - {wash: M -18 59 H 18 L 21 73 Q 0 77 -21 73 Z, colour: sepia with madder 0.3, into: sepia with indigo 0.4, load: 1.2, toward: 0, rough: 0.1}
      - {box: [-8, 64, 16, 7], colour: gamboge, into: ochre, load: 0.9, rough: 0}
      - {use: rosette, at: [29, 26], scale: 0.36, turn: -8}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {line: M 27 -4 L 44 -72 M 58 -4 L 58 -72 M 85 -4 L 60 -70 M 40 -72 H 64 M 38 -48 H 58 M 32 -26 H 58 M 58 -30 Q 66 -22 75 -28, width: 4.4, brush: wood, load: 0.95, reserve: 1}
              - {wash: M -28 -24 H 28 Q 32 -12 27 -5 H 3 L 0 -10 -2 -5 H -27 Q -32 -12 -28 -24 Z, colour: ochre with olive 0.4, into: umber, load: 0.8, rough: 0.3}
              - {wash: M -32 -14 Q -38 -60 -20 -74 Q 0 -82 18 -74 Q 36 -62 33 -12 Q 0 -8 -32 -14 Z, colour: ochre with olive 0.5, into: olive with umber 0.6, load: 0.7, fade: 1.4, toward: 10, shade: 7, rough: 0.6, ink: 0.6}
              - {wash: M -17 -72 H 5 Q 10 -40 6 -16 L -10 -10 -15 -16 -22 -10 Q -42 -34 -17 -72 Z, colour: gamboge with ochre 0.3, into: amber, load: 0.75, shade: 4, rough: 0.3, ink: 0.6}
              - {wash: M -17 -74 H 4 L -12 -52 Z, colour: white, rough: 0.1}
              - {line: M -9 -70 L -12 -55, width: 4.4, colour: madder, load: 1.1, reserve: 1}
              - {oval: [t(-15 -18 -16), t(-46 -22), 1.5, 1.5], count: 4, brush: dark}
              - {oval: [14, -60, 4, 4], colour: scarlet, load: 1.1, ink: 0}
              - {along: M 26 -58 Q 48 -40 42 -38 L 40 -50, colour: olive with ochre 0.4, into: olive with umber 0.5, load: 0.8, with: [{use: arm}]}
              - {use: folk-fist, at: [41, -52], turn: -80, scale: 1.4}
              - {along: M -26 -60 Q -40 -36 -54 -42, colour: ochre with olive 0.5, into: olive, load: 0.7, with: [{use: arm}]}
              - {use: folk-fist, at: [-57, -43], stretch: [-1.5, 1.5], turn: 14}
      - {seconds: 7, at: [1037, 350.5], turn: phase(12 12 -12 -12 12), draw: [{use: folk-oakes-head, stretch: [-0.42, 0.42]}]}
      - seconds: 3.4
        at: [1007, 365]
        turn: swing(-4 4)
        draw:
          - along: M 0 0 R -1 14 1 30 -1 44
            with:
              - {trace: 3.6, colour: gamboge, load: 1, reserve: 1, ink: 0.6}
              - {every: 4, stroke: [-1.6, 0, 0.6, 0], width: 0.7, colour: sepia, load: 1.2}
          - {oval: [0, 0, 4, 4], colour: sienna, into: sepia, load: 1.1, rough: 0}

  miss-crake:
    # A page of the register, with one absence.
    stationery:
      - {use: sheet-shadow}
      - {wash: M 20 16 L 509 15 508 390 19 389 Z, colour: madder with brick 0.3, into: madder with plum 0.3, load: 0.7, grain: 0.7, rough: 0.4}
      - {wash: M 12 10 L 501 9 502 383 12 384 Z, colour: white, into: cerulean with cream 0.6, load: 0.16, grain: 0.1, rough: 0.3, ink: 0}
      - {line: M 12 10 L 501 9 502 383 12 384 Z, brush: pen, colour: slate, into: slate, belly: 0, rough: 0.2}
      - {line: M 41 11 V 383 M 45 11 V 383, width: 1.2, colour: scarlet, into: madder, load: 0.8, reserve: 0, rough: 0.1}
      - {line: M 13 30 H 501 M 13 34 H 501, width: 1, colour: cobalt, load: 0.9, reserve: 0, rough: 0.1}
      - {line: M 22 0 l 3 4 7 -10, count: 8, at: [0, t(62 276)], width: 1.4, belly: 0.6, colour: madder, load: 0.6..0.9, rough: 0.2}
      - {wash: M 46 300 H 501 V 315 H 46 Z, brush: glaze, colour: cerulean, load: 0.3, rough: 0.3}
      - {stroke: [13, 0, 501, 0], count: 6, at: [0, t(300 375)], width: 0.9, colour: cobalt, load: 0.75, reserve: 0, rough: 0.1}
      - {stroke: [0, 300, 0, 383], count: 18, at: [t(140 480), 0], width: 0.8, colour: cobalt, load: 0.6, reserve: 0, rough: 0.1}
      - count: 4
        at: [0, t(326 371)]
        with:
          - {line: M 0 0 q 5 -13 5 -7 t -1 7 q 4 -6 5 -2 t 4 -1 t 4 1 t 4 -1 q 4 -10 3 -3 t 4 3 t 4 0 t 5 0, at: [54, 0], stretch: [1.1..1.9, 1], brush: pen, colour: indigo, into: indigo, width: 0.9, rough: 0.1}
          - {line: M -7 1 L -1 -8 M 1 -8 L 7 1, count: 11, at: [t(150 350), 0], turn: -4..4, width: 1.2, belly: 0.5, colour: indigo, load: 0.8..1.1, rough: 0.1}
      - {box: [262, 346.5, 17, 12.5], colour: white, ink: 0, rough: 0}
      - {line: M 271 347 C 263 347 263 358 270 358 C 277 358 277 347 269 347, width: 1.5, colour: scarlet, load: 1.1, rough: 0}
      - at: [420, 340]
        turn: -10
        with:
          - {line: M -3 3 C -3 26 -39 26 -39 3 M 47 3 C 47 26 11 26 11 3, width: 4, brush: shadow}
          - {oval: [t(-25 25), 0, 18, 17], count: 2, colour: cerulean, into: white, load: 0.4, reserve: 0.6, ink: 0, rough: 0}
          - {line: M -7 0 C -7 23 -43 23 -43 0 C -43 -23 -7 -23 -7 0 Q 0 -10 7 0 C 7 23 43 23 43 0 C 43 -23 7 -23 7 0 M -43 -2 L -49 -5 18 -30 Q 28 -32 30 -24 M 43 -2 L 49 -5 -14 -29 Q -25 -32 -28 -24, width: 2, colour: umber with ochre 0.3, into: sepia, load: 1.2, reserve: 1, rough: 0}
          - {line: M -12 -2 Q -10 -10 -2 -12, count: 2, at: [t(-25 25), 0], width: 2.6, belly: 1, brush: lift, reserve: 1, dry: 0}
      - at: [384, 374]
        turn: -4
        with:
          - {stroke: [-4, 5, 112, 5], width: 6, brush: shadow}
          - {wash: M 8 -4 L -10 0 8 4 Z, colour: ochre, load: 0.6, rough: 0, ink: 0.5}
          - {wash: M -4 -1.6 L -11 0 -4 1.6 Z, colour: scarlet, load: 1.2, rough: 0, ink: 0}
          - {box: [8, -4, 102, 8], colour: scarlet, into: madder, toward: 90, load: 1, rough: 0.1}
          - {stroke: [12, -1.6, 106, -1.6], width: 1.3, brush: lift}
      - {use: star, at: [482, 32], turn: 12, scale: 1.05}
    # The stoneware bottle that the inkwells are filled from.
    vessel:
      - {use: vessel-shadow, at: [0, 70], stretch: [1.1, 1]}
      - {wash: M -21 4 H 21 V 10 Q 29 14 29 24 V 66 Q 28 73 0 73 Q -28 73 -29 66 V 24 Q -29 14 -21 10 Z, colour: cream, into: stone with ochre 0.4, load: 0.7, toward: 0, grain: 0.7, shade: 8, rough: 0.2, ink: 0.6}
      - {wash: M -24 -1 Q 0 4 24 -1 Q 26 5 21 8 V 10 Q 29 14 29 25 Q 0 32 -29 25 Q -29 14 -21 10 V 8 Q -26 5 -24 -1 Z, colour: ochre with sienna 0.5, into: umber with sepia 0.3, load: 0.9, toward: 0, rough: 0.2, ink: 0.5}
      - {line: M -21 8 Q 0 13 21 8, brush: pen, width: 1.2}
      - {wash: M -20 35 Q -2 39 16 36 V 61 Q -2 64 -20 60 Z, colour: white, rough: 0.1, ink: 0.4}
      - {line: M -17.6 38 Q -2 41.4 13.6 39 V 58.6 Q -2 61.4 -17.6 58 Z, width: 1, colour: scarlet, load: 1, rough: 0}
      - {use: star, at: [-2, 50], scale: 0.42}
      - {wash: M 9 2 L 22 0 Q 20 14 23 22 L 23 44 Q 21 50 19 44 L 18 24 Q 15 18 14 26 Q 11 28 11 20 Z, colour: indigo, into: dusk, load: 1.3, ink: 0, rough: 0.2}
      - {oval: [38, 72, 8, 2], colour: indigo, load: 1.2, ink: 0}
      - {along: M -13 14 Q -22 16 -23 23, with: [{use: gleam}]}
    calling:
      # She does not lean.
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {wash: M -18 -16 H 16 L 22 -2 H -22 Z, colour: viridian with pine 0.4, into: pine, load: 1, rough: 0.2}
              - {wash: M -8 -72 H 6 Q 24 -66 25 -54 L 15 -16 H -17 Q -28 -40 -25 -56 Q -22 -68 -8 -72 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.4, fade: 1.5, toward: 10, shade: 5, rough: 0.3, ink: 0.5}
              - {box: [-18, -19, 34, 6], brush: dark, rough: 0.1}
              - {wash: M -9 -68 H -3 L -4 -40 -9 -35 -13 -41 Z, colour: plum, into: indigo, load: 1.1, rough: 0.1}
              - {wash: M -18 -67 Q -32 -66 -33 -50 L -36 -24 -24 -22 -20 -46 Z, colour: white, into: shadow with cerulean 0.3, load: 0.4, rough: 0.2, ink: 0.5}
              - {wash: M -56 -52 L -24 -48 -18 -8 -50 -11 Z, colour: madder with brick 0.4, into: plum with sepia 0.4, load: 0.95, rough: 0.1, ink: 0.6}
              - {wash: M -48 -43 L -31 -41 -30 -33 -47 -35 Z, colour: cream, load: 0.5, rough: 0, ink: 0}
              - {use: fingers, at: [-50, -18], turn: -80}
              - {wash: M 14 -67 Q 30 -69 31 -52 L 33 -26 Q 32 -18 22 -19 L -7 -23 V -32 L 19 -32 Q 12 -50 14 -67 Z, colour: white, into: shadow with cerulean 0.3, load: 0.55, toward: 20, shade: 3, rough: 0.2, ink: 0.5}
              - {use: folk-hand, at: [-7, -28], stretch: [-1.3, 1.3]}
      - {seconds: 8, at: [1039, 349.5], turn: phase(5 5 5 -15 -15 5), draw: [{use: folk-crake-head, stretch: [-0.41, 0.41]}]}

  mr-gedge:
    # A slip from the ringing chamber: Maud, her jackdaw, and the line of Plain Bob.
    stationery:
      - {use: sheet-shadow}
      - {wash: M 40 12 L 504 10 506 387 14 388 12 42 Z, colour: cream with viridian 0.22, into: cream with viridian 0.12, load: 0.24, fade: 1, grain: 0.2, edge: 1, rough: 0.8, ink: 0.55}
      - {wash: M 40 12 L 44 44 12 42 Z, brush: shadow, at: [2, 2]}
      - {wash: M 40 12 Q 38 28 41 40 Q 26 39 12 42 Z, colour: cream, into: ochre, load: 0.6, rough: 0.2, ink: 0.55}
      - {oval: [260, 27, 7, 6], brush: shadow, at: [3, 3]}
      - {oval: [260, 26, 6.5, 6.5], colour: gamboge with ochre 0.5, into: umber, load: 1, shade: 2, rough: 0.1, ink: 0.6}
      - {oval: [258, 24, 1.8, 1.5], colour: white, ink: 0}
      - {oval: [29, 196, 9, 13], brush: glaze, colour: ochre, load: 0.4, edge: 1, rough: 2.5}
      - {oval: [33, 217, 3, 3.6], brush: glaze, colour: ochre, load: 0.5, edge: 1}
      - {stroke: [206, 0, 400, 0], count: 4, at: [0, t(312 348)], width: 0.8, colour: stone, load: 0.8, reserve: 0}
      - {line: M 210 312 L 236 348 H 245 L 271 312 H 280 L 306 348 H 315 L 324 336 333 348 H 342 L 368 312 H 377 L 396 338, width: 2, colour: dusk, load: 1, rough: 0.3}
      - {line: M 210 348 L 236 312 H 245 L 271 348 H 280 L 306 312 H 315 L 341 348 H 350 L 376 312, width: 1, colour: scarlet, load: 0.7, rough: 0.3}
      - {line: M 492 14 L 493 300 Q 494 372 420 374, width: 5, brush: shadow}
      - along: M 486 9 R 487 120 487 270 476 340 440 366 414 352 428 334 446 352 410 371 320 368 250 373 216 368
        with:
          - {trace: 5.4, colour: ochre with cream 0.4, into: ochre with umber 0.3, load: 0.9, reserve: 1, ink: 0.5, rough: 0.3}
          - {every: 6, stroke: [-2.4, 1.6, 2.4, -1.6], width: 0.9, colour: umber, load: 0.8}
      - {line: M 216 368 L 206 362 M 216 368 L 204 367 M 216 368 L 206 372, brush: pen, colour: umber, width: 1.2}
      - {line: M 495 112 V 262, width: 17, brush: shadow}
      - {wash: M 487 92 R 497 110 499 180 497 252 487 272 477 252 475 180 477 110 Z, colour: white, rough: 1.2, ink: 0.35}
      - count: 4
        at: [487, t(112 232)]
        with:
          - {wash: M -11 2 Q 0 -1 10 -11 L 11.6 3 Q 0 13 -11.6 16 Z, colour: scarlet, into: madder, toward: 0, load: 0.95, rough: 1.1, ink: 0}
          - {wash: M -11.6 29 Q 0 26 11.6 16 L 10 29 Q 0 38 -8 40 Z, colour: cobalt with dusk 0.4, into: indigo, toward: 0, load: 1, rough: 1.1, ink: 0}
      - {line: M 495 108 Q 498 180 494 258, width: 7, belly: 0.6, colour: shadow, load: 0.45, reserve: 0, wet: 0.3}
      - {glow: [104, 346, 84, 40], colour: cerulean, load: 0.45, reserve: 0}
      - {wash: M 36 301 L 186 299 187 310 35 312 Z, brush: wood, load: 0.95, shade: 3}
      - at: [98, 310]
        turn: -9
        with:
          - {box: [-8, -3, 16, 10], round: 3, brush: dark, load: 1.1}
          - {oval: [0, 60, 37, 8], brush: dark, colour: umber}
          - {oval: [9, 67, 5.5, 6], colour: slate, into: sepia, load: 1.2}
          - {wash: M 0 4 Q 19 4 20 18 Q 21 44 37 56 L 38 61 Q 0 53 -38 61 L -37 56 Q -21 44 -20 18 Q -19 4 0 4 Z, colour: gamboge with ochre 0.6, into: sienna with olive 0.5, load: 0.85, fade: 1.4, toward: 0, shade: 7, grain: 0.7, rough: 0.2, ink: 0.6}
          - {oval: [9, 32, 8, 13], brush: drop, colour: viridian, load: 0.6}
          - {line: M -20 17 Q 0 13 20 17 M -20 22 Q 0 18 20 22 M -30 49 Q 0 42 30 49, brush: pen}
          - {line: M -7 39 L -6 28 -1 36 4 28 5 39, brush: pen, width: 1.3, rough: 0}
          - {along: M -12 10 Q -13 34 -23 50, with: [{use: gleam}]}
      - {line: M 52 336 Q 45 352 52 370 M 42 332 Q 33 352 42 376, width: 1.6, belly: 1, colour: dusk, load: 0.7}
      - at: [170, 376]
        with:
          - {line: M -1 -10 L -3 0 H -8 M 4 -10 V 0 H -1, brush: pen, width: 1.3}
          - {wash: M -23 -36 L -14 -37 Q -8 -44 -2 -36 Q 2 -28 10 -23 L 28 -7 24 -4 10 -10 Q -12 -6 -13 -29 L -22 -30 -15 -33 Z, brush: dark, load: 1.25, rough: 0.2}
          - {oval: [-4, -32, 3.6, 5], colour: slate, load: 0.6, ink: 0, wet: 0.3}
          - {oval: [-10, -35, 1.3, 1.3], colour: white, ink: 0, rough: 0}
          - {line: M -3 -22 Q 4 -13 16 -12, width: 1.4, belly: 1, brush: lift, reserve: 0.5}
    # The ewer from the font.
    vessel:
      - {use: vessel-shadow, at: [0, 73]}
      - {line: M 20 5 R 34 -2 44 10 38 30 27 42 31 48, width: 4, tip: 0.6, colour: ochre with sienna 0.4, into: umber, load: 1.1, reserve: 1, ink: 0.5, rough: 0.1}
      - {wash: M -33 -8 Q -22 -2 -12 0 Q 6 3 23 -2 Q 15 10 17 19 Q 31 28 29 42 Q 26 56 8 62 Q 8 68 20 72 Q 0 78 -20 72 Q -8 68 -8 62 Q -26 56 -29 42 Q -31 28 -17 19 Q -16 6 -33 -8 Z, colour: gamboge with ochre 0.3, into: sienna with olive 0.4, load: 0.9, fade: 1.2, toward: 5, shade: 6, rough: 0.1, ink: 0.65}
      - {line: M 12 25 Q 24 40 8 57 M 10 4 L 9 17 M -24 40 Q -21 52 -10 57, width: 5, belly: 1, colour: umber, load: 0.7, reserve: 0, wet: 0.15}
      - {line: M -28 35 Q 0 43 28 35 M -29 39 Q 0 47 29 39 M -8 62 Q 0 64 8 62, brush: pen}
      - {along: M -10 25 Q -21 35 -14 51, with: [{use: gleam}]}
      - {along: M -13 3 L -9 15, with: [{use: gleam}]}
      - along: M -17 18 Q 0 24 17 18
        with:
          - {trace: 5.6, colour: white, reserve: 1, ink: 0.5}
          - {on: t(0.04 0.96), count: 4, stroke: [-2.6, 1, 2.6, -1], width: 3.4, colour: scarlet, load: 1, reserve: 1}
          - {on: t(0.15 0.77), count: 3, stroke: [-2.6, 1, 2.6, -1], width: 3.2, colour: dusk, load: 1.1, reserve: 1}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {use: shoulders, stretch: [0.92, 1], colour: cream, into: shadow with cerulean 0.3, load: 0.4}
              - {wash: M -27 -44 L -17 -51 -7 -26 8 -52 22 -47 Q 20 -24 28 0 H -30 Q -24 -24 -27 -44 Z, colour: sienna with ochre 0.3, into: umber with sepia 0.5, load: 0.85, toward: 10, shade: 4, rough: 0.3}
              - {oval: [-7, t(-21 -8), 1.6, 1.6], count: 3, colour: gamboge, load: 1, ink: 0}
              - {along: M -34 -12 Q -44 6 -22 4 L 2 3, with: [{use: bare-arm}]}
              - {use: folk-hand, at: [3, 3], scale: 1.5}
              - {line: M -43 -16 L -28 -12, width: 8, colour: cream, load: 0.4, reserve: 1, ink: 0.8}
              - {along: M 28 -36 L 46 -20, colour: cream, into: shadow, load: 0.45, with: [{use: arm}]}
              - {wash: M -76 0 V -10 L -94 -32 -74 -16 Q -66 -23 -56 -15 V 0 Z, colour: gamboge with ochre 0.5, into: sienna, toward: 0, load: 1.1, rough: 0.1, ink: 0.6}
              - {line: M -56 -14 Q -44 -14 -56 -3 M -66 -19 V -25, width: 2.4, colour: umber, load: 1.2}
      - {seconds: 6, at: [1037.5, 363], turn: wave(4 15), draw: [{use: folk-gedge-head, stretch: [-0.44, 0.44]}]}
      # He said he would wave.
      - seconds: 1.8
        at: [1063, 377]
        turn: swing(-4 20)
        draw:
          - scale: 0.5
            with:
              - {along: M 0 0 L 3 -28, with: [{use: bare-arm}]}
              - {wash: M 2 -40 Q 12 -58 32 -56 Q 27 -44 32 -32 Q 16 -30 2 -40 Z, colour: scarlet, into: madder, load: 0.9, rough: 0.3}
              - {oval: [t(14 24 22 15), t(-45 -50 -38 -38), 1.7, 1.7], count: 4, colour: white, ink: 0, rough: 0}
              - {use: folk-fist, at: [3, -30], turn: -84, scale: 1.5}

  wilfred:
    # Out of an exercise book. The blot was an accident, and then it was a spider.
    stationery:
      - {use: sheet-shadow}
      - {wash: M 24 13 L 492 10 Q 504 10 504 22 L 506 374 Q 506 386 494 386 L 40 389 17 378 17 372 18 360 21 353 22 348 20 338 18 328 21 323 18 314 23 304 19 297 15 290 16 283 18 272 11 268 15 256 14 252 13 244 14 236 14 224 16 216 16 208 21 204 18 193 21 186 22 178 19 168 23 162 18 154 16 147 16 139 18 132 14 124 16 116 11 108 17 100 14 91 18 81 16 75 18 68 19 60 20 48 24 43 22 34 18 27 Z, colour: white, into: cream, load: 0.2, grain: 0.1, edge: 1, rough: 0.3, ink: 0}
      - {line: M 24 13 L 492 10 Q 504 10 504 22 L 506 374 Q 506 386 494 386 L 40 389 17 378 17 372 18 360 21 353 22 348 20 338 18 328 21 323 18 314 23 304 19 297 15 290 16 283 18 272 11 268 15 256 14 252 13 244 14 236 14 224 16 216 16 208 21 204 18 193 21 186 22 178 19 168 23 162 18 154 16 147 16 139 18 132 14 124 16 116 11 108 17 100 14 91 18 81 16 75 18 68 19 60 20 48 24 43 22 34 18 27 Z, brush: pen, colour: umber, into: slate, belly: 0, rough: 0.3}
      - {line: M 45 13 L 47 386, width: 1.2, colour: rose with scarlet 0.3, load: 0.8, reserve: 0}
      - {stroke: [26, 0, 503, -2], count: 4, at: [0, t(304 370)], width: 1, colour: cerulean, load: 0.85, reserve: 0}
      - {stroke: [26, 32, 503, 30], width: 1.2, colour: cerulean, load: 0.9, reserve: 0}
      - {count: 10, at: [0, t(58 280)], colour: cerulean, load: 0.8, reserve: 0, with: [{stroke: [26, 0, 50, 0], width: 1}, {stroke: [472, -2, 503, -2], width: 1, fade: 1}]}
      - {line: M 484 12 L 485 92 M 504 52 L 462 12 M 504 30 Q 496 28 496 12 M 485 34 Q 490 26 504 38 M 473 22 Q 484 24 485 12, brush: pen, colour: slate, into: slate}
      - at: [485, 106]
        with:
          - {wash: M 0 -13 R 5 -8 11 -7 9 0 11 7 4 9 -1 14 -5 8 -11 5 -8 -2 -9 -9 -3 -9 Z, colour: indigo, into: dusk, load: 1.5, fade: 0.7, edge: 1, ink: 0, rough: 1}
          - {line: M -8 -5 L -15 -13 -18 -6 M -8 0 L -16 -2 -18 6 M -8 4 L -15 8 -15 16 M -5 8 L -9 15 -7 22 M 8 -5 L 14 -14 18 -8 M 8 0 L 16 -2 18 6 M 8 4 L 15 9 15 16 M 5 8 L 9 15 7 22, brush: pen, colour: indigo, into: indigo, width: 1.1}
          - {oval: [t(-3.4 3.4), 3, 2.4, 2.6], count: 2, colour: white, ink: 0, rough: 0}
          - {oval: [t(-4 2.8), 3.6, 1, 1], count: 2, brush: dark, rough: 0}
      - {oval: [0, 0, 0.7..2, 0.7..2], count: 6, at: [474..498, 134..176], colour: indigo, load: 1.1, ink: 0}
      - {foliage: [104, 320, 46, 21], dab: 10, colour: sap with lime 0.4, into: viridian, load: 0.55, reserve: 0, dry: 0.3}
      - {wash: M 96 338 H 112 L 116 371 H 91 Z, brush: glaze, colour: sienna, load: 0.5, dry: 0.3}
      - {line: M 64 334 Q 50 322 64 315 Q 64 300 82 304 Q 94 294 108 302 Q 126 295 134 306 Q 154 306 149 321 Q 156 338 134 337 Q 120 345 108 337 Q 92 345 82 337 Q 70 342 64 334 M 96 340 Q 97 360 89 371 M 112 340 Q 111 360 118 371 M 128 339 V 360 M 142 337 V 360 M 124 360 H 146 M 60 371 l 4 -6 2 6 5 -7 2 7 M 128 372 l 4 -5 2 5 5 -6 2 6, brush: pen, colour: slate, into: sepia, width: 1.2, rough: 0.6}
      - along: M 150 368 R 164 356 180 367 198 355 214 364 226 348
        with:
          - {trace: 8, colour: rose, into: rose with sienna 0.4, load: 0.8, dry: 0.15, reserve: 0.8, ink: 0.8}
          - {every: 8, on: 0.06, stroke: [-3.4, 0, 3.4, 0], width: 0.7, colour: madder, load: 0.7}
      - {wash: M 220 344 Q 220 335 228 337 L 232 343 238 346 Z, colour: dusk, load: 1.1, rough: 0.2}
      - {oval: [227, 348, 1, 1], brush: dark}
      # Noughts and crosses, with only the noughts.
      - {line: M 282 312 L 280 362 M 299 311 L 300 361 M 265 328 L 316 327 M 264 345 L 317 346, brush: pen, colour: slate, width: 1.1, rough: 0.5}
      - {line: M 1 -5 C -7 -6 -7 6 0 5 C 7 5 6 -6 -1 -5, count: 2, at: [t(290 272), t(336 319)], brush: pen, colour: indigo, width: 1.3}
      - {wash: M 380 348 L 424 322 462 350 450 378 396 376 Z, colour: lime with viridian 0.5, into: lime, load: 0.7, fade: 0.4, toward: 30, reserve: 0, wet: 0.45}
      - {wash: M 356 352 Q 372 322 398 304 L 404 316 424 320 Q 412 332 408 350 L 386 348 Z, colour: lime with viridian 0.5, into: viridian, load: 0.95, reserve: 0.3, edge: 1, rough: 0.5, ink: 0.5}
      - {wash: M 424 320 Q 412 332 408 350 L 386 348 356 352 360 356 386 353 412 355 Q 416 336 426 325 Z, brush: glaze, colour: pine, load: 0.7}
      - {along: M 368 343 Q 380 324 396 313, with: [{use: gleam}]}
      - {use: marble, at: [464, 350], scale: 1.15}
    vessel:
      - {use: vessel-shadow, at: [0, 68], stretch: [1.1, 1]}
      - {wash: M -22 0 H 22 V 10 Q 28 14 28 22 V 62 Q 28 71 0 71 Q -28 71 -28 62 V 22 Q -28 14 -22 10 Z, colour: cerulean with viridian 0.3, load: 0.25, reserve: 0.85, edge: 1, rough: 0.2, ink: 0.75}
      - {stroke: [t(-9 9), 2, t(17 -17) + -3..3, 60..66], count: 5, width: 1.8, bend: -0.08..0.08, colour: sap, into: olive, load: 0.9}
      - {wash: M -26 28 Q 0 33 26 28 V 62 Q 24 68 0 68 Q -24 68 -26 62 Z, brush: glaze, colour: cerulean, into: viridian, load: 0.45, fade: 1.5, toward: 10, rough: 0.2}
      - {line: M -26 28 Q 0 23 26 28 M -22 1 Q 0 6 22 1 M -23 5 Q 0 10 23 5 M -24 64 Q 0 71 24 64, width: 1.3, colour: viridian with slate 0.4, load: 0.9, rough: 0.1}
      - {use: marble, at: [11, 59], scale: 0.44}
      - {along: M -21 19 L -21 60, with: [{use: gleam}]}
      - {line: M -23 9 Q 0 15 23 9 M -23 11 Q 0 17 23 11 M -23 10 R -33 28 -22 46 4 49 28 38 32 22 23 10 M 23 10 L 34 7 M 23 10 L 36 15, width: 1.6, colour: ochre with sienna 0.5, into: umber, load: 1, reserve: 1, rough: 0.2}
    calling:
      # On his toes, and then not.
      - seconds: 4.5
        at: [1040, phase(382 382 381.5 384 384 382)]
        turn: swing(-3 3)
        draw:
          - stretch: [-0.46, 0.46]
            with:
              - {wash: M -24 8 Q -20 -6 0 -6 Q 20 -6 24 8 Z, colour: sap with ochre 0.3, into: olive with pine 0.5, load: 0.8, rough: 0.2}
              - at: [0, -3]
                with:
                  - {use: folk-child-face}
                  - {wash: M 20 -38 L 23 -28 14 -33 10 -29 5 -33 -2 -29 -6 -31 -9 -22 -14 -8 -23 -12 -21 -36 Z, colour: amber with sienna 0.6, into: brick, load: 1, rough: 0.2, ink: 0.45}
                  - {oval: [-14, -18, 5, 6], colour: rose with ochre 0.6, into: rose with sienna 0.35, load: 0.56, rough: 0.15, ink: 0.3}
                  - {line: M 8 -7 Q 11 -8 14 -7, brush: pen, rough: 0.1, colour: madder, width: 1.6}
                  - {wash: M -22 -28 Q -24 -52 -2 -52 Q 14 -52 18 -42 L 31 -37 Q 22 -33 12 -36 Z, colour: dusk, into: indigo, load: 1.1, rough: 0.2, ink: 0.45}
                  - {line: M -20 -38 Q -2 -46 14 -45, width: 2.4, colour: gamboge, load: 0.8, reserve: 0.9, rough: 0}
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {oval: [4, 8, 32, 4], brush: shadow, load: 0.5}
              - {line: M -22 -4 Q -38 3 -8 2 M 22 -4 Q 38 3 8 2, width: 12, tip: 0.85, colour: sap with ochre 0.3, into: olive with pine 0.4, load: 0.85, reserve: 1, ink: 0.6}
              - {use: fingers, count: 2, at: [t(-6 6), 3]}
              - {glow: [-42, 6, 16, 10], colour: lime with viridian 0.5, load: 0.8, reserve: 0.3}
              - {wash: M -54 0 L -53 -12 -43 -17 -38 -7 -41 1 Z, colour: lime with viridian 0.6, into: viridian with pine 0.4, load: 1.3, rough: 0, ink: 0.6}
              - {line: M -50 -9 L -44 -13, width: 2.4, brush: lift}

  schoolchildren:
    # Sugar paper and wax crayon. The beetle is drawn to the scale of his importance.
    stationery:
      - {use: sheet-shadow}
      - {wash: M 12 14 L 180 10 184 13 380 9 506 13 503 150 507 154 504 386 330 389 326 385 120 389 14 385 16 220 11 216 Z, colour: rose with cream 0.35, into: rose with amber 0.2, load: 0.55, mingle: 0.6, grain: 0.7, rough: 1, ink: 0.45}
      - {wash: M 46 39 L 250 36 254 39 473 37 476 170 473 174 475 294 260 297 256 294 44 296 46 160 43 156 Z, at: [2, 2], brush: shadow, load: 0.35}
      - {wash: M 46 39 L 250 36 254 39 473 37 476 170 473 174 475 294 260 297 256 294 44 296 46 160 43 156 Z, colour: white, into: cream, load: 0.2, grain: 0.1, rough: 0.5, ink: 0.3}
      - dry: 0.55
        edge: 0
        load: 1.3
        reserve: 0.7
        rough: 0.7
        ink: 0
        with:
          - {line: M 70 26 L 110 18 96 29 160 18 140 29 220 18 200 28 280 17 262 28 340 17 322 28 400 18 384 28 440 20, width: 6, colour: cerulean with cobalt 0.4}
          - {oval: [483, 31, 15, 14], colour: gamboge, reserve: 1, dry: 0.15}
          - {line: M 463 26 L 450 28 M 467 40 L 463 43 M 480 50 L 479 64 M 493 48 L 500 60 M 468 17 L 460 13, width: 3.4, colour: amber}
          - {line: M 476 34 Q 483 42 491 33 M 479 26 V 28 M 487 26 V 28, width: 1.8, colour: brick, dry: 0.1}
          - {line: M 22 380 L 32 373 37 380 46 372 54 382 64 371 71 380 80 369 84 382 94 372 102 384 112 371 117 382 125 371 134 384 142 371 151 380 156 373 165 382 176 370 182 381 190 370 199 380 204 373 214 382 221 372 229 380 238 370 248 383 254 370 260 380 272 370 278 384 285 371 294 380 304 371 312 381 319 371 328 382 335 371 343 382 351 373 359 380 367 370 373 380 383 373 392 383 400 370 404 383 416 371 424 382 429 369 440 382 444 370 452 380 464 370 471 384 476 369 487 380 493 373, width: 4, colour: sap with pine 0.2}
          - {line: M 190 306 Q 140 316 79 343, width: 3, colour: scarlet}
          - {line: M 190 306 Q 168 330 147 346, width: 3, colour: dusk}
          - {line: M 190 306 Q 206 330 229 345, width: 3, colour: gamboge, reserve: 1}
          - {line: M 190 306 Q 240 312 286 342, width: 3, colour: viridian}
          - {line: M 188 378 L 190 305, width: 6, colour: sienna}
          - {foliage: [190, 305, 12, 7], dab: 5, colour: sap, dry: 0.1, reserve: 1}
          - {use: crayon-child, at: [64, 376], colour: dusk}
          - {use: crayon-child, at: [132, 377], scale: 0.94, turn: 4, colour: gamboge}
          - {use: crayon-child, at: [243, 376], stretch: [-0.95, 0.95], colour: scarlet}
          - {use: crayon-child, at: [301, 375], stretch: [-1, 1], turn: 7, colour: viridian}
          - {line: M 392 354 L 380 366 384 376 M 414 358 L 410 370 416 378 M 440 356 L 450 366 446 376 M 394 326 L 384 312 391 305 M 416 320 L 416 308 424 303 M 440 324 L 452 312 461 314 M 366 330 Q 362 310 350 312 M 360 334 Q 348 322 340 328, width: 3, colour: sepia}
          - {oval: [420, 340, 43, 23], colour: viridian with pine 0.3, into: dusk, dry: 0.45, rough: 2}
          - {line: M 380 338 R 396 320 436 318 463 338 440 361 398 360 378 342 M 382 341 L 462 339, width: 2.6, colour: indigo}
          - {oval: [t(398 446), odd(330 350), 4.4, 4], count: 5, colour: gamboge, reserve: 1, dry: 0.1}
          - {oval: [369, 343, 14, 13], colour: indigo, dry: 0.2}
          - {line: M 362 347 Q 368 354 375 348 M 364 339 V 340 M 372 338 V 339, width: 2.6, colour: white, reserve: 1, dry: 0}
          - {line: M -5 -5 L 5 5 M 5 -5 L -5 5, count: 4, at: [490 + -2..2, t(130 260)], turn: -16..16, width: 2.6, colour: scarlet or plum}
          - count: 3
            at: [29, t(80 240)]
            with:
              - {line: M 0 6 L 1 34 M 1 26 L 8 19 M 1 28 L -6 22, width: 2.4, colour: sap with pine 0.3}
              - {oval: [0, -6, 4, 4.4], count: 5, turn: t(0 288), colour: white, reserve: 1, dry: 0.1}
              - {oval: [0, 0, 3.6, 3.6], colour: amber, reserve: 1}
    # Somebody is going home in one boot.
    vessel:
      - {use: vessel-shadow, at: [12, 70], stretch: [1.25, 1]}
      - {wash: M -22 0 Q 0 5 22 0 Q 18 22 20 38 Q 28 46 42 47 Q 56 50 54 65 H -21 Q -25 54 -20 42 Q -19 20 -22 0 Z, colour: scarlet with amber 0.2, into: madder, load: 0.85, toward: 30, shade: 6, rough: 0.3, ink: 0.6}
      - {wash: M -23 -1 Q 0 4 23 -1 L 22 7 Q 0 12 -22 7 Z, colour: gamboge, into: amber, load: 0.9, toward: 0, rough: 0.2, ink: 0.5}
      - {wash: M -22 63 Q 16 66 55 62 L 54 69 Q 30 73 6 69 L 0 68 V 72 H -21 Z, brush: dark, colour: sepia, load: 1.1, rough: 0.2}
      - {line: M 20 38 Q 12 40 8 45 M 19 32 Q 13 33 10 36 M 36 47 Q 30 54 32 63, brush: pen, colour: madder}
      - {along: M -13 14 L -12 44, with: [{use: gleam}]}
      - {along: M 38 51 Q 46 51 49 56, with: [{use: gleam}]}
      - {foliage: [-2, 61, 19, 4], dab: 4, colour: umber, load: 0.7, reserve: 0.4}
      - at: [5, 26]
        turn: 24
        with:
          - {line: M -6 -4 L 6 4 M 6 -4 L -6 4 M -6.6 0 H 6.6 M -3 -10 L 0 -6 3 -10, brush: pen, load: 1.3}
          - {oval: [0, 0, 4, 5.6], colour: viridian, into: indigo, load: 1.4, rough: 0}
          - {oval: [0, -5.6, 2.2, 2], brush: dark, rough: 0}
          - {oval: [-1.4, -1.6, 0.8, 1.6], colour: white, ink: 0, rough: 0}
    calling:
      - seconds: 3
        at: [1040, 384]
        turn: swing(-5 5)
        draw:
          - stretch: [-0.44, 0.44]
            with:
              - {use: folk-child-face, at: [0, -1]}
              - {wash: M 24 -27 Q 16 -31 14 -37 Q 6 -30 -5 -29 Q -6 -16 -11 -7 Q -18 -4 -22 -9 Q -30 -8 -34 -16 Q -24 -20 -23 -34 Q -16 -54 6 -50 Q 24 -46 24 -27 Z, colour: ochre, into: sienna with umber 0.3, toward: 110, load: 0.9, ink: 0.45, rough: 0.6}
              - {wash: M -6 -48 Q -24 -70 -30 -54 Q -30 -40 -6 -48 Q 18 -50 12 -65 Q -2 -72 -6 -48 Z, colour: scarlet, into: madder, load: 0.9, rough: 0.2, ink: 0.45}
              - {oval: [11, -8, 2.2, 2.4], colour: madder, load: 1, ink: 0, rough: 0}
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {wash: M -24 -5 Q 0 -10 24 -5 L 22 7 H -22 Z, colour: stone, into: stone with shadow 0.4, load: 0.3, grain: 0.7, rough: 0.5, ink: 0}
              - {line: M -24 -5 Q 0 -10 24 -5, brush: pen, width: 1.4, load: 0.6}
              - {use: fingers, count: 2, at: [t(-21 21), -3]}
              # The bean that is beating yours.
              - {oval: [-42, 1, 16, 3], brush: shadow}
              - {box: [-57, -24, 20, 24], round: 4, colour: cerulean, load: 0.5, rough: 0.1, ink: 0.9}
              - {oval: [-47, -8, 4.4, 3], colour: madder, load: 1, ink: 0}
              - {line: M -47 -9 R -49 -28 -44 -44 -49 -60 -44 -68 -41 -63, width: 2.4, tip: 0.6, colour: sap with pine 0.5, load: 1.1, reserve: 1}
              - {leaf: [-46, t(-34 -56), odd(-64 -30), t(-42 -64)], count: 3, width: 11, colour: sap, into: pine, load: 1, ink: 0.4}

  mr-dunnock:
    # The staff map of the wood. Major is holding the right flank.
    stationery:
      - {use: sheet-shadow}
      - {use: sheet, colour: lime with olive 0.4, into: sap, load: 0.5, mingle: 0.8}
      - {line: M 16 70 Q 50 30 130 16 M 16 110 Q 60 40 190 16 M 400 15 Q 480 30 504 110 M 450 15 Q 490 24 504 60 M 16 260 R 70 310 170 318 230 386 M 16 290 R 70 332 150 338 190 386 M 16 322 R 70 354 130 358 150 386, width: 1.2, colour: sienna, load: 0.7, reserve: 0}
      - {line: M 300 296 R 290 320 256 338 262 362 240 385, width: 7, tip: 1.5, colour: cerulean, into: cobalt, load: 0.9, reserve: 0.9}
      - {box: [46, 36, 428, 262], round: 5, colour: cream, into: cream with lime 0.3, load: 0.24, grain: 0.15, rough: 0.8, ink: 0.5}
      - {line: M 178 14 V 36 M 342 14 V 36 M 178 298 V 386 M 342 298 V 386 M 15 200 H 46 M 474 200 H 505, width: 3, brush: lift}
      - {count: 7, at: [t(40 96 128 168 206 30 30), t(372 330 376 326 366 170 240)], with: [{line: M 0 0 V -10, width: 2.4, colour: sepia}, {foliage: [0, -16, 12, 10], dab: 4, colour: sap with pine 0.4, into: pine, load: 0.9}]}
      - {line: M 60 378 Q 90 340 150 350 M 139 341 L 152 350 138 357, width: 4, colour: scarlet, load: 1.1, reserve: 0.9}
      - {line: M 312 376 Q 290 330 196 334 M 208 325 L 194 334 208 342, width: 4, colour: dusk, load: 1.2, reserve: 0.9}
      - {line: M 60 336 V 304 M 320 346 V 312, brush: pen, width: 1.8}
      - {wash: M 60 304 L 80 310 60 317 Z, colour: scarlet, load: 1}
      - {wash: M 320 312 L 340 318 320 325 Z, colour: dusk, load: 1}
      - at: [491, 250]
        with:
          - {leaf: [0, 0, 0, -190], width: 21, bend: 0.04, colour: amber with ochre 0.5, into: sienna, load: 0.9, reserve: 1, ink: 0.5}
          - {line: M -6 -4 L 0 1 6 -4, count: 10, at: [1, t(-30 -160)], width: 2.6, colour: sepia, load: 0.9}
          - {line: M -1 24 Q 3 -90 0 -180, width: 1.4, colour: cream, reserve: 1}
      - at: [424, 376]
        with:
          - {oval: [4, 1, 72, 6], brush: shadow, load: 0.9}
          - {line: M 52 -14 Q 72 -16 72 -40, width: 8, tip: 0.3, colour: sienna with umber 0.5, load: 1, reserve: 1}
          - {wash: M -66 0 Q -70 -9 -56 -10 L -36 -12 Q -30 -44 4 -42 Q 52 -48 60 -18 Q 62 0 46 1 Z, colour: white, into: cream, load: 0.5, shade: 6, rough: 0.8, ink: 0.7}
          - {wash: M 0 -41 R 24 -43 44 -35 36 -22 14 -22 Z, colour: sienna, into: umber, load: 0.9, ink: 0}
          - {line: M 44 -20 Q 24 -20 26 -6 Q 12 -6 14 0, brush: pen, width: 1.2}
          - {wash: M -20 -40 Q -22 -62 -42 -60 Q -54 -58 -57 -47 L -74 -42 Q -77 -28 -60 -26 Q -30 -18 -20 -40 Z, colour: sienna with ochre 0.3, into: umber, load: 0.8, toward: 0, ink: 0.6, rough: 0.3}
          - {wash: M -56 -48 L -73 -42 Q -76 -29 -60 -27 L -48 -27 Q -48 -40 -56 -48 Z, colour: cream, load: 0.4, ink: 0}
          - {petal: [-33, -57, -26, -18], width: 17, colour: umber, into: sepia, load: 1.1, reserve: 1}
          - {oval: [t(-74 -48), t(-40 -47), t(4 2), t(3.4 2.2)], count: 2, brush: dark, rough: 0}
          - {line: M -68 -31 Q -58 -29 -52 -34, brush: pen, width: 1.2}
    # His water bottle, under light cover.
    vessel:
      - {use: vessel-shadow, at: [0, 72]}
      - {line: M -26 24 R -42 34 -44 58 -34 72 M 26 24 R 44 40 42 64 56 72, width: 4, colour: sienna, into: umber, load: 1, reserve: 1}
      - {wash: M -16 -1 Q 0 3 16 -1 L 13 16 H -13 Z, brush: metal, rough: 0.2}
      - {wash: M -13 11 H 13 Q 34 20 34 43 Q 33 66 16 72 H -16 Q -33 66 -34 43 Q -34 20 -13 11 Z, colour: olive with ochre 0.4, into: pine with umber 0.4, load: 0.85, toward: 20, shade: 8, grain: 0.8, rough: 0.4, ink: 0.6}
      - {line: M -33 36 Q 0 46 33 36 M 0 43 V 71, width: 7, colour: sienna, into: umber, load: 1, reserve: 1, ink: 0.4}
      - {line: M -5 35 H 5 V 47 H -5 Z, width: 2.2, colour: gamboge, load: 1, reserve: 1, rough: 0}
      - {leaf: [-17, 42, t(-38 -24 -10), t(22 14 19)], count: 3, width: 9, teeth: 0.5, colour: lime, into: sap, load: 1, reserve: 1, ink: 0.5}
    calling:
      # He believes that he cannot be seen.
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: shoulders, stretch: [0.74, 1.25], colour: olive with umber 0.5, into: pine, load: 0.85}
              - {line: M 18 -58 L -20 -4, width: 5, colour: sienna, load: 1, reserve: 1}
              - {wash: M 48 0 Q 42 -30 60 -31 Q 78 -30 74 0 Z, colour: sienna, into: umber, ink: 0.5}
              - {oval: [58, -5, 9, 8], colour: cream, load: 0.4}
              - {petal: [t(49 71), -27, t(42 80), -2], count: 2, width: 10, colour: sepia, load: 0.9, reserve: 1}
              - {oval: [t(54 57 65), t(-19 -8 -19), t(1.6 3.4 1.6), 2], count: 3, brush: dark, rough: 0}
      - seconds: 8
        at: [1039, 354]
        turn: phase(0 0 -8 -8 4 0)
        draw:
          - stretch: [-0.43, 0.43]
            with:
              - {use: long-face}
              - {line: M -15 -38 Q -20 -28 -13 -18 M -2 -38 L 7 -37, width: 5, colour: stone, load: 0.7, reserve: 1}
              - {wash: M 17 -18 Q 2 -19 -7 -6 Q 8 -7 17 -12 Q 24 -8 31 -10 Q 26 -18 17 -18 Z, colour: white, into: stone, ink: 0.9, rough: 0.2}
      - {seconds: 4, at: [1026, 387], turn: swing(-5 5), draw: [{along: M 0 0 Q -6 -20 -3 -42, with: [{trace: 1.6, colour: umber, load: 1.1}, {on: t(0.35 1), count: 7, turn: odd(-50 50), leaf: [0, 0, 0, -11], width: 6, colour: sap, into: pine, load: 1, reserve: 1}]}, {use: fingers, scale: 0.55, at: [-1, -4]}]}

  mrs-tapp:
    # A honey label. The bees are leaving, and she is going after them with the slippers.
    stationery:
      - {use: sheet-shadow}
      - {use: sheet, colour: cream, into: gamboge, load: 0.2, fade: 0.6}
      - {use: cell, count: 20, at: [t(30 490), 28]}
      - {use: cell, count: 12, at: [odd(41 29), t(49 280)]}
      - {use: cell, count: 6, at: [odd(479 491), t(49 154)]}
      - {wash: M 482 164 Q 490 174 489 196 Q 483 210 492 212 Q 501 210 495 196 Q 494 174 501 162 Z, colour: amber, into: gamboge, load: 0.9, edge: 1, ink: 0.2}
      - {wash: M 18 372 R 90 358 200 370 330 362 502 368 L 502 383 H 18 Z, colour: lime, into: sap, load: 0.6, reserve: 0, wet: 0.3}
      - at: [92, 368]
        with:
          - {line: M -34 0 L -37 13 M 34 0 L 37 13 M -48 0 H 48, width: 6, brush: wood, reserve: 1}
          - {wash: M -41 -3 Q -44 -62 0 -68 Q 44 -62 41 -3 Z, colour: gamboge with ochre 0.5, into: sienna, load: 0.85, toward: 10, shade: 9, ink: 0.6}
          - {line: M -22 -59 Q 0 -54 22 -59 M -32 -48 Q 0 -41 32 -48 M -38 -36 Q 0 -29 38 -36 M -40 -24 Q 0 -17 40 -24 M -41 -13 Q 0 -6 41 -13, width: 1.8, colour: sienna with umber 0.4, load: 0.9, reserve: 0, dry: 0.2}
          - {wash: M -3 -3 Q -3 -17 6 -17 Q 15 -17 15 -3 Z, brush: dark}
      - along: M 112 356 R 170 348 214 316 196 306 192 328 260 336 330 312 420 310 482 286 490 240
        with:
          - {every: 9, stroke: [0, 0, 0, -3], width: 1.2, colour: umber, load: 0.8}
          - {on: t(0.08 1), count: 8, turn: -90, with: [{use: bee, stretch: [-1.5, 1.5]}]}
      - {line: M 250 376 R 290 366 320 378 350 370 380 372, width: 1.8, colour: scarlet, load: 1}
      - {oval: [246, 368, 14, 13], colour: scarlet, into: madder, load: 0.9, shade: 4}
      - {line: M 235 364 Q 246 358 257 370 M 235 371 Q 244 365 252 378 M 241 357 Q 252 356 259 364, brush: pen, colour: rose, into: rose, reserve: 0.8, width: 1.2}
      # Mr Tapp's slippers.
      - count: 2
        at: [t(440 418), t(358 378)]
        with:
          - {oval: [6, 1, 42, 4], brush: shadow}
          - {wash: M -40 -3 Q -40 -20 -8 -24 Q -2 -10 14 -12 L 34 -17 Q 39 -8 35 0 H -34 Z, colour: madder, into: plum, load: 0.9, shade: 3, ink: 0.6}
          - {line: M -30 -15 V -2 M -18 -20 V -2 M -4 -14 V -2 M 12 -10 V -2 M 26 -13 V -2 M -37 -8 L 34 -6, width: 1.4, colour: gamboge, load: 0.8}
          - {line: M -39 0 H 35, width: 3, colour: sepia, load: 1}
    # The one jug: his side and hers.
    vessel:
      - {use: vessel-shadow, at: [0, 70]}
      - {line: M 20 8 R 40 8 45 28 29 48, width: 6, colour: indigo, load: 1.1, reserve: 1, ink: 0.5}
      - {wash: M -31 -4 Q -10 4 22 -1 L 20 12 Q 36 30 31 52 Q 28 66 20 70 Q 0 74 -20 70 Q -34 56 -31 38 Q -29 22 -20 12 Z, colour: cream, into: gamboge, load: 0.8, rough: 0.2, ink: 0.7}
      - {wash: M 0 1 L 22 -1 20 12 Q 36 30 31 52 Q 28 66 20 70 L 0 72 Q 5 36 0 1 Z, colour: dusk, into: indigo, load: 1.1, toward: 0, rough: 0.2}
      - {count: 9, at: [-14, 40], turn: t(0 320), petal: [0, 0, 0, -12], width: 5, colour: amber, into: scarlet, load: 0.8, ink: 0}
      - {wash: M 20 30 C 6 32 6 50 21 50 C 13 46 13 35 20 30 Z, colour: cream, load: 0.6, ink: 0, rough: 0}
      - {use: bee, at: [-42, 18], turn: -20}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {use: shoulders, stretch: [1, 0.82], colour: plum with dusk 0.5, into: indigo, load: 0.7}
              - {wash: M -26 -40 Q 0 -52 24 -40 L 32 -22 -2 -8 -34 -22 Z, colour: white, into: cobalt, load: 0.5, ink: 0.6}
              - {wash: M -18 -6 H 12 L 14 28 -14 32 Z, colour: scarlet, into: madder, load: 0.9}
              - {line: M -32 -16 L 16 -2 M 28 -18 L -20 -2, brush: pen, width: 2}
              - {use: fingers, count: 2, at: [t(-22 18), -6]}
      - seconds: 6
        at: [1038, 366]
        turn: swing(-4 6)
        draw:
          - stretch: [-0.43, 0.43]
            with:
              - {use: round-face}
              - {use: smile}
              - {wash: M 10 -42 Q -6 -36 -12 -16 Q -32 -12 -24 -40 Z, colour: stone, load: 0.7}
              - {wash: M -34 -40 H 36 L 26 4 H -26 Z, colour: white, reserve: 0.25, ink: 0.4}
              - {wash: M -42 -38 L -20 -48 Q -16 -68 2 -67 Q 18 -66 20 -49 L 42 -42 Q 0 -34 -42 -38 Z, colour: gamboge, into: sienna, load: 0.8, ink: 0.6}
              - {line: M -19 -50 Q 0 -46 19 -51, width: 4, colour: plum, load: 1}
      - {seconds: 5, at: [1038, 330], turn: swing(-30 30), draw: [{use: bee, count: 4, at: [t(-22 22), odd(-6 3)], scale: 0.4}]}

  constable-budd:
    # The notebook, open at the identity parade. It was number three.
    stationery:
      - {use: sheet-shadow}
      - {box: [12, 11, 496, 378], round: 14, colour: dusk with indigo 0.5, into: indigo, load: 1.1, mingle: 0.7, grain: 0.7, rough: 0.6}
      - {box: [33, 30, 458, 348], round: 6, colour: stone, load: 0.5, rough: 0.4}
      - {box: [30, 26, 457, 348], round: 6, colour: white, into: cerulean, load: 0.12, grain: 0.1, rough: 0.4}
      - {count: 15, at: [t(56 462), 0], with: [{oval: [0, 35, 2.6, 2.6], brush: dark}, {line: M 0 35 C -7 22 -3 6 4 14, width: 2.6, colour: stone, load: 0.6, reserve: 1, ink: 0.5}]}
      - {stroke: [478, 12, 479, 388], width: 8, colour: sepia, load: 1.2, reserve: 1}
      - {stroke: [44, 0, 330, 0], count: 5, at: [0, t(302 358)], width: 1, colour: dusk, load: 0.6, reserve: 0}
      - count: 6
        at: [t(70 304), 368]
        with:
          - {stem: t(44 36 58 40 48 30), curl: -30..30, with: [{trace: 2, colour: pine, load: 1}, {on: t(0.45 0.7), count: 2, turn: odd(-60 60), leaf: [0, 0, 0, -15], width: 8, colour: sap, into: pine, load: 0.9}, {on: 1, count: 5, turn: t(-80 80), petal: [0, 0, 0, -14], width: 5.4, colour: gamboge, into: rose with madder 0.4, load: 1, ink: 0.4}]}
          - {wash: M -11 -16 H 11 L 8 2 H -8 Z, brush: clay, load: 0.8, rough: 0.2}
          - {box: [-4, -12, 8, 9], colour: white, rough: 0}
      - {line: M 170 296 C 134 292 134 374 164 373 C 196 372 194 300 158 300, width: 2.2, colour: scarlet, load: 1, reserve: 0}
      - {along: M 436 336 R 456 322 450 304 420 308 384 306 360 318, with: [{every: 6, oval: [0, 0, 2, 3.2], colour: stone, load: 0.5, ink: 0.9, rough: 0}]}
      - at: [396, 350]
        turn: -18
        with:
          - {box: [-38, 2, 80, 14], round: 6, brush: shadow}
          - {wash: M -46 -5 L -28 -9 H 32 Q 42 -8 42 0 Q 42 8 32 9 H -28 L -46 5 Z, brush: metal, toward: 90, load: 0.8, rough: 0.1, ink: 0.9}
          - {box: [-20, -8, 11, 7], brush: dark, rough: 0}
          - {along: M -4 -4 H 32, with: [{use: gleam}]}
    # The blue lamp, which is not otherwise called on.
    vessel:
      - {use: vessel-shadow, at: [0, 74]}
      - {wash: M -16 54 H 16 L 6 63 20 71 V 74 H -20 V 71 L -6 63 Z, brush: dark, load: 1.1, rough: 0.2}
      - {wash: M -32 2 H 32 L 20 56 H -20 Z, colour: cobalt, into: dusk with indigo 0.4, load: 1.1, toward: 20, rough: 0.2}
      - {glow: [-3, 28, 17, 20], colour: cerulean, load: 0.6, reserve: 0.7}
      - {line: M -33 2 H 33 M -32 2 L -20 56 H 20 L 32 2 M 21 2 L 13 56, width: 3.4, colour: indigo, load: 1.5, reserve: 1, rough: 0.1}
      - {wash: M -27 21 H 27 L 24 35 H -24 Z, colour: white, rough: 0.1}
      - {line: M -20 32 V 24 C -14 24 -14 29 -20 29 M -10 24 C -14 24 -14 32 -10 32 C -6 32 -6 24 -10 24 M -4 24 V 32 H 0 M 3 24 V 32 M 12 25 C 5 21 5 35 12 31 M 20 24 H 15 V 32 H 20 M 15 28 H 19, width: 1.4, colour: indigo, load: 1.5, rough: 0}
      - {along: M -24 7 L -22 18, with: [{use: gleam}]}
    calling:
      - seconds: 4
        at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {use: shoulders, stretch: [1.1, 1.1], colour: dusk, into: indigo, load: 1.1}
              - {oval: [-6, t(-44 -6), 2.4, 2.4], count: 4, colour: white, ink: 0, rough: 0}
              - {wash: M -54 -34 L -32 -32 -30 -4 -52 -6 Z, colour: white, ink: 0.9, rough: 0.1}
              - {along: M 38 -20 Q 40 4 -10 -10, colour: dusk, into: indigo, load: 1.2, with: [{use: arm}]}
              - {line: M -16 -6 L -36 -24, width: 2.4, colour: gamboge, load: 1.2, reserve: 1}
              - {use: fingers, count: 2, at: [t(-48 -20), t(-6 -11)]}
      - seconds: 7
        at: [1038, 358]
        turn: phase(0 0 -9 -9 0)
        draw:
          - stretch: [-0.43, 0.43]
            with:
              - {use: round-face}
              - {line: M 0 -10 Q 11 -19 23 -11, width: 7, belly: 0.7, colour: sienna, load: 1.1, reserve: 1}
              - {wash: M -27 -30 L -21 -42 Q -22 -78 0 -80 Q 21 -78 21 -44 L 31 -35 Q 0 -40 -27 -30 Z, colour: dusk, into: indigo, load: 1.3, rough: 0.2}
              - {oval: [0, -82, 4, 4], colour: stone}
              - {use: star, at: [8, -56], scale: 0.45}

  the-cooper:
    # An offcut of staves. The water rats have a door, and a curtain.
    stationery:
      - {use: sheet-shadow}
      - {use: sheet, colour: cream, into: ochre, load: 0.35}
      - {use: plank, count: 5, at: [0, t(51 349)]}
      - {line: M 14 88 H 54 M 14 163 H 54 M 14 237 H 54 M 466 88 H 505 M 466 163 H 505 M 466 237 H 505 M 14 312 H 505, width: 1.6, colour: umber, load: 0.7, reserve: 0}
      - {wash: M 14 14 H 505 V 30 Q 260 22 14 32 Z, brush: glaze, colour: ochre, into: sienna, wet: 0.4, load: 0.5}
      - {wash: M 16 350 R 80 342 160 350 260 341 380 349 504 340 L 505 386 H 16 Z, colour: cerulean with viridian 0.5, into: dusk, load: 0.7, toward: 90, reserve: 0.8, ink: 0, dry: 0.1}
      - count: 2
        at: [t(0 520), 0]
        stretch: [t(1 -1), 1]
        with:
          - {wash: M 28 10 H 48 Q 30 200 48 390 H 28 Q 10 200 28 10 Z, brush: metal, colour: slate, into: indigo with sepia 0.4, load: 0.85, mingle: 0.6}
          - {along: M 37 24 Q 21 200 37 376, with: [{on: t(0 1), count: 7, oval: [0, 0, 3.4, 3.4], colour: cream, into: sienna, ink: 0.7, rough: 0}]}
      - {count: 2, at: [t(104 196), t(352 358)], turn: t(-14 12), scale: t(1 0.7), with: [{wash: M -26 -14 Q 0 -24 26 -14 Q 31 0 26 10 H -26 Q -31 0 -26 -14 Z, brush: wood, colour: sienna, load: 0.8, shade: 4}, {line: M -16 -17 Q -20 -2 -16 10 M 16 -17 Q 20 -2 16 10, width: 4, colour: indigo, load: 1}]}
      - at: [376, 372]
        with:
          - {wash: M -34 -72 Q 0 -79 34 -72 Q 48 -36 36 0 H -36 Q -48 -36 -34 -72 Z, colour: ochre with amber 0.3, into: sienna with umber 0.5, load: 0.85, toward: 0, shade: 8, ink: 0.6}
          - {line: M -18 -73 Q -25 -36 -19 0 M 0 -75 V 0 M 18 -73 Q 25 -36 19 0, brush: pen, width: 1}
          - {line: M -37 -62 Q 0 -57 37 -62 M -39 -11 Q 0 -6 39 -11, width: 5, colour: slate with indigo 0.5, load: 1.1, reserve: 1}
          - {wash: M -28 -2 V -30 Q -15 -52 -2 -30 V -2 Z, brush: dark}
          - {box: [8, -48, 22, 20], colour: gamboge, load: 0.9, ink: 0.9, rough: 0.1}
          - {stroke: [t(12 26), -48, t(10 28), -29], count: 2, width: 9, tip: 0.45, colour: scarlet, load: 1, reserve: 1}
          - {wash: M -24 -2 Q -27 -12 -22 -17 L -32 -21 Q -24 -32 -13 -30 Q -4 -20 -6 -2 Z, colour: ochre with umber 0.5, load: 0.7, rough: 0.2}
          - {oval: [-12, -30, 3.4, 3.4], colour: rose}
          - {oval: [-22, -24, 1.4, 1.4], brush: dark, rough: 0}
      - {wash: M 254 364 L 246 358 Q 250 346 264 347 Q 274 350 274 356 Q 292 350 302 364 Z, colour: umber, into: sepia, load: 0.9, rough: 0.2}
      - {oval: [t(256 267), t(354 347), t(1.4 3), t(1.4 3)], count: 2, colour: rose, rough: 0}
      - {line: M 0 0 q 8 -4 16 0 t 16 0, count: 9, at: [t(62 424), odd(366 375)], width: 2, belly: 1, brush: lift, reserve: 0.9, dry: 0}
    # The firkin. Answers to a tap.
    vessel:
      - {use: vessel-shadow, at: [0, 70], stretch: [1.1, 1]}
      - {wash: M -25 -1 Q 0 5 25 -1 Q 40 34 26 68 Q 0 75 -26 68 Q -40 34 -25 -1 Z, colour: ochre with amber 0.3, into: sienna with umber 0.5, load: 0.8, toward: 0, shade: 8, dry: 0.08, rough: 0.3, ink: 0.6}
      - {line: M -15 2 Q -24 36 -16 70 M -4 3 Q -6 36 -4 71 M 7 3 Q 11 36 7 71 M 17 1 Q 26 36 18 70, brush: pen}
      - {line: M -27 7 Q 0 14 27 7 M -31 20 Q 0 27 31 20 M -31 50 Q 0 57 31 50 M -28 62 Q 0 69 28 62, width: 4, colour: slate, into: indigo, load: 1.1, reserve: 1, rough: 0.1}
      - {line: M 31 40 H 42 Q 47 40 47 48 M 40 40 V 32 M 35 32 H 45, width: 4, colour: gamboge with ochre 0.5, into: sienna, load: 1, reserve: 1, ink: 0.6, rough: 0}
      - {petal: [47, 54, 47, 63], width: 5, colour: cerulean, load: 1}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {use: shoulders, stretch: [1.15, 0.92], colour: brick with rose 0.3, into: madder, load: 0.7}
              - {wash: M -20 -34 H 14 L 22 0 H -26 Z, colour: ochre, into: umber}
              - {wash: M 44 -36 H 76 Q 84 -16 76 3 H 44 Q 36 -16 44 -36 Z, brush: wood, shade: 5}
              - {line: M 42 -27 H 78 M 42 -6 H 78, width: 3.4, colour: indigo, load: 1}
              - {along: M 30 -36 Q 50 -48 62 -41, with: [{use: bare-arm}]}
              - {use: fingers, count: 2, at: [t(-38 66), t(-2 -37)]}
      - seconds: 6
        at: [1037, 363]
        turn: swing(-7 7)
        draw:
          - stretch: [-0.43, 0.43]
            with:
              - {use: round-face}
              - {wash: M -20 -34 L -11 -32 Q -8 -12 8 -14 L 24 -15 Q 26 12 6 12 Q -22 8 -20 -34 Z, colour: umber, into: sepia, load: 0.9, rough: 0.8}
              - {line: M 6 -8 Q 11 -5 17 -9, width: 2.4, colour: rose, reserve: 1}
              - {wash: M -22 -38 L -21 -60 20 -62 23 -41 Z, colour: white, into: cream, shade: 4, ink: 0.8, rough: 0.2}

  miss-pells:
    # Half a sheet each, tacked together. The line says that they are quite comfortable.
    stationery:
      - {use: sheet-shadow}
      - {along: M 260 24 H 26 V 376 H 260, with: [{every: 19.5, oval: [0, 0, 13, 13], colour: rose with cobalt 0.5, load: 0.7, ink: 0.3, rough: 0.2, with: [{oval: [5, 0, 2, 2], colour: white, ink: 0}]}]}
      - {along: M 268 24 H 494 V 376 H 268, with: [{every: 19.5, wash: M 0 -14 L 13 0 0 14 -13 0 Z, colour: viridian with lime 0.3, load: 0.75, ink: 0.3, rough: 0.2}]}
      - {wash: M 28 26 H 261 V 374 H 28 Z, colour: rose with cobalt 0.5, load: 0.11, edge: 0.1, grain: 0.15, rough: 0.5, ink: 0}
      - {wash: M 260 26 H 492 V 374 H 260 Z, colour: viridian with lime 0.3, load: 0.12, edge: 0.1, grain: 0.15, rough: 0.5, ink: 0}
      - {line: M -4 -3 L 4 3 M 4 -3 L -4 3, count: 3, at: [260, t(16 38)], width: 1.4, colour: madder, load: 1}
      - {line: M 44 374 L 42 292 M 476 374 L 478 292, width: 4, brush: wood, reserve: 1}
      - {line: M 42 298 Q 260 324 478 298, brush: pen, width: 1.4}
      - rough: 0.5
        ink: 0.7
        shade: 4
        with:
          - {wash: M 62 301 L 126 306 Q 124 334 130 358 Q 96 364 66 354 Q 66 326 62 301 Z, colour: white, into: cream}
          - {wash: M 142 307 H 154 L 156 350 168 360 Q 166 368 158 365 L 146 356 Z M 162 309 H 174 L 177 344 189 352 Q 188 361 180 358 L 167 351 Z, colour: plum, into: indigo, load: 0.8}
          - {wash: M 202 310 H 242 L 252 326 243 330 239 323 Q 244 346 246 368 H 230 L 223 344 217 368 H 201 Q 202 340 206 323 L 200 330 192 325 Z, colour: rose, into: rose with madder 0.3, load: 0.7}
          - {wash: M 280 311 H 287 Q 295 324 303 311 H 310 L 316 354 H 298 L 295 346 292 354 H 276 Z, colour: dusk, into: indigo}
          - {wash: M 334 309 L 376 307 Q 392 324 386 344 L 366 347 358 328 352 348 331 346 Q 322 326 334 309 Z, colour: cream, into: gamboge, load: 0.7}
          - {wash: M 402 305 L 456 301 Q 452 336 468 364 Q 436 356 424 368 Q 408 340 402 305 Z, colour: white, into: cerulean, load: 0.4}
      - {line: M 78 303 L 81 357 M 96 305 L 98 360 M 113 306 L 115 359 M 64 318 L 125 322 M 66 338 L 127 342, width: 5, colour: scarlet, load: 0.45, reserve: 0}
      - {line: M 279 327 H 312 M 278 337 H 313 M 330 347 L 352 350 M 366 349 L 388 346, width: 4, colour: white, reserve: 1, ink: 0.3}
      - {line: M 416 308 Q 420 340 432 358 M 430 306 L 444 354 M 444 305 L 456 352, brush: pen, colour: slate}
      - {use: peg, count: 12, at: [t(66 122 148 168 206 238 283 307 338 372 406 452), t(301 306 307 309 310 311 311 310 309 307 305 301)], turn: -10..10}
    # Two vases that happen to be in the same place.
    vessel:
      - {use: vessel-shadow, at: [0, 72], stretch: [1.15, 1]}
      - {line: M -24 14 Q -48 18 -32 42 M 24 14 Q 48 18 32 42, width: 3.4, colour: ochre, into: sienna, load: 1, reserve: 1}
      - {wash: M -28 -2 Q -14 3 0 -1 L -7 18 Q 6 44 -10 64 L -5 72 H -31 L -26 64 Q -42 44 -22 18 Z, colour: rose with cobalt 0.5, into: plum, load: 0.65, toward: 0, shade: 4, rough: 0.2, ink: 0.6}
      - {wash: M 28 -2 Q 14 3 0 -1 L 7 18 Q -6 44 10 64 L 5 72 H 31 L 26 64 Q 42 44 22 18 Z, colour: viridian with lime 0.3, into: pine, load: 0.65, toward: 0, shade: 4, rough: 0.2, ink: 0.6}
      - {count: 2, at: [t(-17 17), 44], with: [{oval: [0, 0, 7, 10], colour: white, rough: 0}, {oval: [0, 0, 3, 4], colour: rose, load: 1.2, ink: 0}]}
      - {line: M -23 17 Q 0 23 23 17, width: 2, colour: cream, reserve: 1, ink: 0.6}
      - {use: peg, at: [0, 22], scale: 1.5}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {use: shoulders, at: [-24, 0], stretch: [0.6, 1.05], colour: rose with cobalt 0.5, into: plum, load: 0.7}
              - {use: shoulders, at: [26, 0], stretch: [0.6, 0.9], colour: viridian with lime 0.3, into: pine, load: 0.7}
              - {use: fingers, count: 4, at: [t(-36 -24 26 38), -2]}
      - {seconds: 7, at: [1027, 358], turn: phase(6 6 -4 6 6), draw: [{use: pell, stretch: [-0.4, 0.4], colour: rose}]}
      - {seconds: 9, at: [1054, 362], turn: phase(-6 4 -6 -6 -6), draw: [{use: pell, scale: 0.4, colour: cerulean}]}

  the-doctor:
    # A prescription. The chart is his own, taken on the way up the hill.
    stationery:
      - {use: sheet-shadow}
      - {use: sheet, colour: white, into: cerulean with viridian 0.4, load: 0.14}
      - {wash: M 14 14 Q 260 10 505 13 V 32 H 14 Z, colour: viridian with pine 0.5, into: pine, load: 0.9, toward: 0}
      - {oval: [t(22 498), 37, 1, 1], count: 50, colour: slate, ink: 0, rough: 0}
      - {line: M 25 86 V 48 H 34 C 48 48 48 66 34 66 H 25 M 33 66 L 50 94 M 49 77 L 35 93, width: 3.2, colour: pine, load: 1.1, rough: 0.1}
      - {box: [30, 300, 230, 72], brush: glaze, colour: rose, load: 0.2}
      - {stroke: [0, 300, 0, 372], count: 17, at: [t(30 260), 0], width: 0.8, colour: rose, load: 0.9, reserve: 0}
      - {stroke: [30, 0, 260, 0], count: 6, at: [0, t(300 372)], width: 0.8, colour: rose, load: 0.9, reserve: 0}
      - {line: M 34 364 L 62 358 76 366 100 344 116 356 142 330 158 346 186 316 202 334 230 303 254 312, width: 2.4, colour: scarlet, load: 1.1, rough: 0.1}
      - {line: M 478 128 C 462 80 474 60 484 58 M 478 128 C 508 96 504 66 496 58, width: 3, colour: slate, load: 1, reserve: 1}
      - {oval: [t(484 496), 58, 3.6, 3], count: 2, brush: dark}
      - {line: M 478 128 R 482 180 494 240 484 300 490 350 462 372 440 358, width: 6, colour: brick, into: madder, load: 1, reserve: 1, ink: 0.4}
      - {oval: [434, 350, 15, 15], brush: metal, ink: 0.9, with: [{oval: [434, 350, 9, 9], colour: white, into: stone}]}
      - count: 2
        at: [t(304 384), 374]
        scale: t(1 0.8)
        with:
          - {oval: [10, 0, 26, 4], brush: shadow}
          - {box: [-5, -76, 10, 12], colour: ochre, rough: 0.1}
          - {wash: M -7 -67 H 7 V -56 Q 19 -52 19 -42 V 0 H -19 V -42 Q -19 -52 -7 -56 Z, colour: amber with sienna 0.5, into: umber, load: 1, shade: 5, rough: 0.2, ink: 0.6}
          - {box: [-13, -37, 26, 26], colour: white, rough: 0.1}
          - {line: M -9 -29 q 3 -5 5 0 t 5 0 t 8 -1 M -9 -19 q 4 -4 7 0 t 9 0, brush: pen, width: 1}
      - {wash: M 334 374 V 340 L 340 333 V 324 H 352 V 333 L 358 340 V 374 Z, colour: cobalt, into: indigo, load: 1.1, rough: 0.2, with: [{along: M 339 342 V 368, with: [{use: gleam}]}]}
      - {count: 5, at: [26..40, t(130 276)], turn: -40..40, with: [{stroke: [0, 0, 0, -11], count: 7, turn: t(-70 70), width: 0.7, colour: slate, load: 0.8}, {line: M 0 0 V 6, width: 1.8, colour: plum}]}
    # A flask of the mixture as before.
    vessel:
      - {use: vessel-shadow, at: [0, 72], stretch: [1.1, 1]}
      - {wash: M -17 -1 H 17 L 13 5 V 20 L 35 62 Q 38 72 26 72 H -26 Q -38 72 -35 62 L -13 20 V 5 Z, colour: cerulean, into: viridian, load: 0.35, edge: 1, rough: 0.2, ink: 0.8}
      - {line: M -7 0 L 10 62 M 0 0 L -3 66 M 7 0 L -13 60, width: 2, colour: sap with pine 0.4, load: 0.9}
      - {wash: M -21 39 Q 0 44 21 39 L 33 63 Q 34 70 26 70 H -26 Q -34 70 -33 63 Z, colour: rose, into: madder with plum 0.3, load: 0.9, reserve: 0.6, ink: 0, rough: 0.2}
      - {stroke: [0, 0, 8, 0], count: 5, at: [t(5 18), t(28 62)], width: 1.2, colour: sepia, load: 1}
      - {along: M -11 26 L -27 62, with: [{use: gleam}]}
      - {line: M -13 12 Q 0 16 13 12 L 28 20, brush: pen, width: 1.2}
      - {wash: M 26 18 L 35 16 50 34 39 42 25 27 Z, colour: cream, load: 0.7, ink: 0.8, rough: 0.1}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {use: shoulders, stretch: [0.95, 0.95], colour: slate, into: sepia, load: 0.9}
              - {wash: M -16 -50 H 8 L -5 -18 Z, colour: white}
              - {line: M -18 -48 Q -22 -18 -6 -18 Q 12 -20 12 -48 M -6 -18 V -6, width: 3, colour: brick, load: 1, reserve: 1}
              - {line: M 56 -22 Q 65 -38 74 -22, width: 3, colour: sepia, load: 1.2}
              - {wash: M 42 3 Q 40 -22 50 -24 H 80 Q 90 -22 88 3 Z, colour: sienna with umber 0.5, into: sepia, load: 1.1}
              - {box: [61, -23, 8, 8], colour: gamboge, load: 1}
              - {along: M -32 -30 Q -54 -30 -36 -66, colour: slate, load: 0.95, with: [{use: arm}]}
      # He is getting his breath.
      - seconds: 2
        at: [1038, 362]
        turn: swing(-4 4)
        draw:
          - stretch: [-0.43, 0.43]
            with:
              - {use: round-face}
              - {wash: M -20 -42 L -10 -38 Q -10 -22 -2 -10 Q -22 0 -20 -42 Z, colour: white, into: stone, ink: 0.7}
              - {line: M -3 -28 a 5 5 0 1 0 10 0 a 5 5 0 1 0 -10 0 M 12 -29 a 5 5 0 1 0 10 0 a 5 5 0 1 0 -10 0, brush: pen, width: 1.2, rough: 0}
              - {oval: [11, -8, 3, 3], colour: madder, ink: 0}
              - {wash: M -28 -38 L -18 -46 -24 -78 12 -84 16 -51 28 -49 Q 0 -42 -28 -38 Z, brush: dark, load: 1.1, rough: 0.2}
              - {wash: M 18 -44 L 36 -48 42 -22 30 -27 22 -24 Z, colour: white, ink: 0.8}
              - {use: fingers, at: [36, -32]}

  the-sexton:
    # One of the black-edged cards, a nice straight side, and a goose that he has not seen yet.
    stationery:
      - {use: sheet-shadow}
      - {use: sheet, colour: sepia with indigo 0.4, into: indigo, load: 1.2, mingle: 0.8}
      - {box: [28, 27, 464, 347], colour: white, into: stone, load: 0.14, grain: 0.2, rough: 0.4, ink: 0}
      - {line: M 36 326 V 35 H 484 V 326, brush: pen, width: 1, belly: 0}
      - {count: 3, at: [t(66 108 146), 334], turn: t(-6 3 9), scale: t(1 0.8 0.66), with: [{wash: M -14 0 V -24 Q 0 -46 14 -24 V 0 Z, brush: stone, load: 0.7, shade: 4, ink: 0.7}, {line: M 0 -27 V -11 M -5 -21 H 5, brush: pen, width: 1.4}]}
      - {wash: M 28 331 H 492 V 374 H 28 Z, colour: umber, into: sienna, load: 0.9, mingle: 0.6, grain: 0.9, ink: 0}
      - {wash: M 28 352 R 140 348 300 354 492 348 L 492 374 H 28 Z, colour: cream, into: ochre, load: 0.6, ink: 0, grain: 0.8}
      - {wash: M 28 364 R 160 361 320 366 492 361 L 492 374 H 28 Z, colour: slate with cobalt 0.4, load: 0.8, ink: 0}
      - {line: M 29 331 H 491, width: 6, colour: sap, into: pine, load: 0.9, reserve: 1, rough: 1.6}
      - {box: [214, 327, 62, 39], colour: umber, into: sepia with indigo 0.4, load: 1.3, rough: 0, ink: 0.9}
      - {wash: M 282 329 Q 304 296 332 329 Z, colour: umber, into: sepia, load: 0.9, grain: 0.9, rough: 1.4}
      - {line: M 245 342 V 310 M 238 299 H 252 L 245 310 Z, width: 3.4, colour: sienna, load: 1, reserve: 1, rough: 0.1}
      - {wash: M 235 340 H 255 L 254 365 H 236 Z, brush: metal, load: 0.35, rough: 0.1}
      - {leaf: [372, 328, t(356 388), t(306 298 306)], count: 4, width: 8, teeth: 0.5, colour: sap, into: pine, load: 0.9}
      - {use: parsnip, at: [372, 333], scale: 0.75}
      - {along: M 46 324 R 74 318 100 326 130 319 170 326, with: [{trace: 1.2, colour: pine}, {every: 11, oval: [-3..3, 0, 2.6, 2.6], colour: scarlet, load: 1.1, ink: 0, rough: 0}]}
      - {line: M 452 316 V 331 H 444 M 464 316 V 331 H 456, width: 2.6, colour: amber, load: 1.2, reserve: 1}
      - {wash: M 412 296 Q 420 288 430 296 Q 440 304 450 296 Q 470 290 488 284 Q 490 318 460 320 Q 440 318 426 304 L 413 304 Z, colour: white, into: stone, load: 0.5, shade: 4, rough: 0.2, ink: 0.9}
      - {wash: M 414 295 L 400 302 414 305 Z, colour: amber, load: 1.2, rough: 0}
      - {line: M 452 303 Q 468 316 481 296 M 419 297 h 1, brush: pen, width: 1.6}
    # The can from behind the chapel.
    vessel:
      - {use: vessel-shadow, at: [0, 70], stretch: [1.1, 1]}
      - {line: M 22 8 C 52 4 50 48 26 54, width: 4, colour: slate, load: 1, reserve: 1}
      - {line: M -24 58 L -49 18, width: 10, tip: 0.5, brush: metal, load: 0.8, reserve: 1}
      - {wash: M -47 23 L -61 16 -46 5 Z, colour: ochre, into: sienna, load: 1, ink: 0.7, rough: 0.1}
      - {wash: M -23 0 Q 0 5 23 0 L 27 68 Q 0 75 -27 68 Z, brush: metal, load: 0.7, shade: 8, rough: 0.2}
      - {line: M -23 2 Q 0 7 23 2 M -24 18 Q 0 24 24 18 M -26 52 Q 0 58 26 52, width: 2.4, colour: slate with indigo 0.4, load: 0.9}
      - {line: M 0 28 V 49 M -7 35 H 7, width: 3.4, colour: sepia, load: 1.1, dry: 0.2}
      - {foliage: [2, 66, 24, 4], dab: 4, colour: sienna, load: 0.7, reserve: 0.3}
      - {along: M -16 10 L -18 48, with: [{use: gleam}]}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {line: M -34 -6 L 52 -78, width: 5, colour: sienna, load: 1, reserve: 1}
              - {wash: M 42 -80 L 66 -102 82 -84 56 -64 Z, brush: metal, load: 0.9}
              - {use: shoulders, stretch: [0.9, 1], colour: sepia with slate 0.4, into: indigo, load: 1}
              - {line: M -34 -6 L 26 -56, width: 5, colour: sienna, load: 1, reserve: 1}
              - {use: folk-kerchief, at: [-2, -48], stretch: [-1.4, 1.4]}
              - {use: fingers, at: [-22, -15]}
      # He looks behind him, for geese.
      - seconds: 9
        at: [1037, 361]
        turn: phase(-8 -8 -8 14 -8)
        draw:
          - stretch: [-0.43, 0.43]
            with:
              - {use: long-face}
              - {wash: M -10 -16 L 18 -15 Q 18 2 8 2 Q -6 -2 -10 -16 Z, brush: glaze, colour: slate, load: 0.5}
              - {line: M 7 -9 H 16, brush: pen, width: 1.6}
              - {wash: M -20 -34 Q -28 -58 0 -59 Q 18 -58 21 -47 L 33 -40 Q 4 -44 -20 -34 Z, colour: umber, into: sepia, load: 0.9}

  the-curate:
    # The chapel's Advent card. The mice have had the three kings, and parsnips are standing in.
    stationery:
      - {use: sheet-shadow}
      - {use: sheet, colour: stone, into: shadow, load: 0.5}
      - count: 2
        at: [t(0 520), 0]
        stretch: [t(1 -1), 1]
        with:
          - {count: 8, at: [31, t(22 270)], with: [{box: [-13, -5, 26, 35], colour: cobalt or dusk with cobalt 0.5 or viridian, load: 0.8..1.1, rough: 0.2, ink: 1}, {wash: M 0 -3 L 11 12 0 28 -11 12 Z, colour: gamboge or scarlet or amber, load: 0.9, rough: 0.1, ink: 1}]}
          - {count: 6, at: [t(46 206), 16], with: [{box: [0, 0, 32, 36], colour: scarlet or cobalt or gamboge or viridian, load: 0.85, rough: 0.2, ink: 1}]}
      - {wash: M 46 384 V 60 Q 44 34 100 36 Q 230 38 260 16 Q 290 38 420 36 Q 476 34 474 60 V 384 Z, colour: white, into: cream, load: 0.22, grain: 0.1, rough: 0.4, ink: 1}
      - {wash: M 16 304 R 130 298 260 303 400 298 505 304 L 505 386 H 16 Z, colour: dusk, into: indigo with plum 0.4, load: 1, toward: 90, ink: 0}
      - {oval: [30..490, 308..350, 1.2, 1.2], count: 36, colour: white, ink: 0, rough: 0}
      - {wash: M 16 376 R 140 370 300 376 505 368 L 505 386 H 16 Z, colour: ochre, into: gamboge, load: 0.7, ink: 0, rough: 2}
      - {glow: [350, 350, 52, 36], colour: gamboge, load: 0.7, reserve: 0.9}
      - {use: star, at: [350, 318], scale: 0.65}
      - {line: M 334 378 L 364 356 M 366 378 L 336 356, width: 3.4, colour: umber, load: 1.1, reserve: 1}
      - {oval: [352, 351, 15, 6], colour: white, ink: 0.6}
      - {oval: [338, 348, 5, 5], colour: rose with ochre 0.5, load: 0.6}
      - {wash: M 328 353 H 372 L 364 365 H 336 Z, brush: wood, load: 0.9}
      - count: 3
        at: [t(110 250), t(332 328 334)]
        turn: t(-4 4 12)
        with:
          - {wash: M -10 4 Q -24 24 -24 46 H 16 L 10 4 Z, colour: scarlet or viridian or rose, load: 0.9, shade: 4}
          - {use: parsnip, scale: 0.92}
          - {wash: M -10 -6 L -13 -22 -5 -14 0 -25 5 -14 13 -22 10 -6 Z, colour: gamboge, into: amber, load: 1, rough: 0.1}
          - {oval: [t(-1 6), 2, 1.2, 1.4], count: 2, brush: dark, rough: 0}
          - {foliage: [3, 14, 7, 7], dab: 3, colour: white, reserve: 1, ink: 0.5}
      - {use: mint, count: 3, at: [t(430 470), odd(370 358)], scale: 1.3, turn: -30..30}
    # The mint tin. He has been handing them round.
    vessel:
      - {use: vessel-shadow, at: [0, 64], stretch: [1.1, 1]}
      - {wash: M -27 0 Q 0 6 27 0 V 62 Q 0 70 -27 62 Z, colour: white, into: cream, shade: 8, rough: 0.2, ink: 0.7}
      - {stroke: [0, 4, 0, 64], count: 6, at: [t(-23 -15 -5 6 16 24), 0], width: t(3 6 3), colour: viridian with pine 0.3, load: 0.95, reserve: 0}
      - {line: M -27 2 Q 0 8 27 2 M -27 61 Q 0 69 27 61, width: 4, colour: gamboge, into: ochre with sienna 0.5, load: 1, reserve: 1, ink: 0.5}
      - {oval: [-1, 35, 16, 14], colour: cream, load: 0.5, ink: 0.9, rough: 0.1}
      - {leaf: [-1, 43, t(-10 8), 27], count: 2, width: 8, teeth: 0.4, colour: sap, into: pine, load: 1}
      - {use: mint, count: 2, at: [t(-37 38), t(66 68)], turn: t(-20 10)}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow, stretch: [0.7, 1]}
              - {use: shoulders, stretch: [0.68, 1.1], colour: sepia with indigo 0.6, into: indigo, load: 1.2}
              - {line: M -12 -52 Q -2 -47 8 -53, width: 6, colour: white, reserve: 1}
              - {line: M 14 -52 Q 22 -30 16 -4, width: 9, colour: plum with rose 0.4, load: 0.9, reserve: 1}
              - {along: M -20 -36 Q -28 -6 -46 -14, colour: indigo, load: 1.3, with: [{use: arm}]}
              - {wash: M -62 -38 L -54 -34 -48 -40 -40 -35 -44 -16 H -58 Z, colour: white, ink: 0.9}
              - {line: M -55 -32 V -18 M -47 -33 V -18, width: 3, colour: viridian, load: 1}
              - {use: fingers, at: [-51, -14]}
      - seconds: 8
        at: [1038, 356]
        turn: phase(-4 -12 -12 -4 -4)
        draw:
          - stretch: [-0.42, 0.42]
            with:
              - {use: long-face}
              - {wash: M 19 -42 Q 6 -50 -4 -42 L -9 -32 -16 -28 Q -24 -52 -8 -56 L -12 -64 -2 -58 Q 18 -60 19 -42 Z, colour: ochre, into: sienna, load: 0.8}
              - {line: M -1 -37 L 6 -40 M 8 -9 Q 12 -7 16 -10, brush: pen, width: 1.5, colour: sienna}

  the-miller:
    # A flour sack, with its ears on. There is still no wind.
    stationery:
      - {use: sheet-shadow}
      - {wash: M 30 26 L 10 8 40 14 Q 260 22 480 14 L 510 8 492 28 Q 514 200 502 378 Q 490 390 470 386 Q 260 380 50 388 Q 22 392 16 376 Q 6 200 30 26 Z, colour: ochre with stone 0.3, into: ochre with umber 0.4, load: 0.8, mingle: 0.6, grain: 0.9, rough: 1.4, ink: 0.6}
      - {stroke: [22, 0, 498, 0], count: 44, at: [0, t(28 380)], width: 1, colour: umber, load: 0.16, reserve: 0, dry: 0.6, rough: 1.6}
      - {stroke: [0, 24, 0, 382], count: 56, at: [t(24 496), 0], width: 1, colour: umber, load: 0.14, reserve: 0, dry: 0.6, rough: 1.6}
      - {line: M 38 30 Q 22 200 30 382 M 484 30 Q 498 200 490 382, width: 8, colour: madder, load: 0.8, reserve: 0.3, dry: 0.2}
      - {line: M -3 -5 L 3 5, count: 30, at: [t(56 464), t(18 21 18)], width: 2, colour: sepia, load: 0.9}
      - {box: [44, 36, 432, 266], round: 22, colour: white, into: cream, load: 0.15, grain: 0.1, edge: 0, rough: 5, ink: 0}
      - {oval: [40..480, 298..322, 1..2.4, 1..2], count: 60, colour: white, ink: 0}
      - {wash: M 250 382 Q 330 356 420 362 Q 470 364 488 380 Z, colour: sap, into: pine, load: 0.7, ink: 0}
      - {wash: M 170 370 R 210 356 280 356 320 368 260 381 196 380 Z, colour: cerulean, into: dusk, load: 0.85, ink: 0}
      - at: [412, 374]
        with:
          - {wash: M -21 0 L -13 -42 H 13 L 21 0 Z, colour: white, into: cream, shade: 8, ink: 0.8, rough: 0.2}
          - {wash: M -16 -41 Q 0 -66 16 -41 Z, colour: brick, into: madder, load: 1}
          - {wash: M -5 0 V -12 Q 0 -18 5 -12 V 0 Z, brush: dark}
          - {count: 4, at: [-2, -42], turn: t(42 312), with: [{box: [0, -44, 12, 34], colour: cream, load: 0.6, ink: 0.9, rough: 0.1}, {line: M 0 0 V -45 M 0 -35 H 12 M 0 -27 H 12 M 0 -18 H 12, brush: pen, width: 1.4, belly: 0}]}
      - {use: wheat, count: 4, at: [t(82 94), 382], turn: t(-42 18), scale: 0.9}
      - {use: beetle, at: [146, 346], turn: 70, scale: 1.9}
    # What was left of the blue clay. It is not for anything.
    vessel:
      - {use: vessel-shadow, at: [2, 56], stretch: [1.15, 1]}
      - {wash: M -26 1 Q -14 -2 -4 3 Q 12 3 25 -4 L 24 9 Q 42 20 35 40 Q 32 56 14 57 L -18 58 Q -38 50 -33 32 Q -36 18 -24 11 Z, colour: cerulean with slate 0.4, into: dusk, load: 0.85, toward: 10, shade: 9, grain: 0.9, rough: 1, ink: 0.6}
      - {line: M -24 12 Q 0 19 24 9 M -32 27 Q 0 36 35 24 M -31 43 Q 0 51 33 41, width: 2, belly: 1, colour: indigo, load: 0.5, reserve: 0}
      - {use: thumbprint, at: [-15, 34], scale: 0.6, turn: -20, colour: white, reserve: 0.8}
      - {use: beetle, at: [17, 28], turn: -24, scale: 1.15}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow, stretch: [1.2, 1]}
              - {use: shoulders, stretch: [1.3, 1], colour: cream, into: stone, load: 0.6}
              - {line: M -22 -38 L -20 -18 M -12 -36 V -16 M -2 -36 V -16 M 8 -38 L 6 -18, brush: pen, colour: umber, width: 1.4}
              - {along: M -46 -24 Q -58 6 -8 2, with: [{use: bare-arm}]}
              - {along: M 48 -24 Q 60 8 8 4, with: [{use: bare-arm}]}
              - {use: fingers, at: [0, 3], scale: 1.3}
              - {use: beetle, at: [36, -46], turn: -50, scale: 0.7}
      # He looks for the wind.
      - seconds: 10
        at: [1038, 362]
        turn: phase(0 16 16 0 0)
        draw:
          - stretch: [-0.48, 0.44]
            with:
              - {use: round-face}
              - {use: smile}
              - {glow: [10, -18, 14, 8], colour: scarlet, load: 0.35, reserve: 0}
              - {wash: M 22 -40 Q 0 -46 -20 -32 L -24 -44 -36 -30 Q -38 -62 -6 -62 Q 18 -62 22 -40 Z, colour: white, into: stone, load: 0.5, shade: 3, ink: 0.8}
              - {line: M -10 -28 Q -19 -30 -14 -17, brush: pen, width: 1.4, colour: sienna}
              - {oval: [-15, -25, 4, 4], brush: lift}

  mrs-sykes:
    # The back of an envelope, on the kitchen cloth. The basket is only for the one egg.
    stationery:
      - {use: sheet-shadow}
      - {use: sheet, colour: white}
      - {stroke: [0, 14, 0, 386], count: 16, at: [t(23 497), 0], width: 16, colour: scarlet with rose 0.3, load: 0.42, reserve: 0, rough: 0.6}
      - {stroke: [15, 0, 505, 0], count: 12, at: [0, t(22 378)], width: 16, colour: scarlet with rose 0.3, load: 0.42, reserve: 0, rough: 0.6}
      - {wash: M 48 44 L 484 38 486 324 50 328 Z, brush: shadow}
      - {wash: M 40 38 L 90 33 110 38 150 31 200 37 230 31 290 36 330 30 380 36 420 30 477 32 479 316 43 321 Z, colour: cream, into: white, load: 0.25, grain: 0.15, rough: 0.6, ink: 0.6}
      - at: [380, 378]
        with:
          - {oval: [10, 0, 84, 6], brush: shadow, load: 0.9}
          - {line: M -56 -42 C -50 -90 50 -90 56 -42, width: 5, colour: ochre with sienna 0.5, load: 1, reserve: 1, ink: 0.5}
          - {oval: [0, -42, 76, 11], colour: umber, into: sepia, load: 1}
          - {wash: M -10 -36 C -19 -46 -8 -62 0 -62 C 8 -62 19 -46 10 -36 Z, colour: cream, into: sienna with rose 0.5, load: 0.55, ink: 0.6, rough: 0}
          - {wash: M -77 -42 Q 0 -28 77 -42 Q 72 -10 56 0 H -56 Q -72 -10 -77 -42 Z, colour: ochre with gamboge 0.3, into: sienna, load: 0.9, toward: 0, shade: 8, ink: 0.6}
          - {line: M -71 -24 Q 0 -12 71 -24, width: 7, colour: madder, load: 1.1, reserve: 1}
          - {count: 3, at: [0, t(-30 -6)], stretch: [t(1 0.82), 1], with: [{line: M -4 0 Q 0 3 4 0, count: 13, at: [t(-66 66), t(-5 0 1 0 -5)], width: 1.6, colour: umber, load: 1}]}
      - at: [110, 380]
        with:
          - {oval: [6, 0, 44, 5], brush: shadow, load: 0.9}
          - {line: M -4 -14 V 0 H 4 M 8 -14 L 10 -1 H 18, width: 2.4, colour: amber, load: 1.2, reserve: 1}
          - {foliage: [26, -73, 8, 5], dab: 4, colour: scarlet, load: 1.2, reserve: 1}
          - {wash: M -44 -66 Q -28 -66 -20 -48 Q 4 -42 14 -56 Q 16 -72 28 -71 Q 38 -68 35 -54 Q 44 -14 2 -11 Q -38 -12 -44 -66 Z, colour: slate, into: indigo with sepia 0.4, load: 0.9, shade: 5, ink: 0.6, with: [{inside: true, count: 50, oval: [0, 0, 1.5, 1.1], colour: white, ink: 0, rough: 0}]}
          - {line: M 16 -38 Q 0 -14 -22 -36, brush: pen, width: 1.6, colour: white, into: white, reserve: 0.8}
          - {wash: M 35 -66 L 45 -61 35 -58 Z, colour: gamboge, load: 1.1, rough: 0}
          - {oval: [29, -64, 2.6, 2.6], colour: white, with: [{oval: [29.5, -64, 1.3, 1.3], brush: dark, rough: 0}]}
    # Mother's teapot.
    vessel:
      - {use: vessel-shadow, at: [0, 58], stretch: [1.2, 1]}
      - {line: M 28 14 C 60 2 58 44 30 44, width: 5.4, colour: sienna with umber 0.5, load: 1.1, reserve: 1, ink: 0.5}
      - {wash: M -30 46 Q -48 42 -48 22 Q -49 12 -57 7 L -48 5 Q -40 12 -39 22 Q -37 28 -30 26 Z, colour: sienna with brick 0.4, into: umber, load: 1, rough: 0.1, ink: 0.6}
      - {wash: M -19 0 Q 0 4 19 0 L 20 5 Q 38 14 36 34 Q 34 50 20 55 L 21 59 H -21 L -20 55 Q -34 50 -36 34 Q -38 14 -20 5 Z, colour: sienna with brick 0.4, into: sepia, load: 1.05, toward: 20, shade: 8, rough: 0.2, ink: 0.6}
      - {wash: M -34 21 Q 0 30 34 21 L 36 35 Q 0 45 -36 35 Z, colour: cream, into: ochre, load: 0.55, toward: 0, rough: 0.1}
      - {count: 5, at: [t(-26 26), t(30 33 34 33 30)], with: [{leaf: [-6, 2, 6, -2], width: 3, colour: pine}, {oval: [0, 0, 3, 3], colour: rose with madder 0.4, load: 1, ink: 0}]}
      - {along: M -13 10 Q -22 11 -27 18, with: [{use: gleam}]}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow, stretch: [0.7, 1]}
              - {use: shoulders, stretch: [0.7, 1], colour: dusk, into: indigo, load: 0.8}
              - {along: M -20 -32 Q -34 -8 -54 -18, colour: plum, load: 0.8, with: [{use: arm}]}
              - {wash: M -18 -50 Q 2 -58 18 -48 L 30 -22 0 -6 -28 -26 Z, colour: plum with rose 0.3, into: plum, load: 0.8}
              - {oval: [-60, -31, 7, 9], colour: cream, into: sienna, load: 0.5, ink: 0.8, rough: 0}
              - {use: fingers, at: [-58, -19]}
      # She looks the other way.
      - seconds: 7
        at: [1040, 361]
        turn: phase(4 4 -8 4 4)
        draw:
          - scale: 0.42
            with:
              - {use: long-face}
              - {line: M 16 -45 Q 2 -44 -5 -34, width: 7, colour: stone, reserve: 1}
              - {wash: M 18 -48 Q -6 -50 -8 -26 Q -4 -8 6 2 L 14 12 0 8 Q -18 -2 -20 -16 L -30 -12 -23 -30 Q -24 -66 18 -54 Z, colour: madder with rose 0.4, into: plum, load: 0.85, ink: 0.5}
              - {line: M 9 -9 H 16, brush: pen, width: 1.6, colour: madder}

  the-cobbler:
    # A repair ticket, welted. Hers are pink, and his have cork in the heel.
    stationery:
      - {wash: M 64 22 H 510 V 392 H 64 L 18 340 V 70 Z, brush: shadow, load: 0.4}
      - {wash: M 58 12 H 494 Q 506 12 506 24 V 374 Q 506 386 494 386 H 58 L 12 336 V 62 Z, colour: sienna with amber 0.2, into: umber with brick 0.4, load: 1, mingle: 0.7, grain: 0.7, rough: 0.6, ink: 0.7}
      - {along: M 62 21 H 496 V 377 H 62 L 21 332 V 66 Z, with: [{every: 13, stroke: [-0.6, 0, 0.6, -8], width: 2.2, belly: 0.7, colour: cream, load: 0.6, reserve: 1}]}
      - {wash: M 68 31 H 486 V 367 H 68 L 48 344 V 54 Z, colour: cream, into: cream with ochre 0.3, load: 0.3, grain: 0.2, rough: 0.4, ink: 0.5}
      - {oval: [34, 200, 10, 10], colour: gamboge, into: ochre, load: 1, ink: 0.7, with: [{oval: [34, 200, 5, 5], brush: dark}]}
      - {line: M 34 200 R 14 220 30 262 20 300 50 330 86 322 M 34 200 R 42 170 26 136 36 104, width: 3.4, colour: sepia, into: indigo, load: 1.3, reserve: 1}
      - count: 2
        at: [t(176 152), t(346 360)]
        with:
          - {oval: [8, 1, 42, 4], brush: shadow}
          - {wash: M -30 -14 L -25 1 H -17 L -15 -12 Z, colour: madder, load: 1, rough: 0.1}
          - {wash: M -30 -36 Q -14 -22 6 -18 L 12 -23 Q 22 -14 36 -9 Q 44 -1 30 1 H 6 Q -6 -12 -30 -12 Q -36 -24 -30 -36 Z, colour: rose, into: rose with madder 0.4, load: 0.9, shade: 3, rough: 0.2, ink: 0.7}
          - {petal: [15, -18, t(6 26), t(-28 -24)], count: 2, width: 7, colour: madder, load: 1, reserve: 1}
      - count: 2
        at: [t(366 394), t(350 362)]
        with:
          - {oval: [4, 1, 48, 4], brush: shadow}
          - {wash: M 4 -50 H 32 Q 30 -28 35 -8 H 8 L 0 -3 H -44 Q -48 -20 -26 -22 Q 0 -26 4 -50 Z, colour: slate with sepia 0.5, into: indigo with sepia 0.5, load: 1.3, rough: 0.2, ink: 0.8}
          - {line: M -45 -1 H 0 L 10 -6 H 34, width: 3.4, colour: umber, load: 1, reserve: 1}
          - {box: [14, -6, 21, 7], colour: ochre, grain: 1, rough: 0.1}
          - {line: M 3 -42 l 8 2 M 0 -35 l 8 3 M -5 -29 l 7 5 M -38 -13 Q -34 -18 -26 -18, width: 1.8, brush: lift, dry: 0}
      - {use: tack, count: 6, at: [t(244 298), odd(326 346) + -6..6], turn: 0..360, scale: 1.2}
    # One of a pair. He can't abide an odd one.
    vessel:
      - {use: vessel-shadow, at: [-10, 72], stretch: [1.3, 1]}
      - {wash: M -19 -1 Q 0 5 21 -2 Q 15 26 22 46 Q 25 56 21 62 L 2 62 -10 68 H -54 Q -60 54 -42 50 Q -18 42 -17 26 Z, colour: amber with sienna 0.5, into: umber with brick 0.4, load: 0.85, toward: 10, shade: 6, rough: 0.2, ink: 0.7}
      - {wash: M -38 49 Q -32 58 -34 68 H -54 Q -60 54 -38 49 Z M 21 44 Q 4 46 2 62 H 21 Q 25 54 21 44 Z, colour: umber, into: sepia, load: 0.95, rough: 0.1}
      - {line: M -56 69 H -10 L 2 63 H 21 M 7 68 H 19, width: 5, colour: sepia, load: 1.3, reserve: 1, rough: 0.1}
      - {line: M -18 8 L -8 14 -17 20 -9 27 -19 31 -13 39 -25 40 -20 47 M -17 8 C -40 -2 -38 20 -17 8 Q -28 20 -32 32, width: 1.6, colour: cream, load: 0.7, reserve: 1, ink: 0.5, rough: 0}
      - {along: M -51 60 Q -49 55 -42 54, with: [{use: gleam}]}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {use: shoulders, stretch: [0.95, 0.8], colour: cream, into: stone, load: 0.55}
              - {wash: M -20 -40 L -15 -28 H 8 L 14 -42 18 -24 24 0 H -26 Z, colour: sienna, into: umber, load: 1}
              - {use: folk-boot, at: [-48, -8], stretch: [-1.5, 1.8], turn: 14}
              - {use: fingers, count: 2, at: [t(-40 30), t(-6 -2)]}
      - seconds: 5
        at: [1035, 367]
        turn: swing(-14 -4)
        draw:
          - stretch: [-0.42, 0.42]
            with:
              - {use: round-face}
              - {foliage: [-16, -30, 7, 12], dab: 4, colour: stone, load: 0.7, reserve: 1}
              - {line: M -12 -30 L -2 -25 H 22 M -2 -25 q 5 9 10 0 M 13 -25 q 5 9 9 0, brush: pen, width: 1.4, rough: 0}
              - {line: M 4 -9 H 17 M 7 -9 L 6 -2 M 12 -9 L 13 -2 M 16 -9 L 21 -4, brush: pen, width: 1.6, colour: indigo}

  mr-pym:
    # A telegram form. It is Tuesday, and here is the bus.
    stationery:
      - {use: sheet-shadow}
      - {use: sheet, colour: amber with cream 0.6, into: rose with ochre 0.5, load: 0.55}
      - {box: [44, 43, 432, 253], colour: cream, into: cream with rose 0.3, load: 0.22, grain: 0.1, rough: 0.3, ink: 0}
      - {box: [24, 19, 472, 20], colour: madder, into: brick, load: 0.9, toward: 0, rough: 0.3, ink: 0}
      - {line: M 0 0 H 10 M 5 0 V 11 M 25 0 H 17 V 11 H 25 M 17 5 H 23 M 33 0 V 11 H 41 M 57 0 H 49 V 11 H 57 M 49 5 H 55 M 74 1 C 61 -4 61 15 74 10 V 6 H 70 M 82 11 V 0 C 94 0 94 6 82 6 L 91 11 M 98 11 L 103 0 108 11 M 100 8 H 106 M 115 11 V 0 L 121 8 127 0 V 11, at: [196, 23.5], width: 1.8, colour: white, reserve: 1, rough: 0}
      - {count: 2, at: [t(40 346), 29], with: [{line: M 0 0 h 1 m 8 0 h 1 m 8 0 h 1 m 16 0 h 12 m 16 0 h 12 m 8 0 h 12 m 8 0 h 12 m 14 0 h 1, width: 3, colour: cream, reserve: 1, rough: 0}]}
      - {line: M 26 44 V 376 H 494 V 44 M 44 44 V 296 M 476 44 V 296 M 26 296 H 494, width: 1.2, colour: madder, load: 0.8, reserve: 0}
      - {line: M 26 0 H 44 M 476 0 H 494, count: 8, at: [0, t(72 268)], width: 1, colour: madder, load: 0.7, reserve: 0}
      - {wash: M 28 366 Q 260 356 492 366 V 375 H 28 Z, colour: white, into: cobalt, load: 0.4, ink: 0}
      - {line: M 28 312 Q 44 312 60 305 Q 130 324 200 305 Q 340 328 478 305 M 60 313 Q 130 332 200 313 Q 340 336 478 313, brush: pen, width: 0.9}
      - {use: telegraph-pole, count: 3, at: [t(60 200 478), 368], scale: 0.9}
      - at: [360, 368]
        with:
          - {oval: [6, 1, 72, 4], brush: shadow}
          - {wash: M -68 -10 V -26 Q -66 -31 -48 -31 L -44 -52 Q -42 -57 -34 -57 H 50 Q 64 -56 64 -40 V -10 Z, colour: cream, load: 0.6, rough: 0.2, ink: 0.8}
          - {wash: M -68 -10 V -26 Q -66 -31 -48 -31 H 64 V -10 Z, colour: viridian, into: pine, load: 1, rough: 0.2}
          - {box: [0, -51, 16, 16], round: 2, count: 5, at: [t(-39 42), 0], colour: cerulean, into: dusk, load: 0.7, rough: 0}
          - {oval: [10, -39, 4, 4], colour: rose, with: [{oval: [10, -44, 6, 2.6], colour: scarlet, load: 1.1}]}
          - {count: 2, at: [t(-46 38), -9], with: [{oval: [0, 0, 10, 10], brush: dark, rough: 0.1}, {oval: [0, 0, 4, 4], colour: cream}]}
          - {oval: [-69, -24, 3, 4], colour: gamboge, load: 1.2}
      - at: [150, 368]
        with:
          - {line: M -3 0 V -14 M 3 0 V -14, width: 4, colour: sepia, load: 1.2, reserve: 1}
          - {wash: M -8 -12 L -6 -32 H 6 L 8 -12 Z, colour: slate, into: indigo, load: 1.1}
          - {oval: [1, -37, 5, 5], colour: rose with ochre 0.6, load: 0.6}
          - {wash: M -8 -39 L -4 -41 Q 1 -52 6 -41 L 10 -39 Z, brush: dark, rough: 0}
          - {line: M 6 -20 L 14 -42 M 6 -20 L 20 -38 M 6 -20 L 24 -31, width: 1.4, colour: brick, load: 1.1}
    # His bowler, with the bus ticket kept in the band.
    vessel:
      - {use: vessel-shadow, at: [0, 52]}
      - {wash: M -30 4 H 30 Q 36 50 0 53 Q -36 50 -30 4 Z, colour: slate with sepia 0.5, into: indigo with sepia 0.5, load: 1.2, toward: 10, rough: 0.2}
      - {wash: M 8 12 L 22 10 27 36 13 39 Z, colour: rose, load: 0.7, rough: 0.1, with: [{oval: [19, 31, 2, 2], brush: dark}]}
      - {line: M -29 15 Q 0 23 29 15, width: 8, colour: madder with plum 0.5, load: 1.1, reserve: 1, rough: 0.1}
      - {wash: M -47 10 Q -44 -3 -28 -1 Q 0 5 28 -1 Q 44 -3 47 10 Q 38 5 28 9 Q 0 16 -28 9 Q -38 5 -47 10 Z, brush: dark, rough: 0.1}
      - {along: M -22 26 Q -20 40 -9 45, with: [{use: gleam}]}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {use: shoulders, stretch: [0.72, 0.95], colour: slate with sepia 0.4, into: indigo, load: 1.1}
              - {wash: M -13 -50 H 7 L -4 -28 Z, colour: white, with: [{line: M -4 -44 V -32, width: 3.4, colour: madder, load: 1.1}]}
              - {line: M -20 -44 L 40 -16, width: 5, colour: sienna, load: 1, reserve: 1}
              - {box: [40, -38, 22, 14], turn: -4, colour: white, ink: 0.8}
              - {wash: M 28 -28 H 76 Q 84 -6 78 6 H 28 Q 22 -8 28 -28 Z, colour: ochre, into: umber, load: 0.9, shade: 5, with: [{line: M 28 -24 Q 52 -2 76 -24, brush: pen, width: 1.4}]}
      # One finger is still sending.
      - {seconds: 0.9, at: [1028, 385], turn: phase(0 24 0 24 0 0), draw: [{use: folk-hand, stretch: [-0.7, 0.7]}]}
      - seconds: 7
        at: [1039, 362]
        turn: swing(-3 3)
        draw:
          - stretch: [-0.41, 0.41]
            with:
              - {use: long-face}
              - {use: smile, at: [2, 1], scale: 0.9}
              - {line: M -12 -38 L -14 -30, width: 5, colour: umber, load: 1}
              - {wash: M -27 -42 L -18 -44 Q -20 -70 0 -70 Q 20 -70 18 -46 L 28 -46 Q 24 -38 0 -39 Q -20 -35 -27 -42 Z, brush: dark, rough: 0.1}

  mrs-arden:
    # Her window, with the garden where it has been for nineteen years.
    stationery:
      - {use: sheet-shadow}
      - {use: sheet, colour: cerulean, into: cream, load: 0.14, fade: 2, toward: 90}
      - {wash: M 30 334 R 110 314 200 326 300 318 400 328 490 312 L 490 364 H 30 Z, colour: cobalt, into: viridian, load: 0.45, ink: 0}
      - {wash: M 130 350 Q 200 344 232 316 Q 262 300 292 316 Q 330 344 400 350 Z, colour: lime, into: sap with viridian 0.4, load: 0.8, ink: 0}
      - {foliage: [250, 303, 10, 7], dab: 4, colour: sap, into: pine, load: 0.9}
      - {box: [242, 307, 42, 7], colour: stone with sienna 0.4, rough: 0.3, with: [{box: [262, 307, 5, 7], colour: pine, load: 1.2, rough: 0}]}
      - {line: M 264 315 R 252 324 274 334 250 348, width: 2.4, colour: cream, reserve: 1}
      - {count: 6, at: [t(178 204 224 300 322 346), 349], with: [{box: [-6, -8, 12, 8], colour: white, rough: 0}, {wash: M -8 -8 L 0 -15 8 -8 Z, colour: brick, rough: 0}]}
      - {wash: M 30 349 H 490 V 366 H 30 Z, colour: cerulean, into: cobalt, load: 0.7, dry: 0.15, ink: 0}
      - {box: [10, 364, 500, 23], round: 3, colour: cream, into: stone with shadow 0.4, load: 0.55, toward: 90, rough: 0.4, ink: 0.7}
      - {use: curtain, count: 2, at: [t(0 520), 0], stretch: [t(1 -1), 1]}
      - {count: 21, at: [t(26 494), 0], wash: M -12 12 H 12 V 24 Q 0 42 -12 24 Z, colour: white, into: cream, ink: 0.6, rough: 0.2, with: [{oval: [0, 25, 2, 2], colour: plum, load: 0.5, ink: 0}]}
      - {box: [100, 338, 22, 16], colour: ochre with umber 0.5, load: 1.1}
      - {count: 2, at: [t(96 126), 374], with: [{wash: M -6 -44 H 6 V -34 L 10 -30 13 0 H -13 L -10 -30 -6 -34 Z, colour: umber with sepia 0.5, into: sepia, load: 1.1, rough: 0.1}, {line: M -12 -2 H 12 M -6 -41 H 6, width: 4, colour: gamboge, into: ochre, load: 1, reserve: 1}, {along: M -5 -28 L -7 -9, with: [{use: gleam}]}]}
      - {wash: M 396 372 Q 388 344 406 328 Q 398 320 402 310 L 401 296 411 304 H 421 L 431 296 430 310 Q 434 320 427 328 Q 448 344 440 372 Z, colour: slate, into: indigo with sepia 0.4, load: 0.9, shade: 6, rough: 0.6}
      - {line: M 434 368 Q 456 372 450 384 Q 440 390 424 383, width: 7, tip: 0.6, colour: slate with indigo 0.4, load: 1, reserve: 1}
    # The lustre jug, on its mat.
    vessel:
      - {use: vessel-shadow, at: [0, 76]}
      - {oval: [0, 74, 38, 6], colour: white, into: cream, rough: 0.6, ink: 0.6, with: [{every: 7, oval: [2, 0, 0.9, 0.9], colour: slate, ink: 0, rough: 0}]}
      - {line: M 17 8 Q 30 -4 41 6 Q 44 22 32 28 Q 36 42 24 48, width: 4, colour: amber with sienna 0.6, load: 1, reserve: 1, ink: 0.5}
      - {wash: M -29 -6 Q -14 4 19 -1 Q 12 20 20 32 Q 34 54 14 67 L 19 74 H -19 L -14 67 Q -34 54 -20 32 Q -12 14 -29 -6 Z, colour: rose, into: plum with rose 0.4, load: 0.75, mingle: 0.6, shade: 6, rough: 0.2, ink: 0.6}
      - {line: M -17 20 Q 0 25 16 20 M -17 72 H 17, width: 3.4, colour: gamboge, into: sienna, load: 1, reserve: 1}
      - {oval: [-1, 47, 16, 13], colour: white, ink: 0.8, rough: 0.1}
      - {leaf: [-1, 55, t(-12 10), 49], count: 2, width: 6, colour: sap, load: 1}
      - {count: 5, at: [-1, 45], turn: t(0 288), petal: [0, 0, 0, -7], width: 6, colour: dusk with plum 0.4, load: 1, ink: 0}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {wash: M -34 0 Q -40 -76 6 -78 Q 54 -76 50 0 Z, colour: ochre, into: sienna, load: 0.8, shade: 6, ink: 0.7}
              - {line: M -30 -40 H 46 M -24 -56 H 38 M -32 -22 H 48 M 24 -72 L 34 0 M -12 -72 L -22 0, brush: pen, colour: umber, width: 1.4}
              - {use: shoulders, stretch: [0.78, 0.7], colour: rose with cobalt 0.4, into: plum, load: 0.6}
              - {box: [0, -20, 10, 20], round: 3, count: 2, at: [t(-18 -6), 0], brush: dark}
              - {use: fingers, count: 2, at: [t(-22 9), -5]}
      - {seconds: 6, at: [1038, 369], turn: swing(-3 8), draw: [{use: folk-arden-head, stretch: [-0.43, 0.43]}]}

  dorrie-oakes:
    # The course for the snail race. Hers has had a better idea.
    stationery:
      - {use: sheet-shadow}
      - {use: sheet, colour: white, into: lime, load: 0.18}
      - {line: M 16 18 Q 138 30 260 16 Q 382 30 504 18, brush: pen, width: 1.2}
      - {count: 18, at: [t(32 488), t(19 24 17 24 19)], turn: -8..8, wash: M -10 0 H 10 L 0 19 Z, colour: scarlet or cobalt or gamboge or viridian or rose, load: 0.9, rough: 0.4}
      - {wash: M 16 318 Q 260 310 505 318 V 386 H 16 Z, colour: lime, into: sap, load: 0.85, ink: 0, rough: 2}
      - {line: M 24 350 Q 260 344 440 350 M 24 378 Q 260 374 440 378 M 60 320 L 50 382, width: 3, brush: lift, reserve: 0.95}
      - {box: [0, 0, 9, 9], count: 7, at: [odd(436 445), t(320 374)], brush: dark, rough: 0.2}
      - {box: [0, 0, 9, 9], count: 7, at: [odd(445 436), t(320 374)], colour: white, ink: 0, rough: 0.2}
      - {line: M 60 364 R 120 362 150 372 180 370 M 62 336 R 160 338 230 332 310 340, width: 4, colour: cerulean, load: 0.4, reserve: 0.9}
      - {use: snail, at: [204, 374], scale: 1.35, colour: gamboge, into: amber}
      - {use: snail, at: [334, 343], scale: 1.35, colour: cobalt, into: dusk}
      - {use: snail, at: [104, 344], stretch: [-1.2, 1.2], colour: sienna, into: brick}
      - {line: M 250 364 R 380 366 468 358 494 310 496 230 500 170, width: 4, colour: cerulean, load: 0.6, reserve: 0.8}
      - {use: snail, at: [502, 144], turn: -90, scale: 1.2, colour: rose, into: scarlet}
      # A daisy chain, for the winner.
      - {line: M 30 44 R 36 100 27 160 36 220 29 290, width: 2.2, colour: sap, into: pine, load: 1}
      - {count: 7, at: [t(33 36 29 28 35 35 30), t(66 284)], with: [{count: 10, turn: t(0 324), petal: [0, 0, 0, -13], width: 6, colour: white, into: rose, load: 0.35, reserve: 1, ink: 0.6}, {oval: [0, 0, 4, 4], colour: gamboge, into: amber, load: 1.1}]}
    # A seaside bucket, with the runner-up.
    vessel:
      - {use: vessel-shadow, at: [0, 60]}
      - {wash: M -31 0 Q 0 7 31 0 L 23 58 Q 0 65 -23 58 Z, colour: gamboge, into: amber, load: 0.95, toward: 0, shade: 7, rough: 0.2, ink: 0.6}
      - {wash: M -25 44 q 6 -8 12 0 t 12 1 t 12 0 t 14 -2 L 23 58 Q 0 65 -23 58 Z, colour: cerulean, into: dusk, load: 1, toward: 0, rough: 0.1}
      - {line: M -31 2 Q 0 9 31 2, width: 5, colour: scarlet, load: 1, reserve: 1}
      - {line: M -30 8 C -30 42 30 42 30 8, width: 2, colour: slate, load: 1.2, reserve: 1}
      - {use: bow, at: [0, 32], colour: scarlet}
      - {use: snail, at: [27, 36], turn: 98, stretch: [-0.65, 0.65], colour: sienna, into: brick}
    calling:
      - seconds: 4
        at: [1040, 381]
        turn: swing(-6 6)
        draw:
          - stretch: [-0.44, 0.44]
            with:
              - {use: folk-child-face}
              - {use: smile, at: [0, 3]}
              - {count: 6, at: [t(-22 -50), t(-26 -14 -22)], turn: odd(60 120), petal: [0, -6, 0, 7], width: 10, colour: amber, into: sienna, load: 0.9, reserve: 1, ink: 0.5}
              - {wash: M 23 -30 L 12 -34 -6 -31 -13 -14 Q -28 -26 -20 -42 Q 14 -62 23 -30 Z, colour: amber with ochre 0.4, into: sienna, load: 0.9, ink: 0.5}
              - {use: bow, at: [-53, -23], turn: 80, scale: 0.8, colour: cobalt}
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {wash: M -24 1 Q -20 -11 0 -9 Q 20 -11 24 1 Z, colour: viridian, into: pine}
              - {use: fingers, count: 2, at: [t(-22 22), -1]}
              - {use: snail, at: [-50, 1], stretch: [-0.7, 0.7], colour: rose, into: scarlet}

  the-bishop:
    # The Palace's best, with the boat put in. Going round in a circle is usual.
    stationery:
      - {use: sheet-shadow}
      - {use: sheet, colour: plum with rose 0.2, into: plum with dusk 0.4, load: 1, mingle: 0.7}
      - {box: [40, 38, 440, 330], round: 16, colour: white, into: cream, load: 0.2, grain: 0.1, rough: 0.3, ink: 0}
      - {along: M 260 26 H 470 Q 493 26 493 50 V 354 Q 493 377 470 377 H 50 Q 27 377 27 354 V 50 Q 27 26 50 26 Z, with: [{every: 10, leaf: [-4, 7, 4, -7], width: 6, colour: gamboge, into: ochre, load: 0.9, reserve: 1, ink: 0.2}]}
      - {oval: [260, 25, 26, 19], colour: plum, load: 1.1, ink: 0}
      - {use: mitre, at: [260, 27]}
      - {wash: M 70 346 R 140 322 270 318 400 324 456 344 390 364 250 367 120 363 Z, colour: cerulean, into: cobalt with viridian 0.4, load: 0.6, wet: 0.2, dry: 0.1, ink: 0}
      - {line: M 250 352 R 150 354 110 342 170 329 300 327 410 336 400 354 330 359 M 220 345 R 160 343 190 335, width: 2.2, belly: 0.8, brush: lift, reserve: 0.95, dry: 0.1}
      - at: [284, 352]
        with:
          - {line: M 8 -20 L 50 -48, width: 2.6, colour: sienna, load: 1, reserve: 1}
          - {leaf: [44, -44, 62, -56], width: 8, colour: sienna, load: 1}
          - {wash: M -15 -8 Q -17 -32 0 -32 Q 16 -32 15 -8 Z, colour: dusk, into: indigo, load: 1}
          - {oval: [-1, -37, 7, 7], colour: rose with ochre 0.5, load: 0.65}
          - {use: mitre, at: [0, -48], scale: 0.55, turn: 10}
          - {line: M -5 -35 Q -1 -31 3 -35, brush: pen, width: 1.1}
          - {wash: M -52 -20 Q -10 -6 44 -14 L 40 4 Q 0 9 -34 4 Q -48 -4 -52 -20 Z, colour: sap with viridian 0.5, into: pine, load: 1.1, rough: 0.2, ink: 0.6}
          - {line: M -50 -18 Q -10 -5 43 -13, width: 2.6, colour: cream, reserve: 1}
          - {line: M -6 -20 L -44 10, width: 2.6, colour: sienna, load: 1, reserve: 1}
          - {oval: [t(-7 10), -21, 3, 3], count: 2, colour: rose with ochre 0.5}
      - {wash: M 388 340 L 382 339 387 335 Q 394 330 395 339 L 409 337 Q 408 349 396 349 Q 387 348 388 340 Z, colour: white, ink: 0.9, rough: 0}
    # The cooper's model of her. She is green.
    vessel:
      - {use: vessel-shadow, at: [0, 46], stretch: [1.3, 1]}
      - {wash: M -26 26 H -14 L -10 46 H -30 Z M 14 26 H 26 L 30 46 H 10 Z, brush: wood, load: 1, rough: 0.2}
      - {line: M 46 2 L 52 -24, brush: pen, width: 1.8}
      - {wash: M 52 -24 L 66 -16 50 -12 Z, colour: plum, load: 1.1, rough: 0.1}
      - {wash: M -56 -8 Q -10 6 48 -2 L 44 26 Q 10 40 -28 34 Q -52 22 -56 -8 Z, colour: sap with viridian 0.5, into: pine, load: 1, shade: 6, rough: 0.2, ink: 0.7}
      - {line: M -51 8 Q -10 20 46 10 M -43 21 Q -6 30 45 19, brush: pen, colour: pine, width: 1.2}
      - {line: M -55 -7 Q -10 7 48 -1, width: 4.6, colour: cream, into: ochre, load: 0.6, reserve: 1, ink: 0.5}
      - {use: mitre, at: [-30, 16], scale: 0.62}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {line: M -52 0 V -84, width: 4.6, colour: ochre with sienna 0.5, load: 1, reserve: 1}
              - {petal: [-52, -72, -52, -118], width: 15, colour: sap with viridian 0.5, into: pine, load: 1, reserve: 1, ink: 0.5}
              - {use: shoulders, stretch: [1.05, 0.95], colour: dusk, into: indigo, load: 0.9}
              - {line: M -34 -28 H 36 M -38 -12 H 40, width: 4, brush: lift}
              - {wash: M -18 -50 H 12 L -4 -32 Z, colour: plum, load: 1.1}
              - {line: M -4 -30 V -8 M -11 -22 H 3, width: 3.6, colour: gamboge, load: 1.2, reserve: 1}
              - {use: fingers, count: 2, at: [-50, t(-24 -8)], turn: 90}
      - seconds: 5
        at: [1038, 362]
        turn: swing(-5 5)
        draw:
          - stretch: [-0.43, 0.43]
            with:
              - {use: round-face}
              - {use: smile}
              - {foliage: [-16, -28, 7, 11], dab: 4, colour: white, reserve: 1, ink: 0.5}
              - {use: mitre, at: [0, -62], scale: 1.85}
