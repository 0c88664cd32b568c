# A cup of tea gone cold, and a jar of the marmalade.
page: 06-loom
at: [146, 756]
scale: 1.1
draw:
  - {use: lanes-shadow, at: [4, 0], scale: 1, stretch: [0.32, 0.5]}
  - {box: [-30, -23, 15, 22], colour: amber, into: brick, load: 1.1, round: 3}
  - {box: [-28, -15, 11, 7], colour: white, into: white, load: 0.1}
  - {line: M -31 -24 h 17, colour: white, into: white, load: 0.1, width: 5, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {oval: [2, -1, 15, 4], colour: white, into: cobalt, load: 0.6, ink: 0.7}
  - {line: M 10 -15 q 11 1 0 10, colour: cream, into: cream, load: 1.1, width: 2.2, reserve: 0.9}
  - {wash: M -9 -18 H 12 Q 12 -2 2 -2 Q -8 -2 -9 -18 Z, colour: white, into: frost, load: 0.5, ink: 0.7}
  - {line: M -8 -12 H 11, colour: rose with madder 0.4, into: rose with madder 0.4, load: 1.1, width: 2.6, reserve: 0.9}
  - {oval: [1.5, -18, 10, 2.6], colour: sienna, into: sienna, load: 1.1}
