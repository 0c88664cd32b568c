# A high, warm noon, with clouds standing over the far hills.
shown: ground
from: 02-roots
depth: 4
parts:
  cumulus:
    - {foliage: [t(-52 52), t(2 -14 -22 -4 4), 30..42, t(13 22 28 17 11)], count: 5, dab: 14, loose: 0.25, colour: white, into: cream, load: 0.2, reserve: 0.97, wet: 0.42, dry: 0.14, edge: 0, pencil: 0}
    - {foliage: [14, 9, 70, 9], dab: 11, loose: 0.4, colour: shadow with cream 0.3, into: shadow with cerulean 0.4, load: 0.26, reserve: 0, wet: 0.55, edge: 0.2, pencil: 0}
draw:
  - {wash: M 130 130 R 260 30 520 -20 860 -14 1180 10 1420 60 1540 150 1500 240 800 230 140 260 Z, colour: cerulean with cobalt 0.2, into: cream with cerulean 0.4, load: 0.5, fade: 0.1, toward: 90, reserve: 0, rough: 30, wet: 0.34, dry: 0.14, grain: 0.55, edge: 0.7}
  - {glow: [330, 60, 300, 140], colour: gamboge with cream 0.7, into: cream, load: 0.4, reserve: 0.9}
  - {use: cumulus, at: [990, 112], stretch: [-1.9, 1.4]}
  - {use: cumulus, at: [1230, 120], stretch: [1.4, 0.8]}
  - {use: cumulus, at: [770, 66], stretch: [1.1, 0.6]}
