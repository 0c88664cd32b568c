# Alderman, eyes shut, leaning on a pair of shins that are not there.
page: 01-soil
at: [664, 700]
scale: 0.54
depth: 730
spreads: [150, 120]
parts:
  stripe:
    - {line: M 0 0 q 6 -2 10 2 q 5 0 10 5, scale: 0.8..1.2, width: 5..7, tip: 0.2, belly: 0.5, colour: brick, into: sienna, load: 0.4..0.7, reserve: 0, wet: 0.42, rough: 1.5, pencil: 0.9}
  head:
    - {wash: M -23 -4 Q -26 -20 -21 -31 Q -12 -27 -8 -19 Q 0 -21 8 -19 Q 13 -27 22 -30 Q 26 -18 23 -4 L 29 5 25 7 27 11 Q 16 21 0 20 Q -17 21 -27 11 L -25 7 -29 5 Z, colour: amber with gamboge 0.25, into: amber with brick 0.45, load: 0.45, fade: 1.6, toward: 10, dry: 0.08, ink: 0.23, rough: 1.1}
    - {wash: M -20 -13 L -19 -25 -12 -18 Z M 20 -13 L 20 -24 12 -18 Z, colour: rose, into: madder, load: 0.7, ink: 0}
    - {stroke: [t(-7 7), -19, t(-4 4), -7], count: 3, width: 3.4, tip: 0.1, brush: glaze, colour: brick, load: 0.8, pencil: 0.4}
    - {wash: M 0 1 R 6 6 13 11 8 19 -8 19 -13 11 -6 6 Z, colour: white, into: cream, load: 0.4, ink: 0, pencil: 0, wet: 0.15}
    - {wash: M -3.4 5 H 3.4 L 0 9.4 Z, colour: madder, load: 0.9, ink: 0, rough: 0.1}
    - {line: M -17 -1 q 5 5 11 1 M 17 -1 q -5 5 -11 1, brush: pen, width: 1.7, load: 1.4, pencil: 1}
    - {line: M -7 12 q 5 3 7 -3 q 2 6 7 3, brush: pen, width: 1.4, load: 1.2}
    - {line: M -14 9 q -10 -4 -22 -1 M -14 12 q -10 0 -19 6 M 14 9 q 10 -4 22 -1 M 14 12 q 10 0 19 6, brush: pen, width: 0.7, load: 0.6}
draw:
  - stretch: [-1, 1]
    with:
      - {oval: [12, 1, 44, 5], brush: shadow, load: 0.7, wet: 0.4, rough: 3}
      - along: M -26 -7 C -54 -4 -50 14 -42 22 Q -32 34 -22 24
        with:
          - {trace: 12, tip: 0.75, colour: amber, into: amber with gamboge 0.3, load: 0.7, reserve: 1, rough: 1.4, ink: 0.2, pencil: 0.9}
          - {stroke: [-5, 0, 5, 0], count: 5, on: t(0.25 0.92), width: 4, belly: 0.5, brush: glaze, colour: brick, load: 0.55, wet: 0.35, pencil: 0.9}
      - wash: M -30 0 C -56 -10 -48 -46 -22 -60 Q -6 -68 2 -80 L 44 -66 C 52 -44 42 -18 27 0 Z
        colour: amber with gamboge 0.4
        into: amber with brick 0.5
        load: 0.75
        fade: 1.4
        toward: 15
        mingle: 0.15
        shade: 4
        dry: 0.1
        rough: 2
        ink: 0.2
        with:
          - {foliage: [-20, -14, 20, 11], dab: 8, brush: drop, colour: brick, load: 0.45, wet: 0.55}
      - {line: M -42 -28 Q -34 -52 -8 -64, width: 6, belly: 1, brush: lift, dry: 0.45}
      - {use: stripe, count: 5, at: [t(-10 -25 -37 -43 -43), t(-66 -56 -44 -31 -18)], turn: t(25 -20)}
      - {foliage: [22, -44, 15, 21], turn: 3, dab: 6, loose: 0.3, colour: white, into: cream, load: 0.5, reserve: 0.95, wet: 0.35, pencil: 0.3}
      - {line: M -20 -33 Q -2 -28 -6 -5 M 5 -26 L 0 -6 M 19 -20 L 13 -4, brush: pen, colour: sienna with sepia 0.4, width: 1.4, belly: 0.9, load: 0.7, pencil: 1}
      - {stroke: [-3, -18, -5, -2], width: 1, tip: 6, colour: brick, into: sepia, load: 0.9, reserve: 0, wet: 0.3}
      - {wash: M -8 2 C -10 -8 7 -9 8 1 Z, count: 3, at: [t(-15 6 21), -1], colour: white, into: cream, wet: 0.15, ink: 0.26}
      - {oval: [27, -58, 19, 7], brush: drop, colour: shadow with sienna 0.3, load: 0.6, wet: 0.6}
      - {use: head, at: [30, -74], turn: 24}
