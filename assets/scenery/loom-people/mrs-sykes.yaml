# Thin and shawled, holding out an egg and looking the other way.
page: 06-loom
shown: sender
depth: 732
spreads: [90, 80]
at: [1496, 732]
scale: 0.44
draw:
  - {use: lanes-shadow, at: [14, 0], scale: 1, stretch: [0.8, 0.7]}
  - {stretch: [-1, 1], with: [{use: folk-shoe, at: [-4, 0], scale: 1}, {use: folk-shoe, at: [9, 0], scale: 1}, {wash: M -10 -125 H 10 L 20 -8 Q 0 -3 -20 -8 Z, colour: dusk, into: soot, load: 1.2}, {wash: M 2 -116 H 11 L 18 -30 H 4 Z, colour: white, into: white, load: 0.2}, {wash: M 0 -200 Q 18 -198 15 -168 L 20 -130 4 -112 -24 -88 Q -24 -140 -13 -166 Q -18 -194 0 -200 Z, colour: heather with rose 0.5, into: plum, load: 0.9}, {at: [5, -168], with: [{wash: M -9 -22 H 9 L 11 -14 16 -9 11 -7 Q 10 2 0 2 Q -11 0 -9 -22 Z, colour: rose with ochre 0.6, into: rose with ochre 0.6, load: 0.7, ink: 0.5}, {oval: [6, -14, 1.4, 1.6], colour: soot, into: soot, load: 1.4}, {oval: [3, -7, 4, 3], colour: rose, into: rose, load: 0.6, reserve: 0}]}]}
life:
  - {seconds: 5, at: [-12, -140], turn: wave(-4 8), draw: [{stretch: [-1, 1], with: [{line: M 0 0 L 16 14 42 4, colour: plum, into: plum, load: 1.1, width: 9, reserve: 0.9}, {oval: [46, 3, 7, 4], colour: rose with ochre 0.6, into: rose with ochre 0.6, load: 0.9}, {oval: [48, -7, 6, 8], colour: cream, into: cream, load: 0.4, ink: 0.7}]}]}
