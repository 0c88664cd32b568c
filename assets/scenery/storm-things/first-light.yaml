# A cold crack, low over the far bank.
page: 04-storm
at: [950, 462]
depth: 4
spreads: [190, 80]
draw:
  - {glow: [0, 0, 150, 34], colour: cream with moonlit 0.6, load: 0.5, reserve: 0.7, pencil: 0}
  - {wash: M -96 5 L -56 -1 -30 -2 -8 -8 30 -6 52 -11 104 -11 62 -4 34 1 0 1 -30 6 Z, colour: cream, into: white, load: 0.55, ink: 0, rough: 3, wet: 0.15, dry: 0.1, edge: 0}
  - {stroke: [-110, -10, 110, -22], colour: dusk, into: violet, load: 0.4, width: 20, belly: 0.9, reserve: 0, pencil: 0, wet: 0.55, rough: 6}
  - {stroke: [-50, 0, 50, 0], colour: cream, load: 0.5, width: 2.4, belly: 0.9, reserve: 0.8, pencil: 0, count: 3, at: [-14..14, t(42 54)], dry: 0.3}
