# Neat under his bowler, with a postbag meant for a larger man.
page: 06-loom
shown: sender
depth: 836
spreads: [90, 80]
at: [1384, 836]
scale: 0.54
draw:
  - {use: lanes-shadow, at: [14, 0], scale: 1, stretch: [0.8, 0.7]}
  - {stretch: [-1, 1], with: [{use: folk-shoe, at: [-6, 0], scale: 1}, {use: folk-shoe, at: [8, 0], scale: 1}, {line: M -6 -8 L -5 -70 M 7 -8 L 6 -70, colour: soot, into: soot, load: 1.1, width: 10, reserve: 0.9}, {wash: M -14 -150 Q 0 -158 14 -150 L 20 -62 H -20 Z, colour: indigo, into: soot, load: 1.2}, {wash: M 0 -154 H 11 L 7 -132 Z, colour: white, into: white, load: 0.1}, {line: M 10 -150 L -26 -100, colour: sienna, into: sienna, load: 1.1, width: 5, reserve: 0.9}, {wash: M -54 -104 Q -26 -112 2 -102 Q 14 -60 2 -36 Q -30 -28 -58 -38 Q -66 -70 -54 -104 Z, colour: ochre, into: sienna, load: 0.9, shade: 7}, {box: [-42, -116, 22, 14], colour: white, into: white, load: 0.1, ink: 0.6}, {line: M -56 -84 Q -26 -68 5 -84, colour: sepia, into: sepia, load: 1.1, width: 2, reserve: 0.9}, {line: M 10 -142 L 20 -112 8 -102, colour: indigo, into: indigo, load: 1.1, width: 9, reserve: 0.9}, {oval: [6, -101, 5, 5], colour: rose with ochre 0.6, into: rose with ochre 0.6, load: 0.9}]}
life:
  - {seconds: 7, at: [-1, -154], turn: wave(-5 7), draw: [{stretch: [-1, 1], with: [{wash: M -9 -22 H 9 L 11 -14 16 -9 11 -7 Q 10 2 0 2 Q -11 0 -9 -22 Z, colour: rose with ochre 0.6, into: rose with ochre 0.6, load: 0.7, ink: 0.5}, {oval: [6, -14, 1.4, 1.6], colour: soot, into: soot, load: 1.4}, {oval: [3, -7, 4, 3], colour: rose, into: rose, load: 0.6, reserve: 0}, {line: M 6 -5 h 7, colour: sepia, into: sepia, load: 1.1, width: 2.4, reserve: 0.9}, {wash: M -17 -20 L -11 -23 Q -12 -40 1 -40 Q 13 -40 12 -23 L 18 -20 Q 0 -16 -17 -20 Z, colour: soot, into: soot, load: 1.4}, {line: M -7 -39 Q 1 -44 9 -39, colour: white, into: white, load: 0.1, width: 5, reserve: 1, belly: 0.7, pencil: 0, ink: 0}]}]}
