# A school chair, kept with a cardigan.
page: 06-loom
at: [570, 778]
scale: 1.05
draw:
  - {use: lanes-shadow, at: [10, 0], scale: 1, stretch: [0.56, 0.5]}
  - {line: M -16 0 L -14 -82 M 16 -4 L 15 -84 M -6 8 V -32 M 26 4 L 24 -34 M -15 -14 L 25 -12, colour: umber, into: sepia, load: 1.1, width: 3.6, reserve: 0.9}
  - {wash: M -17 -40 L 16 -42 28 -32 -7 -28 Z, colour: ochre with sienna 0.6, into: umber, load: 0.9}
  - {wash: M -17 -84 L 17 -86 Q 28 -70 26 -46 L 19 -46 16 -66 15 -50 -13 -48 -15 -66 -19 -42 -26 -44 Q -27 -70 -17 -84 Z, colour: sap with viridian 0.6, into: pine, load: 1}
  - {oval: [1, 0, 1.3, 1.3], colour: cream, into: cream, load: 0.6, count: 4, at: [0, t(-76 -54)]}
  - {line: M -19 -85 Q 0 -91 19 -87, colour: white, into: white, load: 0.1, width: 7, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {wash: M -16 -39 Q 4 -50 27 -34 L -6 -30 Z, colour: white, into: frost, load: 0.4, toward: 40, ink: 0.12, edge: 0.4}
  - {use: lanes-drift, at: [4, 5], scale: 1, stretch: [0.56, 1]}
