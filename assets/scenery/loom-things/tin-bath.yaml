# The tin bath, frozen over, with the soap still at sea.
page: 06-loom
at: [476, 838]
scale: 1.2
draw:
  - {use: lanes-shadow, at: [14, 0], scale: 1, stretch: [1, 0.9]}
  - {line: M -48 -34 q -14 2 -3 12 M 48 -34 q 14 2 3 12, colour: indigo, into: indigo, load: 1.1, width: 2, reserve: 0.9}
  - {wash: M -50 -38 L -41 -2 Q 0 8 41 -2 L 50 -38 Z, colour: cerulean with slate 0.5, into: indigo, load: 0.85, toward: 0, grain: 0.8, shade: 8}
  - {line: M -46 -20 Q 0 -8 46 -20 M -44 -13 Q 0 -1 44 -13, colour: indigo, into: indigo, load: 0.7, width: 0.9, reserve: 0.9}
  - {oval: [0, -38, 51, 13], colour: white, into: frost, load: 0.4, ink: 0.7}
  - {oval: [3, -37, 42, 8.5], colour: celadon, into: snowblue, load: 0.8}
  - {box: [-14, -42, 14, 7], colour: gamboge, into: gamboge, load: 0.8, round: 3}
  - {line: M -48 -42 Q -26 -54 10 -51, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1, 1]}
