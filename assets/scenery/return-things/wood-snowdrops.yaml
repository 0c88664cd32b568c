# A drift of snowdrops under the trees.
page: 07-return
at: [900, 322]
depth: 43
spreads: [150, 80]
draw:
  - {glow: [0, -12, 52.8, 44.0], reserve: 0.9, colour: gamboge, load: 0.85}
  - {foliage: [0, -6, 36, 11], pencil: 0.25, colour: sap, into: bottle, load: 0.8, dab: 3, loose: 0.9, wet: 0.4}
  - {foliage: [0, 0, 14, 3.4], pencil: 0.25, colour: white, load: 0.1, dab: 2, loose: 1, reserve: 1, count: 4, at: [t(-26 32), t(-4 2 -3 8)]}
  - {use: bank-snowdrop, at: [t(-24 20), t(-4 5 -6 6)], scale: 0.6..0.9, count: 5, turn: -14..10}
