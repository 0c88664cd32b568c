# The porridge pan, with a river of treacle.
page: 06-loom
depth: 744
at: [662, 672]
draw:
  - {line: M -16 -19 L -44 -27, colour: sienna with amber 0.4, into: sienna with amber 0.4, load: 1.1, width: 4, reserve: 0.9}
  - {wash: M -18 -22 L -16 -1 Q 0 4 16 -1 L 18 -22 Z, colour: brick, into: amber, load: 1.1, toward: 0, ink: 0.6}
  - {oval: [0, -22, 18, 5.5], colour: cream, into: cream, load: 0.6, ink: 0.6}
  - {line: M -11 -22 q 6 -4 10 0 q 5 3 11 -1, colour: sienna, into: sienna, load: 1.1, width: 1.7, reserve: 0.9}
  - {line: M 5 -24 L 15 -42, colour: ochre, into: ochre, load: 1.1, width: 2.6, reserve: 0.9}
