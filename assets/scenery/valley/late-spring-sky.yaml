# A high, warm noon, with clouds standing over the far hills.
shown: ground
from: 02-roots
depth: 4
parts:
  cumulus:
    - {foliage: [t(-52 52), t(2 -14 -22 -4 4), 30..42, t(13 22 28 17 11)], count: 5, dab: 14, loose: 0.25, colour: white, into: cream with rose 0.15, load: 0.35, reserve: 0.97, wet: 0.22, dry: 0.1, edge: 0, pencil: 0}
    - {foliage: [14, 9, 70, 9], dab: 11, loose: 0.4, colour: shadow with cream 0.3, into: shadow with cerulean 0.4, load: 0.26, reserve: 0, wet: 0.55, edge: 0.2, pencil: 0}
draw:
  - {wash: M -50 90 R 120 -30 480 -52 860 -44 1220 -30 1520 -6 1660 120 1640 260 800 250 -50 300 Z, colour: cerulean with cobalt 0.2, into: cream with cerulean 0.4, load: 0.66, fade: 0.14, toward: 90, reserve: 0, rough: 30, wet: 0.34, dry: 0.14, grain: 0.55, edge: 0.7}
  - {glow: [330, 50, 330, 150], colour: gamboge with cream 0.5, into: cream, load: 0.6, reserve: 0.9}
  - {oval: [1100, 156, 420, 34], brush: drop, colour: gamboge with cream 0.5, load: 0.4, reserve: 0.6, wet: 0.9}
  - {use: cumulus, at: [980, 96], scale: 1.6, stretch: [-1, 1]}
  - {use: cumulus, at: [1270, 104], scale: 1}
  - {use: cumulus, at: [730, 40], scale: 0.8}
