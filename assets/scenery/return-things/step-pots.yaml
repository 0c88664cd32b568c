# A pot on every step.
page: 07-return
at: [812, 422]
depth: 44
spreads: [170, 70]
draw:
  - {glow: [0, -8, 43.2, 36.0], reserve: 0.9, colour: gamboge, load: 0.85}
  - {box: [-7, -2, 14, 4], ink: 0, rough: 0.5, colour: white, into: violet, load: 0.4, count: 3, at: [t(-20 20), t(-2 3)]}
  - {box: [-4, -19, 8, 17], ink: 0, rough: 0.5, colour: scarlet or teal, load: 1.1, count: 3, at: [t(-26 14), t(-2 3)]}
  - {use: bank-pot, at: [t(-17 23), t(-3 2)], scale: 0.85, count: 3}
