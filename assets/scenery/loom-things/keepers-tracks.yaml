# Keeper and dog, whose tracks go round things now.
page: 06-loom
depth: 345
at: [500, 272]
scale: 0.85
draw:
  - {along: M -170 70 R -110 44 -60 16 -8 2, with: [{oval: [odd(-1.8 1.8), 0, 1.2, 2.1], colour: dusk with snowblue 0.4, into: dusk with snowblue 0.4, load: 1.05, every: 5.9, reserve: 0.3, ink: 0, pencil: 0.6}]}
  - {along: M -160 80 R -110 64 -90 38 -40 30 16 8, with: [{oval: [odd(-1.3 1.3), 0, 0.8, 1.5], colour: dusk with snowblue 0.4, into: dusk with snowblue 0.4, load: 1.05, every: 4.2, reserve: 0.3, ink: 0, pencil: 0.6}]}
  - {use: lanes-shadow, at: [0, 0], scale: 1, stretch: [0.28, 0.5]}
  - {line: M -3 -14 L -5 0 M 3 -14 L 5 0, colour: soot, into: soot, load: 1.1, width: 3, reserve: 0.9}
  - {wash: M -5 -34 H 5 L 9 -12 H -8 Z, colour: olive, into: holly, load: 1.2}
  - {oval: [1, -38, 4, 4], colour: rose with ochre 0.6, into: rose with ochre 0.6, load: 0.9}
  - {line: M -4 -41 H 8, colour: soot, into: soot, load: 1.1, width: 3.4, reserve: 0.9}
  - {wash: M 12 -10 L 17 -7 H 28 L 30 -14 38 -10 32 -6 V 3 H 29 L 28 -1 H 20 L 18 4 H 16 Z, colour: sienna, into: sepia, load: 1.2}
