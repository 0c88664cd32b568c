# A pair of boots, new-soled, on the step.
page: 06-loom
spreads: [172, 150]
depth: 666
at: [1120, 584]
scale: 1.15
draw:
  - {use: lanes-spill, at: [0, 0], scale: 1}
  - {use: lanes-door, at: [0, 0], scale: 1, colour: viridian with pine 0.3, into: viridian with pine 0.3}
  - {use: lanes-lit, at: [-31, -27], scale: 0.9}
  - {use: lanes-lit, at: [31, -28], scale: 0.9}
  - {use: folk-boot, at: [-20, 16], scale: 0.7}
  - {use: folk-boot, at: [-8, 20], scale: 0.7}
  - {use: folk-boot, at: [-4, -58], scale: 0.6, colour: gamboge}
