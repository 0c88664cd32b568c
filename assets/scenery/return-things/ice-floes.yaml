# The last of the ice, going out in plates.
page: 07-return
at: [400, 560]
depth: 47
spreads: [220, 70]
parts:
  plate:
    - {wash: M -38 2 L -8 11 26 9 40 1 V 5 L 26 14 -8 16 -38 6 Z, ink: 0, colour: teal with rinse 0.5, into: dusk, load: 0.75, rough: 1}
    - {wash: M -38 2 L -22 -6 8 -8 16 -3 30 -5 40 1 26 9 -8 11 Z, ink: 0.2, colour: white, into: cerulean, load: 0.12, rough: 1.6}
draw:
  - {glow: [10, 4, 170, 36], reserve: 0, colour: rinse, load: 0.5}
  - {use: plate, at: [-70, -10], scale: 0.8}
  - {use: plate, at: [30, -18], scale: 0.6}
  - {use: plate, at: [-6, 8], scale: 1.2}
  - {use: plate, at: [92, 2], scale: 0.8}
  - {use: plate, at: [-110, 12], scale: 0.55}
  - {use: plate, at: [140, 20], scale: 0.5}
