# Two hundred and six regulations, with a marker at number four.
page: 07-return
at: [1132, 770]
depth: 304
draw:
  - {oval: [8, 1, 34, 4], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {wash: M -28 -12 H 22 L 32 -24 V -13 L 22 0 H -28 Z, ink: 0.4, colour: cream, load: 0.5, rough: 0.4}
  - {wash: M -30 -12 L -18 -28 33 -27 22 -11 Z, ink: 0.15, colour: teal with bottle 0.6, into: bottle, load: 1.1, rough: 0.4}
  - {line: M -29 -12 V 0 H 22, width: 2.6, colour: bottle, load: 1.2}
  - {line: M -10 -22 H 16 M -10 -17 H 8, width: 1.6, colour: gamboge, load: 1, reserve: 1}
  - {line: M 6 -6 L 8 9, width: 3, colour: amber, load: 1}
