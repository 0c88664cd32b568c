# Sheets of lines, and an umbrella for a wet day.
page: 06-loom
spreads: [132, 114]
depth: 588
at: [752, 378]
scale: 0.88
draw:
  - {use: lanes-spill, at: [0, 0], scale: 1}
  - {use: lanes-door, at: [0, 0], scale: 1, colour: pine, into: pine}
  - {use: lanes-lit, at: [-45, -27], scale: 0.9}
  - {use: lanes-lit, at: [45, -28], scale: 0.9}
  - {box: [0, 0, 13, 9], colour: white, into: white, load: 0.1, count: 3, at: [t(-26 -8), t(8 15)], turn: -18..18, ink: 0.8}
  - {wash: M 22 -22 L 29 -2 25 10 19 -2 Z, colour: soot, into: soot, load: 1.2}
  - {line: M 22 -22 q -1 -8 5 -6, colour: soot, into: soot, load: 1.1, width: 1.4, reserve: 0.9}
