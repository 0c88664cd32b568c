# The stack is hollow, and ODEAL reigns on the back wall.
page: 01-soil
at: [160, 762]
depth: 764
scale: 0.9
spreads: [130, 120]
parts:
  # Standing, tied at the neck.
  sack:
    - {wash: M -27 0 C -36 -22 -30 -52 -7 -66 L -16 -80 -5 -77 2 -84 7 -76 16 -78 6 -65 C 28 -54 36 -22 27 0 Q 0 7 -27 0 Z, colour: cream with amber 0.2, into: ochre with violet 0.2..0.35, load: 0.4, fade: 1.4, toward: 25, shade: 10, grain: 0.8, wet: 0.2, edge: 0.45, dry: 0.08, rough: 2, ink: 0.15}
    - {wash: M 8 -60 Q 32 -40 27 0 Q 0 6 -26 0 Q 18 -12 8 -60 Z, colour: violet, into: dusk, toward: 90, load: 0.2, fade: 1.4, reserve: 0, wet: 0.55, grain: 0.8, pencil: 0}
    - {line: M -7 -66 L 7 -65 12 -56, width: 2.2, colour: sienna, into: sepia, load: 1, pencil: 0.9}
    - {line: M -3 -62 Q -12 -52 -14 -42 M 3 -62 Q 8 -52 8 -44, brush: pen, colour: umber, load: 0.5, width: 1.2}
  chalk:
    - {line: M 0 -42 C -30 -44 -30 -12 0 -13 C 28 -12 30 -42 0 -42 C -11 -43 -10 -55 0 -55 C 10 -55 10 -43 0 -42 M -7 -13 V -6 H -12 M 7 -13 V -6 H 12 M -18 -35 L -28 -40 M 17 -36 L 25 -44, width: 2}
    - {line: M 22 -56 L 28 -38, width: 4.4}
    - {line: M -7 -55 L -9 -65 -3 -60 0 -67 3 -60 9 -65 7 -55, width: 2, colour: gamboge, into: gamboge, load: 0.7}
    - {line: M -17 -5 C -21 -5 -21 5 -17 5 C -13 5 -13 -5 -17 -5 M -11 4.5 L -11 -5.5 Q -5 -5.5 -5 -0.5 Q -5 4.5 -11 4.5 M 3 -4.5 L -2 -4.5 -2 5.5 3 5.5 M -2 0.5 L 2 0.5 M 6 5 L 9 -5 12 5 M 7 2 L 11 2 M 15 -5 L 15 5 20 5, at: [0, -76], turn: -2, scale: 1.1, width: 1.7}
draw:
  - {wash: M -50 -110 L 50 -132 92 -100 100 10 -60 0 Z, colour: violet, into: dusk, toward: 40, load: 0.3, fade: 1.8, reserve: 0, wet: 0.6, rough: 5, pencil: 0}
  - {wash: M -90 -4 L 20 -24 130 34 60 36 -40 20 Z, brush: shadow, colour: dusk with violet 0.5, into: cobalt with violet 0.4, load: 0.55, fade: 0.45, wet: 0.2, dry: 0.08, rough: 2.5}
  - {line: M -90 4 L -30 6 M 24 21 L 110 24, width: 12, belly: 0.7, colour: dusk with violet 0.4, load: 0.75, reserve: 0, wet: 0.45, rough: 3, pencil: 0}
  - {use: sack, at: [-58, -62], turn: 16, scale: 0.9}
  - {use: sack, at: [60, -48], turn: -12, scale: 1.05}
  - {wash: M -48 -8 L -40 -92 Q 0 -116 42 -92 L 50 12 Z, colour: indigo with sepia 0.4, into: dusk with umber 0.3, load: 1.3, fade: 0.7, toward: 90, grain: 0.7, ink: 0, pencil: 0.4}
  - {use: chalk, at: [-2, -2], turn: 4, stretch: [0.8, 0.86], colour: white, into: white, reserve: 0.88, dry: 0.15, rough: 0.3, pencil: 0.9}
  - {use: sack, at: [50, -104], turn: -96, stretch: [0.74, 1.36]}
  - {use: sack, at: [56, 20], turn: -7, scale: 1.1}
  - at: [-60, 4]
    turn: 6
    with:
      - {use: sack}
      - {line: M -15 -5 L -20 -5 -20 5 M -20 0 L -16 0 M -12 -4.5 L -12 5.5 -7 5.5 M -1 -5.5 C -5 -5.5 -5 4.5 -1 4.5 C 3 4.5 3 -5.5 -1 -5.5 M 5 -5 C 4 8 12 8 11 -5 M 14 4.5 L 14 -5.5 C 21 -5.5 21 -0.5 15 -0.5 L 20 4.5, at: [-1, -28], scale: 1.02, width: 1.8, colour: dusk, into: cobalt, load: 0.6, reserve: 0, rough: 0, pencil: 0.6}
  # Spilt flour, and weeds at the foot.
  - {foliage: [0, 18, 34, 6], dab: 5, loose: 0.9, brush: lift, reserve: 0.5, wet: 0.6, dry: 0.3}
  - {stroke: [0, 0, -7..8, -22..-8], count: 14, at: [odd(-88 84) + -9..9, odd(6 22)], width: 1.8, tip: 0.2, bend: -0.2..0.2, colour: olive or viridian, load: 0.7, reserve: 0.4, pencil: 0}
