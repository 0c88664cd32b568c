# A cold, clear morning: cobalt overhead, running down through paper to a primrose horizon.
page: 01-soil
shown: ground
depth: 10
draw:
  - {wash: M 60 330 L 48 190 96 150 70 112 210 60 380 66 470 40 700 50 820 34 1010 58 1180 44 1330 76 1280 96 1440 112 1400 150 1500 190 1440 250 1480 300 1100 340 700 340 Z, colour: cobalt with cerulean 0.55, into: cerulean, load: 0.5, fade: 0.02, toward: 84, reserve: 0, rough: 16, wet: 0.34, dry: 0.16, grain: 0.6}
  - {wash: M 700 290 R 900 262 1200 280 1480 290 1520 370 1400 420 1000 420 720 420 Z, colour: rose with cream 0.5, into: gamboge with cream 0.5, load: 0.12, fade: 3, toward: 100, reserve: 0, wet: 0.8}
  - {wash: M 40 200 L 150 90 330 70 200 300 110 520 50 480 Z, brush: drop, colour: cobalt with cerulean 0.4, load: 0.3, wet: 0.5, rough: 16, dry: 0.2}
  - {foliage: [1300, 150, 170, 24], turn: -5, dab: 22, loose: 0.6, colour: white, reserve: 0.85, wet: 0.5, pencil: 0}
  # Long clouds, warm underneath.
  - {foliage: [1090, 226, 210, 17], turn: -3, dab: 18, loose: 0.5, colour: white, into: rose with cream 0.55, toward: 90, load: 0.35, reserve: 0.92, wet: 0.4, pencil: 0}
  - {foliage: [940, 272, 150, 9], turn: -2, dab: 14, loose: 0.5, colour: cream, into: rose with shadow 0.4, load: 0.28, reserve: 0.7, wet: 0.5, pencil: 0}
  - {foliage: [1180, 246, 130, 6], turn: -3, dab: 12, brush: drop, colour: shadow with rose 0.3, load: 0.26, wet: 0.5}
