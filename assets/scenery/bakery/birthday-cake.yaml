# On its stand in the window. There is room under the greeting, and the tenth candle had to be pushed.
page: 01-soil
at: [426, 690]
scale: 0.66
depth: 580
spreads: [140, 130]
parts:
  candle:
    - {glow: [0, -31, 10, 15], colour: cream, load: 0.4, reserve: 0.75}
    - {stroke: [0, 0, 0, -23], width: 4, colour: cerulean or rose with scarlet 0.3 or cobalt, load: 1.1, reserve: 1, ink: 0.26, pencil: 0.9}
    - {leaf: [0, -24, 0, -37], width: 6, widest: 0.3, colour: gamboge, into: scarlet with amber 0.5, load: 0.9, fade: 1.3, reserve: 1, ink: 0.13, pencil: 0.6}
draw:
  - {glow: [0, -100, 84, 70], colour: sienna with umber 0.4, load: 0.55, reserve: 0.5}
  - {wash: M -9 -40 H 9 Q 4 -24 26 -18 Q 0 -8 -26 -13 Q -4 -24 -9 -40 Z, colour: sienna with umber 0.5, into: sepia, toward: 0, load: 0.9}
  - wash: M -66 -66 C -60 -82 60 -82 66 -66 L 71 -38 Q 60 -30 48 -35 Q 34 -25 18 -31 Q 0 -24 -16 -31 Q -34 -26 -48 -35 Q -62 -31 -71 -39 Z
    colour: shadow with cobalt 0.5
    into: cream with gamboge 0.3
    load: 0.6
    fade: 0.7
    toward: 10
    shade: 5
    dry: 0.22
    wet: 0.15
    rough: 2
    ink: 0.33
    with:
      - {stroke: [t(-48 46), -56, t(-50 49), -34], count: 4, width: 2, tip: 3..5, bend: -0.15..0.15, brush: glaze, colour: cobalt, load: 0.3..0.5, wet: 0.5, pencil: 0.3}
  - {oval: [0, -66, 59, 11], colour: white, into: shadow, load: 0.3, toward: 0, ink: 0.36}
  - {wash: M -47 -100 H 47 L 48 -68 Q 0 -54 -48 -68 Z, colour: sienna with amber 0.3, into: sienna with sepia 0.6, load: 1.1, toward: 0, grain: 0.9, ink: 0.33}
  - {wash: M -50 -114 C -46 -130 46 -130 50 -114 L 51 -84 Q 47 -73 41 -81 Q 35 -66 27 -77 Q 18 -70 10 -76 Q 2 -63 -6 -75 Q -16 -71 -24 -77 Q -32 -66 -39 -80 Q -49 -74 -51 -86 Z, colour: white, into: cream with rose 0.2, load: 0.45, toward: 0, shade: 3, rough: 1.2, ink: 0.29}
  - {line: M -49 -114 Q 0 -101 49 -114, width: 2.4, brush: glaze, colour: shadow, load: 0.5, pencil: 0.4}
  - {line: M -56.5 -5.5 L -56.5 4.5 M -50.5 -5.5 L -50.5 4.5 M -56.5 -0.5 L -50.5 -0.5 M -47.5 4.5 L -44.5 -5.5 -41.5 4.5 M -46.5 1.5 L -42.5 1.5 M -38.5 5 L -38.5 -5 C -31.5 -5 -31.5 1 -38.5 1 M -30.5 5 L -30.5 -5 C -23.5 -5 -23.5 1 -30.5 1 M -22.5 -5.5 L -19.5 -0.5 -16.5 -5.5 M -19.5 -0.5 L -19.5 4.5 M -8.5 5 L -8.5 -5 Q 0.5 -3 -7.5 0 Q 2.5 3 -8.5 5 M 1.5 -5.5 L 1.5 4.5 M 5.5 4.5 L 5.5 -5.5 C 12.5 -5.5 12.5 -0.5 6.5 -0.5 L 11.5 4.5 M 14.5 -5 L 20.5 -5 M 17.5 -5 L 17.5 5 M 23.5 -5 L 23.5 5 M 29.5 -5 L 29.5 5 M 23.5 0 L 29.5 0 M 32.5 4.5 L 32.5 -5.5 Q 38.5 -5.5 38.5 -0.5 Q 38.5 4.5 32.5 4.5 M 41.5 4.5 L 44.5 -5.5 47.5 4.5 M 42.5 1.5 L 46.5 1.5 M 50.5 -5.5 L 53.5 -0.5 56.5 -5.5 M 53.5 -0.5 L 53.5 4.5, at: [-1, -97], turn: -1.5, stretch: [0.78, 0.9], brush: pen, colour: madder, into: madder, width: 1.5, belly: 0, dry: 0, load: 0.8, rough: 0, pencil: 1}
  - {use: candle, count: 9, at: [t(-42 36), odd(-115 -121)], turn: t(-5 2) + -2..2}
  - {use: candle, at: [43, -113], turn: 24, scale: 0.85}
  - {oval: [t(-36 36) + -2..2, t(-113 -110 -110 -113) + -1..1, 2.4, 1.8], count: 7, brush: dark, colour: sepia with plum 0.4}
  # Lamplight, through the glass.
  - {glow: [0, -80, 80, 70], colour: amber with gamboge 0.5, load: 0.22, reserve: 0}
