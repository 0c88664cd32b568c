# Her bag, empty, with the strap let down.
page: 07-return
at: [1252, 770]
depth: 303
draw:
  - {oval: [12, 0, 50, 5], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {wash: M -40 0 Q -46 -30 -36 -58 L 38 -62 Q 46 -30 42 0 Z, ink: 0.35, colour: sienna, into: umber, load: 1, rough: 0.7, shade: 6}
  - {wash: M -37 -59 L 39 -63 41 -30 Q 0 -18 -41 -28 Z, ink: 0.35, colour: amber with sienna 0.6, into: sienna with brick 0.4, load: 0.9, rough: 0.7, shade: 3}
  - {line: M -20 -40 V -14 M 22 -42 V -15, width: 5, colour: umber, load: 1.1}
  - {box: [-4, -28, 8, 7], ink: 0, rough: 0.5, colour: gamboge, load: 1.1, count: 2, at: [t(-20 22), 0]}
  - {line: M -36 -56 Q -10 -92 38 -60 M 42 -40 Q 60 10 44 44 Q 30 56 26 16, width: 5, colour: umber, into: sepia, load: 1, reserve: 1}
