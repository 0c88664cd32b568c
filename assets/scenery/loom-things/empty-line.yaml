# The line, with nothing on it but pegs and two robins.
page: 06-loom
depth: 452
at: [1470, 478]
draw:
  - {oval: [0, -14, 66, 26], colour: frost, into: frost, load: 0.4, wet: 0.8, reserve: 0.7, ink: 0, pencil: 0}
  - {use: lanes-shadow, at: [10, 0], scale: 1, stretch: [0.68, 0.6]}
  - {line: M -50 0 L -52 -48 M 48 6 L 52 -44, colour: sepia, into: sepia, load: 1.1, width: 3, reserve: 0.9}
  - {line: M -52 -45 Q 0 -26 52 -41, colour: soot, into: soot, load: 1.1, width: 1, reserve: 0.9}
  - {line: M 0 -3 V 4, colour: ochre, into: ochre, load: 1, width: 2.2, reserve: 0.9, count: 4, at: [t(-36 -22 24 38), t(-40 -37 -35 -38)]}
  - {oval: [0, -40, 4.5, 4.5], colour: scarlet, into: umber, load: 1.1, count: 2, at: [t(-5 6), 0], toward: -60}
