# The coal-house door, not quite shut.
page: 06-loom
at: [377, 738]
draw:
  - {box: [-32, -91, 64, 91], colour: soot, into: soot, load: 1.6}
  - {wash: M -32 -91 L 20 -87 20 6 -32 1 Z, colour: cerulean with slate 0.5, into: dusk, load: 0.85, dry: 0.1}
  - {line: M -19 -89 V 1 M -6 -88 V 2 M 7 -87 V 4, colour: indigo, into: indigo, load: 1.1, width: 0.9, reserve: 0.9}
  - {line: M -32 -72 L 0 -70 M -32 -18 L 0 -16 M 10 -44 h 9, colour: soot, into: soot, load: 1.1, width: 3, reserve: 0.9}
  - {line: M -31 -75 L 2 -73, colour: white, into: white, load: 0.1, width: 3, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {oval: [0, 0, 3..6, 3..4], colour: soot, into: soot, load: 1.5, count: 7, at: [22..46, -2..10]}
