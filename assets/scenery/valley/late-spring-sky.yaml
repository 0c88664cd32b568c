# A high, clear sky behind the upper town. It thins to paper over the far bank, which is still to come.
shown: always
from: 02-roots
depth: 4
parts:
  cumulus:
    - {foliage: [8, 12, 84, 15], dab: 13, loose: 0.3, colour: shadow with cream 0.45, into: shadow with cerulean 0.4, load: 0.3, reserve: 0.9, wet: 0.5, edge: 0.2, pencil: 0}
    - {foliage: [t(-52 52), t(2 -14 -20 -4 4), 30..42, t(13 22 26 17 11)], count: 5, dab: 14, loose: 0.25, colour: white, into: cream with rose 0.15, load: 0.35, reserve: 0.97, wet: 0.25, dry: 0.12, edge: 0, pencil: 0}
draw:
  - {wash: M -110 40 R -70 -70 120 -122 460 -136 820 -138 1120 -118 1380 -84 1470 -30 1330 20 1140 62 860 110 420 130 60 140 Z, colour: cerulean with cobalt 0.22, into: cerulean with cream 0.5, load: 0.62, fade: 0.22, toward: 84, reserve: 0, rough: 34, wet: 0.2, dry: 0.17, grain: 0.55, edge: 0.9}
  - {oval: [t(520 1060), t(-96 -76), t(260 200), 34], count: 2, brush: drop, colour: cobalt with cerulean 0.5, load: 0.24, rough: 14}
  - {glow: [70, -20, 250, 140], colour: gamboge with cream 0.5, into: cream, load: 0.62, reserve: 0.92}
  - {use: cumulus, at: [300, -70]}
  - {use: cumulus, at: [1010, -56], scale: 1.1, stretch: [-1, 1]}
  - {use: cumulus, at: [1290, -34], scale: 0.7}
