# The towel, stiff on its clothes horse.
page: 06-loom
at: [540, 850]
draw:
  - {use: lanes-shadow, at: [8, 0], scale: 1, stretch: [0.52, 0.5]}
  - {line: M -20 0 L -16 -60 M 22 2 L 18 -58 M -22 -54 L 24 -52, colour: umber, into: umber, load: 1.1, width: 3.2, reserve: 0.9}
  - {wash: M -15 -57 L 17 -55 Q 15 -34 20 -12 L 2 -10 -15 -15 Q -12 -36 -15 -57 Z, colour: cream, into: rose, load: 0.7, shade: 5, ink: 0.5}
  - {line: M -14 -22 L 18 -19 M -14 -28 L 17 -25, colour: madder, into: madder, load: 1.1, width: 2.2, reserve: 0.9}
  - {line: M -19 -58 L 21 -56, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {use: lanes-drift, at: [0, 0], scale: 1, stretch: [0.56, 1]}
