# Lura, at the head of her footprints, nearly home.
page: 06-loom
shown: later
after: 16
depth: 675
spreads: [90, 70]
at: [838, 652]
draw:
  - {use: lanes-shadow, at: [6, 0], scale: 1, stretch: [0.4, 0.5]}
  - {line: M -3 -12 L -7 0 M 4 -12 L 7 -1, colour: soot, into: soot, load: 1.1, width: 3.6, reserve: 0.9}
  - {wash: M -3 -44 Q 8 -44 11 -30 Q 14 -18 21 -12 Q 4 -5 -13 -11 Q -12 -32 -3 -44 Z, colour: scarlet, into: madder, load: 1.3, shade: 4}
  - {wash: M -10 -46 Q -8 -60 3 -57 L 12 -55 Q 9 -42 0 -39 Q -8 -39 -10 -46 Z, colour: scarlet, into: scarlet, load: 1.25}
  - {oval: [-5, -47, 3.6, 4.4], colour: rose with ochre 0.6, into: rose with ochre 0.6, load: 0.7}
  - {line: M -5 -38 L 7 -24, colour: sepia, into: sepia, load: 1.1, width: 1.3, reserve: 0.9}
  - {box: [2, -26, 12, 10], colour: ochre, into: sienna, load: 1, round: 2}
