# A tear in the cloud, with bare paper for the moon.
page: 04-storm
at: [962, 172]
depth: 5
spreads: [220, 120]
draw:
  - {glow: [0, 0, 190, 130], colour: moonlit, load: 0.5, reserve: 0.6, pencil: 0}
  - {wash: M -150 70 L -104 40 -92 14 -58 4 -62 -22 -34 -34 -24 -58 20 -56 44 -72 124 -84 84 -54 90 -34 56 -22 62 8 30 22 16 46 -40 42 -72 62 Z, colour: moonlit with cerulean 0.3, into: moonlit with cobalt 0.5, load: 0.55, ink: 0, rough: 14, wet: 0.5, dry: 0.12, mingle: 0.7, reserve: 0.85, edge: 0, pencil: 0}
  - {foliage: [0, 0, 30, 12], colour: white, into: moonlit, load: 0.3, dab: 6, loose: 0.7, wet: 0.4, pencil: 0, ink: 0, count: 5, at: [t(-96 -56 -24 50 84), t(34 -8 -50 -62 -70)], turn: -28, reserve: 0.55, edge: 0}
  - {glow: [0, -6, 66, 62], colour: cream, load: 0.25, reserve: 0.9, pencil: 0}
  - {glow: [0, -6, 70, 66], colour: cobalt, load: 0.5, reserve: 0, pencil: 0}
  - {oval: [0, -6, 30, 30], colour: white, load: 0.1, ink: 0, rough: 0.8, edge: 0}
  - {foliage: [-6, -12, 14, 11], colour: moonlit, load: 0.22, dab: 4, loose: 0.7, wet: 0.4, pencil: 0, ink: 0, reserve: 0}
  - {wash: M -96 66 R -60 36 -26 30 -4 12 26 10 48 -8 90 -14 130 -30 130 10 60 50 -20 70 Z, colour: dusk with violet 0.3, into: night, load: 0.6, wet: 0.5, reserve: 0.5, rough: 13, edge: 0.3, ink: 0, pencil: 0, toward: 70, fade: 1.1}
  - {foliage: [20, 20, 44, 11], colour: dusk, into: violet, load: 0.35, dab: 8, loose: 0.3, wet: 0.4, pencil: 0, ink: 0, reserve: 0, turn: -22, at: [-6, 8]}
  - {stroke: [-140, 0, -30, -30], colour: dusk, into: violet, load: 0.3, width: 13, belly: 0.9, reserve: 0, pencil: 0, wet: 0.6, dry: 0.2, rough: 7}
