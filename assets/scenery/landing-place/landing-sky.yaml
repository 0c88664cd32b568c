# A cold, clear morning: cobalt overhead, running down through paper to a primrose horizon.
page: 01-soil
shown: ground
depth: 10
draw:
  - {wash: M 470 60 R 640 34 900 46 1150 30 1400 52 1530 110 1545 220 1400 320 1100 330 800 340 600 300 Z, colour: cobalt with cerulean 0.55, into: cerulean, load: 0.62, fade: 0.02, toward: 96, reserve: 0, rough: 20, wet: 0.2, dry: 0.08, grain: 0.55}
  - {wash: M 700 290 R 900 262 1200 280 1500 290 1540 370 1400 420 1000 420 720 420 Z, colour: rose with cream 0.5, into: gamboge with cream 0.4, load: 0.14, fade: 3.2, toward: 100, reserve: 0, wet: 0.8}
  - {wash: M 860 70 R 1050 56 1300 62 1440 100 1300 124 1080 110 Z, brush: drop, colour: cobalt, load: 0.2, wet: 0.6, rough: 16}
  # Long clouds, warm underneath.
  - {foliage: [1090, 226, 210, 17], turn: -3, dab: 18, loose: 0.5, colour: white, into: rose with cream 0.55, toward: 90, load: 0.35, reserve: 0.92, wet: 0.4, pencil: 0}
  - {foliage: [940, 272, 150, 9], turn: -2, dab: 14, loose: 0.5, colour: cream, into: rose with shadow 0.4, load: 0.28, reserve: 0.7, wet: 0.5, pencil: 0}
  - {foliage: [1180, 246, 130, 6], turn: -3, dab: 12, brush: drop, colour: shadow with rose 0.3, load: 0.26, wet: 0.5}
