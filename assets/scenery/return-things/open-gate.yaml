# The green gate, standing open, with the light coming through.
page: 07-return
at: [722, 171]
depth: 40
spreads: [120, 60]
draw:
  - {glow: [0, -14, 40.8, 34.0], reserve: 0.9, colour: gamboge, load: 0.85}
  - {box: [-12, -26, 24, 26], ink: 0, rough: 0.5, colour: cream, into: gamboge, load: 0.6}
  - {box: [-17, -31, 6, 32], ink: 0, rough: 0.5, colour: honey, into: tile, load: 0.9}
  - {box: [11, -31, 6, 32], ink: 0, rough: 0.5, colour: tile, into: plum, load: 0.9}
  - {oval: [0, -34, 3.2, 3.2], ink: 0, colour: ochre, load: 1, count: 2, at: [t(-14 14), 0]}
  - {wash: M -11 -25 L 2 -21 V 7 L -11 0 Z, ink: 0.15, colour: teal, into: bottle, load: 1.1, rough: 0.3}
