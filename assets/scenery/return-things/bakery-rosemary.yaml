# The old rosemary, in the big pot, by the bakery.
page: 07-return
at: [594, 474]
depth: 45
spreads: [150, 70]
draw:
  - {glow: [0, -20, 40.8, 34.0], reserve: 0.9, colour: gamboge, load: 0.85}
  - {stroke: [0, -12, t(-15 15), t(-26 -42 -26) + -3..3], width: 3.6, pencil: 0.5, colour: bottle with viridian 0.4, load: 1.1, count: 9, tip: 0.3, reserve: 0.9}
  - {oval: [0, 0, 1.6, 1.6], ink: 0, colour: cobalt, load: 1.1, count: 9, at: [-11..11, -34..-20]}
  - {wash: M -10 -14 H 10 L 7 0 H -7 Z, ink: 0.4, colour: tile, into: brick, load: 1.1, rough: 0.3}
