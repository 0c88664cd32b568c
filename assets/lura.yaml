# Lura is about 112 high and faces left, with her feet at the origin.
parts:
  head:
    - {wash: M -4 3 L 3 3 4 10 -4 10 Z, colour: rose with sienna 0.45, load: 0.6, ink: 0}
    - {wash: M -1 -10 R 7 -7 9 1 6 8 0 4 Z, colour: sienna with sepia 0.6, load: 1.2}
    - {wash: M -7 -7 L -7.6 -2 -9.4 1 -7.4 2 Q -7.4 7 -3 7 Q 2 6 3 0 L 2 -8 Z, colour: rose with ochre 0.6, load: 0.5, ink: 0.4, rough: 0.1}
    - {oval: [-3.4, 2, 2.4, 1.8], brush: drop, colour: rose, load: 0.7}
    - {wash: M -7.6 -5 Q -2 -5 1 -1 L 2 4 6 2 5 -8 -6 -9 Z, colour: sienna with sepia 0.6, load: 1.2, ink: 0}
    - {line: M -6.4 -1.6 q 1.2 -0.9 2.6 0, brush: pen, width: 0.8, load: 1.3}
    - {line: M -7 3.7 q 1 0.4 2 -0.2, brush: pen, colour: madder, into: madder, width: 0.6}
    - {line: M 6 3 R 9 10 8 18 10 25, width: 4, tip: 0.45, colour: sienna with sepia 0.55, into: sienna, load: 1.2, reserve: 1}
    - {wash: M -13 -5 L -7 -8 Q -7 -15 2 -14 Q 10 -12 8.6 -4.6 Q 0 -7.6 -13 -5 Z, colour: indigo, into: dusk, load: 1.2, shade: 3}
    - {oval: [-4, -10, 1.3, 1.3], colour: gamboge, load: 1.2, ink: 0}
  bare-head:
    - {wash: M -3 3 L 3 3 3.4 10 -3 10 Z, colour: rose with sienna 0.45, load: 0.6, ink: 0}
    - {wash: M -7 -7 L -7.6 -2 -9.4 1 -7.4 2 Q -7.4 7 -3 7 Q 2 6 4 1 L 2 -8 Z, colour: rose with ochre 0.6, load: 0.5, ink: 0.4, rough: 0.1}
    - {oval: [-3, 2.2, 2.6, 2], brush: drop, colour: rose with scarlet 0.2, load: 0.8}
    - {wash: M -8.4 -4.6 Q -8 -11 0 -11 Q 9 -10 8.6 -1 Q 8 5 3 6 L 1.4 -1 Q -3 -3 -4.6 -6.4 Z, colour: sienna with brick 0.2, into: sienna with sepia 0.6, load: 1.2, toward: 40, rough: 0.2, ink: 0.3}
    - {line: M -3 -8.6 Q 3 -9 5.4 -4, width: 1.4, belly: 1, colour: amber with ochre 0.6, load: 0.7, reserve: 0.7}
    - {line: M -6.4 -1.4 q 1.2 -1.1 2.6 0, brush: pen, width: 0.8, load: 1.3}
    - {line: M -7.2 3.8 q 1.4 0.8 2.8 -0.7, brush: pen, colour: madder, into: madder, width: 0.7}
    - {along: M 5 4 R 6 10 4 17 5 24, with: [{trace: 3.8, tip: 0.5, colour: sienna with sepia 0.45, into: sienna, load: 1.2, reserve: 1}, {count: 5, on: t(0.15 0.85), stroke: [-1.4, 0.7, 1.4, -0.7], brush: pen, width: 0.5}]}
  leg:
    - {line: M 0 0 R -0.6 16 0.6 32, width: 6, tip: 0.62, colour: slate with indigo 0.5, load: 1, reserve: 1}
    - {wash: M -2.6 28 H 3.4 L 3.8 39 H -8 Q -8 35.6 -2.6 34.4 Z, colour: sepia, into: umber, load: 1.3}
  skirt:
    - {wash: M -6 -86 H 6 L 7 -62 Q 12 -44 13 -27 Q 0 -22 -14 -27 Q -12 -48 -8 -63 Q -11 -76 -6 -86 Z, colour: cerulean with stone 0.4, into: dusk with cerulean 0.5, load: 0.6, toward: 40, shade: 4, ink: 0.45}
  hood:
    - {wash: M -7 -89 Q 2 -86 8 -93 Q 18 -90 17 -79 Q 4 -78 -7 -86 Z, colour: scarlet with amber 0.25, into: madder, load: 0.85, shade: 3, ink: 0.45}
    - {oval: [-6, -86, 1.5, 1.5], colour: gamboge, load: 1.2, ink: 0}
  cloak:
    - {wash: M -6 -88 Q 6 -92 12 -80 Q 18 -52 33 -28 Q 24 -19 14 -22 Q 4 -17 -7 -22 Q -2 -56 -9 -80 Z, colour: scarlet with amber 0.25, into: madder with plum 0.2, load: 0.72, fade: 1.2, toward: 20, shade: 6, wet: 0.12, dry: 0.1, rough: 1.4, ink: 0.45}
    - {line: M 6 -74 Q 8 -50 14 -22 M 1 -60 Q 2 -44 0 -21, width: 3, belly: 1, brush: drop, wet: 0.4, colour: plum, load: 0.45}
    - {use: hood}
  bag:
    - {line: M -4 -85 Q 2 -70 12 -57, width: 2.2, colour: umber, load: 1.2, reserve: 1}
    - {wash: M 9 -63 L 18 -65 19 -57 10 -55 Z, colour: white, ink: 0.6}
    - {wash: M 3 -58 L 22 -60 Q 25 -49 23 -42 Q 13 -38 4 -41 Z, colour: ochre with sienna 0.6, into: umber, load: 0.95, shade: 4, ink: 0.5}
    - {line: M 3.6 -51 Q 13 -47 23 -52, brush: pen}
  sleeve:
    - {trace: 6.4, tip: 0.66, colour: slate with cerulean 0.4, into: cerulean, load: 0.8, reserve: 1, ink: 0.6}
    - {on: 1, oval: [0, -3, 2.3, 3.2], colour: rose with ochre 0.55, load: 0.6}
  ground:
    - {oval: [12, 0, 25, 4], brush: shadow}

