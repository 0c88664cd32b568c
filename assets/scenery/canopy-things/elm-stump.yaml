# The elm’s rings, with a crowd of pins at the bark and one near the middle.
page: 03-canopy
at: [1022, 790]
scale: 0.72
depth: 179
spreads: [84, 64]
draw:
  - {oval: [16, 8, 36, 9], colour: teal with dusk 0.4, load: 0.5, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {wash: M -27 -14 L -28 2 -36 10 -18 10 -6 16 8 11 30 12 26 0 27 -14 Z, colour: umber, into: bark with teal 0.4, load: 0.8, shade: 6, dry: 0.15}
  - {oval: [0, -14, 27, 16], colour: cream, into: ochre, load: 0.6, ink: 0.6}
  - {oval: [0, -14, t(5 22), t(3 13)], colour: ochre, load: 0.12, count: 4, reserve: 0, edge: 1, ink: 0.35}
  - count: 6
    at: [t(-20 -17 -13 -21 -9 4), t(-8 -5 -3 -12 -2 -13)]
    with:
      - {line: M 0 0 V -6, brush: pen, width: 0.6, rough: 0.2}
      - {oval: [0, -7, 1.6, 1.6], colour: scarlet or dusk, load: 1.2, ink: 0}
