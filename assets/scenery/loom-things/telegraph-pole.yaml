# The wire to Head Office.
page: 06-loom
at: [1516, 838]
scale: 0.72
draw:
  - {use: lanes-shadow, at: [4, 0], scale: 1, stretch: [0.36, 0.5]}
  - {line: M 0 0 L -3 -150, colour: umber, into: soot, load: 1.2, width: 7, reserve: 0.9, tip: 0.7}
  - {line: M -24 -134 L 20 -138 M -19 -117 L 15 -120, colour: soot, into: soot, load: 1.1, width: 3.6, reserve: 0.9}
  - {oval: [0, 0, 2.6, 4], colour: celadon, into: celadon, load: 0.8, count: 4, at: [t(-21 17), t(-140 -144)], ink: 0.6}
  - {line: M -21 -142 Q 10 -110 48 -112 M 17 -146 Q 32 -130 50 -128, colour: soot, into: soot, load: 1.1, width: 0.8, reserve: 0.9}
  - {line: M -8 -152 h 10, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {line: M -3 -10 L -6 -108, colour: white, into: white, load: 0.1, width: 2, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {use: lanes-drift, at: [0, 0], scale: 1, stretch: [0.32, 1]}
