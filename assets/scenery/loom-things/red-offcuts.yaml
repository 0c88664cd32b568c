# What was left of the cloak, in the work basket.
page: 06-loom
at: [806, 796]
draw:
  - {use: lanes-shadow, at: [8, 0], scale: 1, stretch: [0.56, 0.5]}
  - {wash: M -22 -22 L -14 -38 -2 -28 10 -40 22 -22 Z, colour: scarlet, into: madder, load: 1.2}
  - {wash: M -25 -24 H 25 L 19 0 H -19 Z, colour: ochre with sienna 0.6, into: umber, load: 0.9, shade: 5}
  - {line: M -23 -16 H 23 M -21 -8 H 21, colour: sepia, into: sepia, load: 0.8, width: 1, reserve: 0.9, dry: 0.4}
  - {wash: M 2 -26 L 18 -26 24 -6 12 -11 Z M 30 2 L 46 -4 44 8 Z, colour: scarlet, into: scarlet, load: 1.2}
  - {oval: [-34, 0, 7, 7], colour: scarlet, into: madder, load: 1.2}
  - {line: M -34 6 R -20 12 0 8 20 13, colour: scarlet, into: scarlet, load: 1.1, width: 1, reserve: 0.9}
  - {line: M -26 -24 h 22, colour: white, into: white, load: 0.1, width: 5, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