road: [[925, 308, 0.38], [874, 326, 0.46], [858, 392, 0.75], [850, 452, 1]]
walk_seconds: 7

walking:
  - seconds: 1.1
    frames: 10
    draw:
      - {use: ground}
      - {use: leg, at: [2, -39], turn: swing(-19 21)}
      - {use: leg, at: [-1, -39], turn: swing(21 -19)}
      - at: [0, phase(-1.6 0.6 -1.6 0.6 -1.6)]
        turn: -3
        with:
          - {use: skirt}
          - {stem: 28, at: [-2, -81], lean: swing(172 204), curl: 28, with: [{use: sleeve}]}
          - {at: [0, -88], turn: wave(-1 -5), with: [{use: cloak, at: [0, 88]}]}
          - {use: bag, at: [swing(-0.6 0.8), 0]}
          - {use: head, at: [-1, -97]}

# Her weight is on one leg, and she is going through the post.
waiting:
  - seconds: 6
    bend: swing(-1.2 1.2)
    draw:
      - {use: ground}
      - {use: leg, at: [4, -39], turn: -2}
      - {use: leg, at: [-3, -39], turn: 11}
      - {use: skirt, turn: 2}
      - {wash: M -27 -80 L -14 -83 -12 -74 -25 -71 Z, colour: white, into: cream, ink: 0.7}
      - {along: M 3 -81 Q 4 -62 -3 -65 L -13 -71, with: [{use: sleeve}]}
      - {turn: 2, with: [{use: cloak}, {use: bag}]}
  - {seconds: 9, at: [1.5, -91], turn: phase(-12 -12 -12 3 3 3 -12), draw: [{use: head, at: [0, -6]}]}

# Only what shows above the wall, on folded arms.
leaning:
  - at: [962, 389]
    draw:
      - {wash: M -22 1 Q -20 -21 -8 -27 Q 4 -31 13 -23 Q 23 -12 25 1 Z, colour: scarlet with amber 0.2, into: madder with plum 0.25, load: 0.85, toward: 20, shade: 6, ink: 0.45}
      - {use: hood, at: [-2, 62]}
      - {line: M -6 -24 L 14 -3, width: 2.2, colour: umber, load: 1.2, reserve: 1}
      - {along: M -17 -6 Q -20 1 -12 0 L 0 -1, with: [{use: sleeve}]}
      - {along: M 16 -7 Q 18 3 8 2 L -8 2, with: [{use: sleeve}]}
  - {seconds: 8, at: [959, 360], turn: swing(-9 3), draw: [{use: head, at: [0, -6]}]}

