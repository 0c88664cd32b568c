# Complaints go in the kettle, and it is full.
page: 03-canopy
at: [1258, 296]
scale: 0.9
depth: 129
spreads: [84, 64]
draw:
  - {line: M -16 30 Q -18 -4 0 -4 Q 18 -4 16 30, brush: pen, width: 2.4, rough: 0.2}
  - {use: wood-letter, at: [2, 24], turn: 66, scale: 0.75}
  - {line: M -18 48 Q -30 44 -35 28, width: 8, colour: amber with brick 0.5, load: 0.9, reserve: 0.95, tip: 0.5, ink: 0.5}
  - {wash: M -14 28 H 14 Q 28 40 24 58 Q 0 66 -23 58 Q -26 40 -14 28 Z, colour: amber, into: brick, load: 0.95, shade: 6, ink: 0.6}
  - {line: M -12 36 Q -17 44 -16 52, width: 3, colour: white, load: 0.9, reserve: 0.95, belly: 0.9}
  - {foliage: [8, 56, 13, 4], dab: 3, loose: 0.6, colour: sepia, load: 0.6, reserve: 0, wet: 0.25, pencil: 0, ink: 0}
