# The fifteenth bun, with its basin tipped up on the sill.
page: 06-loom
spreads: [142, 124]
depth: 652
at: [560, 442]
scale: 0.95
draw:
  - {use: lanes-spill, at: [0, 0], scale: 1}
  - {use: lanes-door, at: [0, 0], scale: 1, colour: cerulean with viridian 0.5, into: cerulean with viridian 0.5}
  - {use: lanes-lit, at: [-34, -27], scale: 0.9}
  - {use: lanes-lit, at: [34, -28], scale: 0.9}
  - {box: [20, -15, 30, 4], colour: cream, into: cream, load: 0.7}
  - {use: folk-bun, at: [29, -15], scale: 1.2}
  - {wash: M 33 -15 Q 46 -12 50 -15 Q 50 -32 32 -27 Z, colour: white, into: cobalt, load: 0.6, ink: 0.7}
