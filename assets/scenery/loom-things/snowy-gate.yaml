# The gate, where she stood and gave Hester a chance.
page: 06-loom
depth: 750
at: [780, 748]
draw:
  - {wash: M 0 0 L 9 1 36 36 26 36 Z, colour: snowblue, into: snowblue, load: 0.45, reserve: 0, pencil: 0, count: 5, at: [t(6 76), t(2 14)], wet: 0.2}
  - {line: M 0 -54 L 90 -42 M 0 -14 L 90 -2 M 2 -14 L 88 -42, colour: holly, into: holly, load: 1.1, width: 5, reserve: 0.9}
  - {line: M 0 0 V -66, colour: viridian with pine 0.6, into: holly, load: 1.1, width: 8, reserve: 0.9, count: 6, at: [t(7 84), t(0 12)], stretch: [1, t(1 1.14 1.14 1)]}
  - {oval: [0, 0, 6, 4.5], colour: white, into: white, load: 0.1, count: 6, at: [t(7 84), t(-69 -75 -71 -57)], ink: 0.2}
  - {line: M 0 -57 L 90 -45, colour: white, into: white, load: 0.1, width: 3.5, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {use: lanes-drift, at: [46, 9], scale: 1, stretch: [0.96, 1]}
