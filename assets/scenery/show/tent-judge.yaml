# The judge is all uprights under one wide hat. She looks down her nose, and her pencil moves.
page: show
shown: always
depth: 90
at: [952, 400]
draw:
  - {oval: [44, 130, 52, 8], brush: shadow, colour: pine with dusk 0.5, wet: 0.5}
  - {wash: M -28 -80 H 30 Q 46 -10 52 104 Q 10 116 -36 104 Z, colour: plum with dusk 0.6, into: indigo, load: 0.9, shade: 12, wet: 0.15, ink: 0.1}
  - {use: folk-shoe, at: [30, 130], stretch: [-1.6, 1.7]}
  - {line: M 32 108 L 30 118, width: 10, colour: slate, reserve: 1}
  - {line: M -20 -184 Q -40 -150 -42 -122 L -60 -132, width: 20, tip: 0.7, colour: plum with violet 0.5, into: plum with dusk 0.5, load: 0.8, reserve: 1}
  - {wash: M -6 -232 H 12 L 15 -196 -8 -192 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.6, grain: 0.15, ink: 0.2}
  - {wash: M -10 -202 L 16 -207 Q 38 -198 40 -180 Q 36 -130 28 -96 Q 40 -66 44 -42 Q 4 -30 -36 -44 Q -30 -74 -24 -98 Q -40 -146 -30 -184 Z, colour: violet with plum 0.4, into: plum with dusk 0.6, load: 0.65, fade: 1.5, toward: 10, mingle: 0.35, shade: 10, wet: 0.15, dry: 0.06, rough: 1.5, ink: 0.15}
  - {wash: M -9 -203 L 14 -206 Q 4 -170 -16 -142 Q -20 -176 -9 -203 Z, colour: cream, into: violet, load: 0.3, ink: 0.2}
  - {oval: [t(-9 -10 -3 6 12), t(-198 -184 -178 -188 -202), 2.2, 2.2], count: 11, colour: white, ink: 0.6, rough: 0}
  - {line: M 17 -203 L 16 -176 6 -172 -16 -138 -14 -90 -22 -42 M 6 -70 L 28 -68, brush: pen, colour: indigo, width: 1.2, load: 0.7}
  - {line: M -26 -184 Q -36 -156 -30 -130, width: 5, belly: 1, colour: honey, load: 0.5, reserve: 0.7, wet: 0.3}
  - {line: M -25 -96 Q 2 -90 28 -96, width: 7, colour: indigo, load: 0.9}
  # Her badge of office.
  - {line: M 13 -166 l -3 20 M 16 -166 l 5 18, width: 4, colour: gamboge, load: 0.8, reserve: 1}
  - {oval: [14, -168, 8, 8], colour: gamboge, into: amber, rough: 2, ink: 0.2, with: [{oval: [14, -168, 3.5, 3.5], colour: white, ink: 0}]}
  - at: [-50, -138]
    turn: -20
    with:
      - {box: [-23, -34, 46, 64], round: 3, colour: sienna, into: umber, load: 0.95, ink: 0.3}
      - {box: [-19, -28, 38, 54], colour: white, into: cream, load: 0.3, ink: 0.1}
      - {stroke: [-14, 0, 0..12, 0], count: 5, at: [0, t(-17 16)], brush: pen, width: 1.1, dry: 0.3}
      - {box: [-9, -38, 18, 11], round: 3, brush: metal, load: 1}
      - {use: folk-fist, at: [-29, 2], turn: -20, scale: 1.3}
  - {line: M 28 -184 Q 46 -150 48 -118 Q 24 -112 -12 -128, width: 23, tip: 0.62, colour: violet with plum 0.55, into: plum with dusk 0.45, load: 0.95, reserve: 1, wet: 0.1, ink: 0.3}
  - {line: M 22 -160 L 34 -128 0 -133 M 54 -110 Q 24 -102 -10 -120, brush: pen, colour: indigo, width: 1.4}
  - {line: M 24 -190 Q 30 -170 36 -150, width: 6, belly: 1, brush: lift, reserve: 0.3, wet: 0.4}
  - at: [2, -222]
    turn: 7
    with:
      - {oval: [23, -20, 13, 12], colour: stone, into: slate, load: 0.7, shade: 4, ink: 0.3}
      - {wash: M -17 -50 L 16 -50 Q 20 -24 10 -10 Q -2 2 -14 2 Q -20 0 -18 -8 L -20 -17 -31 -20 Q -27 -30 -20 -36 Z, colour: rose with ochre 0.6, into: rose with sienna 0.3, load: 0.46, mingle: 1, grain: 0.15, edge: 0.3, rough: 0.2, ink: 0.45}
      - {glow: [-5, -20, 10, 9], colour: rose with scarlet 0.3, load: 0.45, reserve: 0}
      - {wash: M -2 -48 H 21 Q 24 -28 14 -16 Q 10 -30 2 -34 Z, colour: stone with white 0.3, into: slate, load: 0.6, ink: 0.2}
      - {line: M -17 -32 Q -12 -28 -7 -32, brush: pen, width: 2, load: 1.5, rough: 0}
      - {line: M -25 -27 H -12 Q -17 -18 -24 -24 M -12 -27 L 6 -31, brush: pen, colour: umber, width: 1, rough: 0}
      - {line: M -19 -10 Q -14 -9 -9 -12, brush: pen, colour: madder, into: madder, width: 2.2, load: 1.2, rough: 0}
      - {glow: [-2, -42, 24, 9], colour: violet, load: 0.5, reserve: 0}
      - {leaf: [14, -56, 72, -100], width: 11, bend: -0.25, colour: sienna, into: sepia, load: 0.9, reserve: 1, dry: 0.15}
      - {wash: M -60 -44 Q -44 -54 -22 -56 L -18 -76 Q 0 -83 20 -76 L 24 -54 Q 48 -48 60 -32 Q 30 -36 0 -43 Q -34 -46 -60 -44 Z, colour: dusk with cobalt 0.3, into: indigo, load: 0.85, fade: 1.35, toward: 10, rough: 0.8, ink: 0.2}
      - {line: M -21 -59 Q 2 -61 23 -57, width: 7, colour: rose, into: madder, load: 0.8, reserve: 1}
      - {line: M -54 -47 Q -40 -53 -25 -54 M -15 -66 L -14 -75, width: 3, belly: 1, brush: lift, reserve: 0.5}
life:
  - seconds: 5
    at: [-14, -129]
    turn: phase(0 7 -2 6 -3 7 0 0 0 0 0)
    draw:
      - {line: M -33 -4 L -6 -30, width: 3, colour: scarlet, load: 1, reserve: 1}
      - {use: folk-fist, turn: 25, stretch: [-1.7, 1.6]}
      - {line: M 3 -6 L -1 7, width: 5, colour: cream, load: 0.4, reserve: 1}
