# The forbidden slide, taken from the left.
page: 06-loom
depth: 672
at: [820, 476]
draw:
  - {wash: M -62 -10 Q 0 -12 70 8 Q 78 20 50 17 Q -10 6 -62 -3 Z, colour: celadon, into: snowblue with dusk 0.4, load: 0.9, toward: 0, ink: 0}
  - {line: M -40 -5 Q 10 0 56 12, colour: white, into: white, load: 0.1, width: 1.6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {use: lanes-child, at: [-50, -6], scale: 0.9, turn: 12, colour: pine, into: pine}
  - {use: lanes-child, at: [-8, 1], scale: 1, turn: -12, colour: amber, into: amber}
  - {use: lanes-child, at: [40, 12], scale: 0.95, turn: -48, colour: plum, into: plum}
