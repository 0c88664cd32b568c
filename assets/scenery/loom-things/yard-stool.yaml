# The barber's stool, with the pudding basin on it.
page: 06-loom
at: [612, 826]
scale: 1.05
draw:
  - {use: lanes-shadow, at: [8, 0], scale: 1, stretch: [0.52, 0.5]}
  - {line: M -14 -34 L -22 0 M 14 -34 L 22 0 M 1 -32 V 6 M -18 -14 H 18, colour: sienna, into: sepia, load: 1.1, width: 4, reserve: 0.9}
  - {oval: [0, -36, 23, 7], colour: ochre with sienna 0.6, into: umber, load: 0.9}
  - {wash: M -16 -55 H 14 Q 12 -38 5 -37 H -7 Q -14 -38 -16 -55 Z, colour: cream, into: ochre, load: 0.7, ink: 0.6}
  - {line: M -14 -48 H 12, colour: dusk, into: dusk, load: 1.1, width: 3, reserve: 0.9}
  - {wash: M -17 -54 Q 0 -70 15 -54 Z, colour: white, into: frost, load: 0.4, toward: 40, ink: 0.12, edge: 0.4}
  - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [0.56, 1]}
