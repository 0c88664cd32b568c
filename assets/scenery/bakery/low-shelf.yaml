# The one over, still warm, on a cloth.
at: [729, 298]
depth: 316
scale: 0.26
draw:
  - {wash: M -40 4 L 48 2 49 22 R 38 36 26 22 -10 22 -22 36 -32 22 Z, brush: shadow, toward: 90, load: 0.7}
  - {wash: M -4 4 H 5 Q 6 14 2 18 Q 5 27 -3 32 Z, count: 2, at: [t(-32 32), 0], brush: wood, load: 1.1, shade: 3}
  - {wash: M -42 -9 L 44 -10 48 -1 -48 0 Z, brush: wood, load: 0.45}
  - {wash: M -48 0 L 48 -1 47 7 -47 8 Z, brush: wood, colour: sienna, into: sepia, load: 0.9, toward: 0}
  - wash: M -28 -9 L 28 -10 31 0 Q 14 14 -1 27 Q -16 12 -32 1 Z
    colour: white
    into: cerulean
    load: 0.35
    ink: 0.5
    with:
      - {line: M -24 -2 L 4 21 M -12 -5 L 12 14 M 4 -5 L 21 6 M 24 -3 L -6 21 M 10 -5 L -14 13 M -6 -5 L -22 6, width: 3.4, brush: glaze, colour: cobalt, into: cerulean, load: 0.7}
  - {oval: [6, -5, 28, 4.5], brush: shadow, colour: indigo, load: 0.9}
  - wash: M -24 -7 C -34 -22 -18 -43 0 -42 C 20 -42 33 -22 24 -7 Q 0 0 -24 -7 Z
    colour: cream
    into: ochre
    shade: 7
    ink: 0.7
    with:
      - {wash: M -26 -18 C -24 -32 -14 -43 0 -42 C 16 -42 26 -30 26 -17 Q 0 -7 -26 -18 Z, colour: amber, into: sienna with brick 0.4, load: 0.9, fade: 1.3, toward: 20, reserve: 0, wet: 0.2}
      - {oval: [t(-15 18), odd(-18 -27) + -3..3, 2.2, 1.7], count: 5, turn: -8..8, brush: dark, colour: sepia with plum 0.4, pencil: 0.8}
      - {stroke: [-18, -27, -3, -37], width: 5, belly: 0.9, bend: -0.2, brush: lift, reserve: 0.95, dry: 0.15}
  - {line: M 0 -48 c -8 -8 7 -12 0 -22, count: 3, at: [t(-12 12), odd(1 -4)], width: 2.6, belly: 1, colour: shadow, into: shadow, load: 0.55, reserve: 0.7, pencil: 0.4}
