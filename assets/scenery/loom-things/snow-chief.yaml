# The snow Chief, with his ears done bigger.
page: 06-loom
depth: 672
at: [950, 486]
draw:
  - {use: lanes-shadow, at: [8, 0], scale: 1, stretch: [0.44, 0.5]}
  - {wash: M -18 0 Q -22 -26 -8 -32 H 8 Q 22 -24 18 0 Q 0 5 -18 0 Z, colour: white, into: frost, load: 0.4, toward: 40, ink: 0.5, edge: 0.4, shade: 6}
  - {oval: [0, -41, 5, 6], colour: white, into: white, load: 0.1, count: 2, at: [t(-13 13), 0], ink: 0.6}
  - {oval: [0, -40, 10, 10], colour: white, into: white, load: 0.1, shade: 3, ink: 0.5}
  - {oval: [0, -42, 1.2, 1.2], colour: soot, into: soot, load: 1.4, count: 2, at: [t(-4 3), 0]}
  - {wash: M -10 -47 Q 0 -59 9 -47 L -16 -45 Z, colour: indigo, into: indigo, load: 1.2}
  - {line: M -9 -30 H 9 L 11 -18, colour: amber, into: amber, load: 1.1, width: 3, reserve: 0.9}
  - {use: lanes-child, at: [-32, 4], scale: 1, colour: dusk, into: indigo}
