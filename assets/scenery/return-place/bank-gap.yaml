# Bare paper, running for the river. He never once walked.
page: 07-return
shown: later
after: 24
at: [716, 716]
scale: 0.82
depth: 120
spreads: [40, 40]
draw:
  - {oval: [2, -44, 40, 54], ink: 0, colour: violet, into: violet, load: 0.3, reserve: 0, wet: 0.95, rough: 8, pencil: 0}
  - {oval: [26, 2, 30, 4], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {line: M -8 -66 L -21 -54 -33 -63, width: 7.5, colour: white, into: white, load: 0.1, reserve: 1, edge: 0, rough: 0.5, pencil: 0, tip: 0.65}
  - {line: M 0 -68 L 17 -63 23 -50, width: 7.5, colour: white, into: white, load: 0.1, reserve: 1, edge: 0, rough: 0.5, pencil: 0, tip: 0.65}
  - {line: M -2 -38 L -18 -24 -14 -3 -23 -1, width: 10.5, colour: white, into: white, load: 0.1, reserve: 1, edge: 0, rough: 0.5, pencil: 0, tip: 0.65}
  - {line: M 4 -38 L 13 -19 31 -25 35 -17, width: 10.5, colour: white, into: white, load: 0.1, reserve: 1, edge: 0, rough: 0.5, pencil: 0, tip: 0.65}
  - {line: M -6 -74 Q 10 -82 24 -76, width: 4.5, colour: white, into: white, load: 0.1, reserve: 1, edge: 0, rough: 0.5, pencil: 0, tip: 0.65}
  - {wash: M -13 -72 L 0 -75 Q 8 -60 15 -38 L -8 -32 Q -14 -52 -13 -72 Z M -13 -73 Q -22 -76 -21 -85 Q -22 -96 -11 -97 L -7 -103 -6 -97 0 -99 -2 -94 Q 3 -84 -4 -75 Z, ink: 0, colour: white, into: white, load: 0.1, edge: 0, rough: 0.5, pencil: 0}
