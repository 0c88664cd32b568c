# Bent at his door in a leather apron, turning a boot to the light.
page: 06-loom
shown: sender
depth: 673
spreads: [90, 80]
at: [1180, 634]
scale: 0.44
draw:
  - {use: lanes-shadow, at: [14, 0], scale: 1, stretch: [0.8, 0.7]}
  - {stretch: [-1, 1], with: [{use: folk-boot, at: [-14, 0], scale: 1}, {use: folk-boot, at: [10, 0], scale: 1}, {line: M -14 -12 L -8 -48 -16 -86 M 10 -12 L 14 -48 0 -86, colour: indigo, into: indigo, load: 1.1, width: 16, reserve: 0.9}, {wash: M -28 -80 Q -38 -140 4 -154 Q 28 -152 24 -124 L 16 -80 Z, colour: cerulean, into: dusk, load: 0.9, ink: 0.6}, {wash: M 8 -134 L 24 -130 28 -42 -8 -40 -24 -92 0 -100 Z, colour: sienna, into: sepia, load: 1.1}, {at: [22, -142], turn: 22, scale: 1.15, with: [{wash: M -9 -22 H 9 L 11 -14 16 -9 11 -7 Q 10 2 0 2 Q -11 0 -9 -22 Z, colour: rose with ochre 0.6, into: rose with ochre 0.6, load: 0.7, ink: 0.5}, {oval: [6, -14, 1.4, 1.6], colour: soot, into: soot, load: 1.4}, {oval: [3, -7, 4, 3], colour: rose, into: rose, load: 0.6, reserve: 0}, {oval: [-7, -14, 5, 8], colour: white, into: white, load: 0.2}, {line: M 5 -5 h 10, colour: white, into: white, load: 1.1, width: 4, reserve: 0.9}]}]}
life:
  - {seconds: 4, at: [-6, -128], turn: wave(-6 8), draw: [{stretch: [-1, 1], with: [{line: M 0 0 L 12 26 40 16, colour: cream, into: cream, load: 0.7, width: 11, reserve: 0.9, ink: 0.5}, {use: folk-boot, at: [46, 14], scale: 1.4}, {oval: [40, 16, 6, 5], colour: rose with ochre 0.6, into: rose with ochre 0.6, load: 0.9}]}]}
