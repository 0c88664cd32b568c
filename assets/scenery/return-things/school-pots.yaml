# Pots along the school wall.
page: 07-return
at: [682, 360]
depth: 42
spreads: [130, 90]
draw:
  - {glow: [0, -8, 38.4, 32.0], reserve: 0.9, colour: gamboge, load: 0.85}
  - {box: [-26, -2, 52, 7], ink: 0, rough: 0.5, colour: cream, into: violet, load: 0.6}
  - {use: bank-pot, at: [t(-19 19), -1], scale: 0.8..0.95, count: 4}
