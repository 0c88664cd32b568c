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

letter:
  - at: [768, 468]
    draw:
      - {oval: [8, 4, 32, 7], brush: shadow}
      - {wash: M -24 -8 L 16 -13 27 4 -16 10 Z, colour: white, into: cream, load: 0.5, ink: 0.8, rough: 0.3}
      - {line: M -24 -8 L 0 1 16 -13, brush: pen}
      - {oval: [0, 1, 3, 2.4], colour: scarlet, load: 1.2, ink: 0}
      - {wash: M 7 -6 R 10 -16 22 -18 29 -9 22 -3 Z, brush: stone, load: 0.8, shade: 4, ink: 0.6}
