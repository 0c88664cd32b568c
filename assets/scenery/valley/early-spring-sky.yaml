# A cold, clear morning, still pink along the hills.
shown: ground
until: 02-roots
depth: 4
draw:
  - {wash: M 20 120 R 200 30 520 14 860 20 1200 26 1480 50 1590 150 1560 250 800 250 30 300 Z, colour: cerulean with cobalt 0.3, into: cerulean with cream 0.6, load: 0.5, fade: 0.1, toward: 90, reserve: 0, rough: 24, wet: 0.3, dry: 0.14, grain: 0.55}
  - {oval: [940, 150, 400, 52], brush: drop, colour: cream with gamboge 0.3, into: rose, toward: 0, load: 0.42, reserve: 0.7, wet: 0.9, rough: 12, ink: 0, pencil: 0}
  - {foliage: [t(900 1010 1130 1290), t(100 84 96 112), t(70 90 110 80), t(9 16 12 8)], count: 4, dab: 13, loose: 0.3, colour: white, into: rose with cream 0.5, load: 0.3, toward: 90, reserve: 0.95, wet: 0.3, dry: 0.14, edge: 0, pencil: 0}
  - {foliage: [t(1040 1220), t(108 122), 90, 4], count: 2, dab: 8, colour: shadow with rose 0.3, load: 0.22, reserve: 0, wet: 0.5, pencil: 0}
