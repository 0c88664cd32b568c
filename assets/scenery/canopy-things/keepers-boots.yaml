# Made to squeak, and taken off for the badgers.
page: 03-canopy
at: [864, 676]
scale: 0.68
depth: 167
spreads: [84, 64]
draw:
  - {oval: [8, 1, 26, 6], colour: teal with dusk 0.4, load: 0.5, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - count: 2
    at: [t(-12 8), t(-3 3)]
    turn: t(-8 6)
    with:
      - {wash: M -8 -28 H 5 L 6 -12 Q 20 -10 19 -1 H -9 Z, colour: sienna, into: bark, load: 1, shade: 3, ink: 0.6}
      - {oval: [-1.5, -28, 6.5, 2.6], colour: sepia, load: 1.5}
      - {line: M -9 0 H 19, width: 2.4, colour: sepia, load: 1.3, reserve: 0.95}
      - {line: M 2 -22 H 6 M 2 -18 H 6 M 3 -14 H 7, brush: pen, width: 1, colour: cream, into: cream, rough: 0.2, reserve: 1}
