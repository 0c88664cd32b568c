# The funds: a toffee tin, open, with what is left of the shrew.
page: 03-canopy
at: [306, 432]
scale: 1.05
depth: 143
spreads: [84, 64]
draw:
  - {oval: [10, 3, 32, 9], colour: teal with dusk 0.4, load: 0.7, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {wash: M -24 -22 L -28 -48 14 -56 18 -30 Z, colour: gamboge, into: ochre, load: 0.7, ink: 0.6}
  - {wash: M -24 -22 L 18 -30 28 -16 28 0 -14 9 -24 -6 Z, colour: scarlet, into: madder, load: 1, shade: 5, ink: 0.6}
  - {wash: M -21 -21 L 17 -28 25 -17 -13 -9 Z, brush: dark}
  - {line: M -14 -3 L 28 -12, width: 2, colour: gamboge, load: 0.9, reserve: 0.95}
  - {oval: [8, -1, 7, 3.4], colour: gamboge, load: 0.8, turn: -12}
  - {wash: M -10 -16 Q -2 -27 8 -22 L 16 -21 8 -17 Z, colour: cream, into: stone, load: 0.6}
  - {line: M -10 -16 Q -18 -18 -16 -27, brush: pen, width: 1.2, colour: umber, into: umber, rough: 0.2}
  - {line: M -18 -42 L 6 -47 M -15 -35 L 3 -39, brush: pen, width: 1.6, colour: madder, into: madder, rough: 0.2}
