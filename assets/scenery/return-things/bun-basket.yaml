# Odile's basket, by the door, with the cloth kept over it.
page: 07-return
at: [1404, 706]
depth: 226
draw:
  - {oval: [10, 0, 36, 5], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {line: M -25 -30 Q -24 -70 0 -70 Q 24 -70 25 -30, width: 4, colour: ochre, into: sienna, load: 1, reserve: 1}
  - {wash: M -31 -32 H 31 L 24 0 H -24 Z, ink: 0.35, colour: honey, into: sienna, load: 0.95, rough: 0.7, shade: 3}
  - {line: M -28 -20 H 28 M -26 -12 H 26 M -24 -5 H 24, width: 1.6, colour: umber, load: 0.8, dry: 0.4}
  - {wash: M -32 -31 Q 0 -46 32 -32 L 16 -24 0 -12 -16 -24 Z, ink: 0.35, colour: white, into: cerulean, load: 0.3, rough: 0.7, shade: 3}
  - {line: M -20 -36 L 6 -17 M -6 -39 L 15 -24 M 20 -36 L -6 -17 M 6 -39 L -15 -24, width: 3, colour: cobalt, load: 0.55, reserve: 0}
