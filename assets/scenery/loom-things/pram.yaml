# The pram, with a quilt of snow.
page: 06-loom
at: [214, 806]
scale: 1.2
draw:
  - {use: lanes-shadow, at: [10, 0], scale: 1, stretch: [0.96, 0.9]}
  - {line: M -34 -56 L -54 -78 H -62 M -24 -16 L 16 -40 M 24 -16 L -16 -40, colour: soot, into: soot, load: 1.1, width: 2.6, reserve: 0.9}
  - {wash: M -40 -62 H 42 Q 42 -30 10 -30 H -12 Q -38 -32 -40 -62 Z, colour: dusk with cerulean 0.3, into: indigo, load: 1.2, shade: 6}
  - {line: M -30 -50 Q 0 -34 32 -50, colour: cream, into: cream, load: 1.1, width: 1.1, reserve: 0.9}
  - {wash: M 6 -60 L 2 -98 Q 44 -98 43 -60 Z, colour: cream with ochre 0.5, into: umber, load: 0.8}
  - {line: M 8 -61 L 20 -94 M 8 -61 L 37 -80, colour: sepia, into: sepia, load: 1.1, width: 0.8, reserve: 0.9}
  - {wash: M -1 -96 Q 4 -108 24 -102 Q 42 -94 44 -78 Q 28 -96 -1 -96 Z, colour: white, into: frost, load: 0.4, toward: 40, ink: 0.12, edge: 0.4}
  - {wash: M -42 -60 Q -30 -76 -10 -71 Q 4 -72 7 -59 Z, colour: white, into: frost, load: 0.4, toward: 40, ink: 0.12, edge: 0.4}
  - {at: [-22, -15], with: [{line: M 0 -17 A 17 17 0 1 1 0 17 A 17 17 0 1 1 0 -17, colour: soot, into: soot, load: 1.1, width: 2.4, reserve: 0.9}, {line: M 0 -17 V 17, colour: soot, into: soot, load: 1, width: 0.7, reserve: 0.9, count: 5, turn: t(0 144)}]}
  - {at: [24, -15], with: [{line: M 0 -17 A 17 17 0 1 1 0 17 A 17 17 0 1 1 0 -17, colour: soot, into: soot, load: 1.1, width: 2.4, reserve: 0.9}, {line: M 0 -17 V 17, colour: soot, into: soot, load: 1, width: 0.7, reserve: 0.9, count: 5, turn: t(0 144)}]}
  - {use: lanes-drift, at: [0, 0], scale: 1, stretch: [0.96, 1]}