# On the garden's side of the wall, with her ankles crossed and an apple. Her cloak and cap are
# thrown over the coping.
at_home:
  - at: [944, 468]
    draw:
      - {use: ground}
      - {wash: M 14 -82 Q 20 -89 32 -88 Q 44 -88 50 -81 Q 49 -70 52 -58 Q 49 -52 43 -55 Q 41 -46 34 -48 Q 28 -38 18 -43 Q 20 -64 14 -82 Z, colour: scarlet with amber 0.25, into: madder with plum 0.2, load: 0.8, fade: 1.2, toward: 40, shade: 4, rough: 1, ink: 0.45}
      - {line: M 28 -76 Q 31 -62 33 -48 M 38 -84 Q 39 -68 43 -56 M 24 -64 L 23 -44, width: 3.4, belly: 1, brush: drop, wet: 0.4, colour: plum, load: 0.55}
      - {wash: M 27 -86 L 32 -89 Q 30 -95 39 -94.4 Q 48 -93 46 -85 Q 38 -85 27 -86 Z, colour: indigo, into: dusk, load: 1.2, shade: 3}
      - {oval: [35, -90.6, 1.2, 1.2], colour: gamboge, load: 1.2, ink: 0}
      - {use: leg, at: [-4, -39], turn: 1}
      - {use: leg, at: [6, -37], turn: 29}
      - {along: M 9 -82 Q 20 -82 23 -79 L 21 -73, with: [{use: sleeve}]}
      - {wash: M -1 -87 L 8 -87 Q 14 -85 13 -78 L 9 -63 Q 15 -46 13 -27 Q -2 -21 -17 -28 Q -12 -48 -5 -63 Q -8 -76 -5 -83 Z, colour: cerulean, into: cobalt with cerulean 0.4, load: 0.75, fade: 1.3, toward: 20, shade: 4, ink: 0.55}
      - {line: M -1 -58 Q -5 -42 -7 -26 M 5 -58 Q 6 -42 4 -25, width: 2.4, belly: 1, brush: drop, wet: 0.3, colour: dusk, load: 0.45}
      - {line: M -5 -63 Q 2 -61 9 -63, width: 2.2, colour: dusk, load: 1, reserve: 1}
      - {wash: M -2 -88 L 3 -85 8 -88 7 -83 3 -84 -1 -82 Z, colour: white, rough: 0.1, ink: 0.4}
      - {along: M -3 -81 Q -9 -72 -12 -68, with: [{trace: 6.4, tip: 0.9, colour: cerulean, into: cobalt, load: 0.8, reserve: 1, ink: 0.6}]}
  - {seconds: 7, at: [947, 377], turn: phase(4 4 4 -8 -8 4 6 3 6 4), draw: [{use: bare-head, at: [0, -6]}]}
  - seconds: 7
    at: [932, 400]
    turn: phase(-22 -22 -22 14 14 -22 -22 -22 -22 -22)
    draw:
      - {along: M 0 0 L 0 -12, with: [{use: sleeve}]}
      - {oval: [0, -20, 3.6, 3.4], colour: gamboge with lime 0.4, into: scarlet, toward: 170, load: 1.1, ink: 0.5}
      - {oval: [2.4, -20.6, 1.4, 2], colour: cream, load: 0.5, ink: 0}

letter:
  - at: [768, 468]
    draw:
      - {oval: [8, 4, 32, 7], brush: shadow}
      - {wash: M -24 -8 L 16 -13 27 4 -16 10 Z, colour: white, into: cream, load: 0.5, ink: 0.8, rough: 0.3}
      - {line: M -24 -8 L 0 1 16 -13, brush: pen}
      - {oval: [0, 1, 3, 2.4], colour: scarlet, load: 1.2, ink: 0}
      - {wash: M 7 -6 R 10 -16 22 -18 29 -9 22 -3 Z, brush: stone, load: 0.8, shade: 4, ink: 0.6}
