# Alderman, eyes shut, leaning on a pair of shins that are not there.
at: [702, 311]
depth: 320
scale: 0.27
parts:
  stripe:
    - {stroke: [0, 0, 15..21, 3..7], width: 4..6, tip: 0.1, bend: -0.2, colour: brick, into: sienna, load: 0.55..0.8, reserve: 0, wet: 0.25, pencil: 0.4}
  head:
    - {wash: M -23 -4 Q -26 -20 -21 -31 Q -12 -27 -8 -19 Q 0 -21 8 -19 Q 13 -27 22 -30 Q 26 -18 23 -4 L 29 5 25 7 27 11 Q 16 21 0 20 Q -17 21 -27 11 L -25 7 -29 5 Z, colour: amber with gamboge 0.25, into: amber with brick 0.45, load: 0.75, toward: 10, shade: 4, ink: 0.55, rough: 0.4}
    - {wash: M -20 -13 L -19 -25 -12 -18 Z M 20 -13 L 20 -24 12 -18 Z, colour: rose, into: madder, load: 0.7, ink: 0}
    - {stroke: [t(-7 7), -19, t(-4 4), -7], count: 3, width: 3.4, tip: 0.1, brush: glaze, colour: brick, load: 0.8, pencil: 0.4}
    - {wash: M 0 1 R 6 6 13 11 8 19 -8 19 -13 11 -6 6 Z, colour: white, into: cream, load: 0.4, ink: 0, pencil: 0, wet: 0.15}
    - {wash: M -3.4 5 H 3.4 L 0 9.4 Z, colour: madder, load: 0.9, ink: 0, rough: 0.1}
    - {line: M -17 -1 q 5 5 11 1 M 17 -1 q -5 5 -11 1, brush: pen, width: 2.2, load: 1.5}
    - {line: M -7 12 q 5 3 7 -3 q 2 6 7 3, brush: pen, width: 1.4, load: 1.2}
    - {line: M -13 9 L -37 6 M -13 12 L -35 16 M 13 9 L 38 6 M 13 12 L 36 16, brush: pen, width: 0.9}
draw:
  - {oval: [14, 1, 48, 6], brush: shadow, load: 0.9}
  - along: M -26 -7 C -54 -4 -50 14 -42 22 Q -32 34 -22 24
    with:
      - {trace: 12, tip: 0.75, colour: amber, into: amber with brick 0.3, load: 0.85, reserve: 1, ink: 0.5, pencil: 0.7}
      - {stroke: [-5, 0, 5, 0], count: 5, on: t(0.25 0.92), width: 4, belly: 0.5, brush: glaze, colour: brick, load: 0.7, pencil: 0.4}
  - wash: M -28 0 C -50 -12 -40 -48 -16 -62 Q -4 -70 2 -80 L 42 -66 C 48 -44 36 -20 26 0 Z
    colour: amber with gamboge 0.3
    into: amber with brick 0.55
    load: 0.7
    fade: 1.2
    toward: 50
    shade: 8
    ink: 0.5
  - {use: stripe, count: 5, at: [t(-8 -22 -33 -39 -38), t(-66 -56 -43 -29 -16)], turn: t(25 -20)}
  - {wash: M 8 -62 L 38 -56 Q 38 -38 18 -20 Q 4 -40 8 -62 Z, colour: white, into: cream, load: 0.5, wet: 0.25, ink: 0, pencil: 0, dry: 0.1}
  - {line: M -18 -32 Q -2 -26 -6 -5 M 4 -30 L 0 -6 M 18 -22 L 13 -4, brush: pen, colour: sienna with sepia 0.5, width: 1.5}
  - {oval: [t(-14 6 21), -2, 8.5, 5], count: 3, colour: white, into: cream, shade: 2, ink: 0.55}
  - {oval: [25, -55, 17, 5], turn: 2, brush: shadow, load: 0.5}
  - {use: head, at: [28, -77], turn: 20}
