# The blue lamp, and a helmet left on watch.
page: 06-loom
spreads: [128, 110]
depth: 564
at: [905, 354]
scale: 0.85
draw:
  - {use: lanes-spill, at: [0, 0], scale: 1}
  - {use: lanes-door, at: [0, 0], scale: 1, colour: dusk with cobalt 0.4, into: dusk with cobalt 0.4}
  - {use: lanes-lit, at: [-29, -27], scale: 0.9}
  - {use: lanes-lit, at: [29, -28], scale: 0.9}
  - {glow: [0, -62, 18, 18], colour: cerulean, into: cerulean, load: 0.8, reserve: 0.8}
  - {wash: M -6 -69 H 6 L 4 -56 H -4 Z, colour: cerulean, into: cobalt, load: 1.1}
  - {wash: M -32 16 L -28 12 Q -28 -3 -21 -3 Q -13 -3 -13 12 L -9 16 Z, colour: indigo, into: indigo, load: 1.4}
  - {oval: [-21, 7, 2, 2], colour: cream, into: cream, load: 0.9}
