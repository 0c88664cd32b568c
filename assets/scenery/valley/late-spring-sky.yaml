# A high, clear sky behind the upper town. It thins to paper over the far bank, which is still to come.
shown: always
from: 02-roots
depth: 4
parts:
  cumulus:
    - {foliage: [8, 12, 84, 15], dab: 13, loose: 0.3, colour: shadow with cream 0.45, into: shadow with cerulean 0.4, load: 0.3, reserve: 0.9, wet: 0.5, edge: 0.2, pencil: 0}
    - {foliage: [t(-52 52), t(2 -14 -20 -4 4), 30..42, t(13 22 26 17 11)], count: 5, dab: 14, loose: 0.25, colour: white, into: cream with rose 0.15, load: 0.35, reserve: 0.97, wet: 0.25, dry: 0.12, edge: 0, pencil: 0}
draw:
  - {wash: M -100 20 R -70 -70 120 -122 460 -136 820 -138 1120 -122 1340 -112 1500 -70 1400 -14 1180 40 860 56 420 64 200 20 40 0 Z, colour: cerulean with cobalt 0.2, into: cream with cerulean 0.4, load: 0.56, fade: 0.2, toward: 80, reserve: 0, rough: 34, wet: 0.42, dry: 0.17, grain: 0.55, edge: 0.7}
  - {oval: [1500, -52, 190, 60], brush: drop, colour: cerulean, into: cream, toward: 0, load: 0.3, wet: 0.95, rough: 20}
  - {oval: [t(520 1060), t(-96 -76), t(260 200), 34], count: 2, brush: drop, colour: cobalt with cerulean 0.5, load: 0.17, rough: 14}
  - {glow: [70, -40, 240, 105], colour: gamboge with cream 0.5, into: cream, load: 0.62, reserve: 0.92}
  - {use: cumulus, at: [300, -70]}
  - {use: cumulus, at: [1010, -56], scale: 1.1, stretch: [-1, 1]}
  - {use: cumulus, at: [1290, -34], scale: 0.7}
