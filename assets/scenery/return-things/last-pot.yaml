# The last pot, one snowdrop, set down on the path.
page: 07-return
at: [856, 800]
depth: 320
spreads: [170, 110]
draw:
  - {glow: [0, -44, 93.6, 78.0], reserve: 0.9, colour: gamboge, load: 0.85}
  - {oval: [36, 0, 48, 6], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {glow: [6, -68, 46, 40], reserve: 0.8, colour: violet with rinse 0.4, load: 0.9}
  - {use: bank-snowdrop, at: [t(-8 3), -34], scale: t(1.5 2.2 1.6), count: 3, turn: t(-34 22)}
  - {wash: M -19 -32 H 19 L 13 0 Q 0 4 -13 0 Z, ink: 0.35, colour: amber with tile 0.6, into: brick, load: 0.95, rough: 0.7, shade: 7, toward: 0}
  - {wash: M -22 -40 Q 0 -36 22 -40 L 21 -30 Q 0 -26 -21 -30 Z, ink: 0.35, colour: amber with tile 0.4, into: brick, load: 0.85, rough: 0.7, shade: 3, toward: 0}
