# The stack is hollow, and ODEAL reigns on the back wall.
page: 01-soil
at: [168, 768]
scale: 0.76
spreads: [130, 120]
parts:
  sack:
    - {wash: M -30 -8 Q -36 -18 -23 -13 Q 0 -19 23 -13 Q 37 -18 30 -7 Q 38 6 26 13 Q 0 18 -26 13 Q -38 6 -30 -8 Z, colour: white or white or cream, into: ochre with stone 0.3..0.9, load: 0.25..0.45, fade: 1.3, toward: 80, shade: 4, grain: 0.7, dry: 0.15, wet: 0..0.2, rough: 1.8, ink: 0.3..0.5}
    - {line: M -14 -14 Q -19 0 -14 13 M -8 -15 Q -13 0 -8 14, width: 2, brush: glaze, colour: cobalt or cobalt or madder, load: 0.6, dry: 0.3, pencil: 0.3}
    - {line: M 29 -8 l -9 3 M 29 8 l -8 -2, brush: pen, load: 0.6, width: 1}
  chalk:
    - {line: M 0 -42 C -30 -44 -30 -12 0 -13 C 28 -12 30 -42 0 -42 C -11 -43 -10 -55 0 -55 C 10 -55 10 -43 0 -42 M -7 -13 V -6 H -12 M 7 -13 V -6 H 12 M -18 -35 L -28 -40 M 17 -36 L 25 -44, width: 2}
    - {line: M 22 -56 L 28 -38, width: 4.4}
    - {line: M -7 -55 L -9 -65 -3 -60 0 -67 3 -60 9 -65 7 -55, width: 2, colour: gamboge, into: gamboge, load: 0.7}
    - {line: M -17 -5 C -21 -5 -21 5 -17 5 C -13 5 -13 -5 -17 -5 M -11 4.5 L -11 -5.5 Q -5 -5.5 -5 -0.5 Q -5 4.5 -11 4.5 M 3 -4.5 L -2 -4.5 -2 5.5 3 5.5 M -2 0.5 L 2 0.5 M 6 5 L 9 -5 12 5 M 7 2 L 11 2 M 15 -5 L 15 5 20 5, at: [0, -76], turn: -2, scale: 1.1, width: 1.7}
draw:
  - {oval: [22, 0, 108, 10], brush: shadow, rough: 5}
  - {use: sack, count: 4, at: [t(-56 -26 36 62), t(-106 -124 -126 -104)], turn: t(-14 16)}
  - {wash: M -48 -3 L -42 -100 H 42 L 48 -3 Z, brush: dark, colour: indigo with sepia 0.4, into: dusk with umber 0.4, load: 1.1, fade: 0.7, toward: 90, grain: 0.7, pencil: 0}
  - {foliage: [-4, -90, 40, 10], dab: 8, brush: drop, colour: indigo, load: 0.8, wet: 0.6}
  - {use: chalk, at: [0, -3], colour: white, into: white, reserve: 0.95, dry: 0.1, rough: 0.3, pencil: 0.9}
  - {use: sack, count: 4, at: [t(-70 -62) + -3..3, t(-13 -83)], turn: -7..7, stretch: [0.92, 0.95]}
  - {use: sack, count: 4, at: [t(70 61) + -3..3, t(-13 -83)], turn: -7..7, stretch: [0.92, 0.95]}
  - {use: sack, count: 2, at: [t(-34 34), -105], turn: t(-8 7), stretch: [1.2, 1]}
  - {use: sack, at: [2, -131], turn: -3, stretch: [1.15, 1]}
  - at: [-66, 22]
    turn: 5
    with:
      - {oval: [22, -2, 34, 5], brush: shadow}
      - {wash: M -25 0 C -33 -24 -24 -46 -6 -56 L -15 -70 -4 -67 2 -73 7 -66 15 -68 6 -55 C 26 -46 32 -22 25 0 Q 0 5 -25 0 Z, colour: white, into: ochre with stone 0.4, load: 0.55, toward: 20, shade: 9, ink: 0.65}
      - {line: M -7 -56 L 7 -55 12 -46, width: 2.6, colour: sienna, into: sepia, load: 1.3, pencil: 0.9}
      - {line: M -15 -5 L -20 -5 -20 5 M -20 0 L -16 0 M -12 -4.5 L -12 5.5 -7 5.5 M -1 -5.5 C -5 -5.5 -5 4.5 -1 4.5 C 3 4.5 3 -5.5 -1 -5.5 M 5 -5 C 4 8 12 8 11 -5 M 14 4.5 L 14 -5.5 C 21 -5.5 21 -0.5 15 -0.5 L 20 4.5, at: [-1, -24], scale: 1.02, width: 1.8, colour: dusk, into: cobalt, load: 1, reserve: 0, rough: 0, pencil: 0.6}
  - {foliage: [-24, 10, 36, 5], dab: 5, loose: 0.9, brush: lift, reserve: 0.95}
