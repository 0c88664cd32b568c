# The one over, still warm, on a cloth.
page: 01-soil
at: [562, 628]
scale: 0.7
depth: 590
spreads: [190, 160]
draw:
  - {wash: M -42 4 L 48 2 49 16 R 36 25 10 22 -20 24 -36 17 Z, brush: shadow, toward: 90, load: 0.6, wet: 0.45, rough: 3}
  - {line: M -36 4 L -38 46 M 38 3 L 40 34 M -37 32 L 39 22, width: 6, colour: sienna with umber 0.5, into: umber, load: 1, reserve: 1, pencil: 0.8}
  - {wash: M -42 -9 L 44 -10 48 -1 -48 0 Z, brush: wood, load: 0.45}
  - {wash: M -48 0 L 48 -1 47 7 -47 8 Z, brush: wood, colour: sienna, into: umber, load: 0.7, toward: 0, rough: 1.2, dry: 0.25}
  - wash: M -28 -9 L 28 -10 31 0 Q 14 14 -1 27 Q -16 12 -32 1 Z
    colour: white
    into: cerulean
    load: 0.35
    ink: 0.33
    with:
      - {line: M -24 -2 L 4 21 M -12 -5 L 12 14 M 4 -5 L 21 6 M 24 -3 L -6 21 M 10 -5 L -14 13 M -6 -5 L -22 6, width: 3.4, brush: glaze, colour: cobalt, into: cerulean, load: 0.55, dry: 0.2, pencil: 0.5}
  - {oval: [6, -5, 28, 4.5], brush: shadow, colour: indigo, load: 0.7}
  - wash: M -23 -6 C -36 -14 -27 -37 -4 -40 C 20 -43 36 -18 25 -7 Q 0 0 -23 -6 Z
    colour: cream with amber 0.5
    into: sienna with amber 0.3
    load: 0.65
    fade: 1.3
    toward: 10
    shade: 6
    rough: 1.2
    ink: 0.39
    with:
      - {foliage: [2, -27, 21, 11], dab: 8, loose: 0.2, colour: amber with sienna 0.5, into: brick, load: 0.6, reserve: 0, wet: 0.45, grain: 0.8}
      - {oval: [t(-18 -7 2 11 19), t(-16 -24 -13 -30 -17), 1.8..2.8, 1.7], count: 5, brush: dark, colour: sepia with plum 0.4, rough: 0.9, pencil: 0.9}
      - {stroke: [-20, -25, -3, -35], width: 6, belly: 0.9, bend: -0.2, brush: lift, reserve: 0.9, dry: 0.4}
      - {oval: [-10..12, -38..-30, 1.3, 1], count: 7, brush: lift, reserve: 1, dry: 0}
life:
  - count: 2
    seconds: 4
    at: [t(-6 7), phase(-40 -58)]
    opacity: wave(0.3 1)
    draw:
      - {line: M 0 0 c -10 -9 9 -14 2 -24 q -4 -6 2 -11, width: 4, belly: 1, colour: white, into: shadow, load: 0.45, reserve: 0.8, wet: 0.35, pencil: 0.6}
