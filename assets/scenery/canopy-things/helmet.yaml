# The constable’s helmet, hung up by its strap, with the robin in residence.
page: 03-canopy
at: [992, 246]
scale: 0.9
depth: 124
spreads: [84, 64]
draw:
  - {line: M -19 34 L 0 -4 19 34, brush: pen, width: 1.8, rough: 0.2}
  - {wash: M -20 34 Q -22 66 0 72 Q 22 66 20 34 Z, colour: dusk, into: indigo, load: 1.2, shade: 5}
  - {oval: [0, 74, 4, 4], colour: stone, load: 0.8}
  - {oval: [0, 34, 26, 7], colour: indigo, load: 1.4}
  - {foliage: [0, 32, 17, 5], dab: 3, loose: 0.6, colour: ochre, into: sienna, load: 0.8, reserve: 0.9, wet: 0.25, pencil: 0, ink: 0}
  - {wash: M -3 44 L -1 49 4 48 1 53 3 58 -3 55 -8 58 -6 52 -10 48 -5 48 Z, colour: white, load: 0.2, rough: 0.1}
  - {wash: M -18 16 L -7 20 Q -4 10 4 11 Q 11 14 9 24 Q 2 34 -8 28 Z, colour: umber with ochre 0.4, load: 0.9}
  - {oval: [5, 22, 5, 6], colour: scarlet with amber 0.4, load: 1.1, ink: 0}
  - {oval: [5, 15, 1.2, 1.2], brush: dark, load: 1.8, rough: 0}
  - {line: M 9 16 L 14 17, brush: pen, width: 1.4, rough: 0.2}
