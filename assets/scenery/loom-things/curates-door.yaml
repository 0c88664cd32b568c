# The pillar box, with a letter in its mouth.
page: 06-loom
spreads: [117, 101]
depth: 512
at: [1130, 302]
scale: 0.78
draw:
  - {use: lanes-spill, at: [0, 0], scale: 1}
  - {use: lanes-door, at: [0, 0], scale: 1, colour: heather with plum 0.5, into: heather with plum 0.5}
  - {use: lanes-lit, at: [-29, -27], scale: 0.9}
  - {use: lanes-lit, at: [29, -28], scale: 0.9}
  - {box: [-42, -8, 16, 32], colour: scarlet, into: madder, load: 1.2, round: 3}
  - {line: M -43 -9 Q -34 -14 -25 -9, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {box: [-39, 0, 10, 6], colour: white, into: white, load: 0.1}
