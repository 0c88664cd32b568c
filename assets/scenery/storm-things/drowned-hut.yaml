# Up to its eaves, with the doors working like gills.
page: 04-storm
at: [980, 538]
spreads: [110, 60]
draw:
  - {wash: M -20 0 V -16 L -2 -34 30 -31 40 -14 36 0 Z, colour: pine with night 0.6, into: night, load: 0.95, ink: 0, rough: 0.8}
  - {line: M -25 -13 L -2 -35 19 -14 M 24 -32 V -44 L 28 -46, colour: pitch, load: 1, width: 3, reserve: 0.9}
  - {wash: M -12 0 V -13 H 10 V 0 Z, colour: pitch, load: 1, ink: 0}
  - {wash: M -12 -13 L -28 -9 V 3 L -12 0 Z M 10 -13 L 23 -9 V 3 L 10 0 Z, colour: viridian with dusk 0.4, load: 1, ink: 0}
  - {oval: [-2, -22, 3, 3], colour: moonlit, load: 0.7, ink: 0}
  - {use: flood-lap, at: [5, 0], stretch: [0.68, 0.76]}
