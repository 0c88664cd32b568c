# A cold, clear dawn. The sun is low on the left, so the far side of the sky is rose over violet.
page: 01-soil
shown: ground
depth: 10
draw:
  - {wash: M 70 330 R 56 220 110 110 260 62 480 52 700 58 860 44 1060 56 1260 66 1420 120 1500 220 1440 310 1100 340 700 340 Z, colour: cobalt with cerulean 0.55, into: cerulean, load: 0.5, fade: 0.02, toward: 84, reserve: 0, rough: 12, wet: 0.72, edge: 0.3, grain: 0.6}
  - {line: M 640 84 Q 960 52 1300 84 M 860 118 Q 1150 92 1450 128, width: 54, belly: 0.9, colour: cobalt with cerulean 0.5, into: cerulean, load: 0.17, fade: 0.5, reserve: 0, wet: 0.4, dry: 0.3, rough: 7, edge: 0.3, pencil: 0}
  - {wash: M 700 290 R 900 262 1200 270 1480 280 1520 370 1400 420 1000 420 720 420 Z, colour: rose with cream 0.5, into: rose with amber 0.25, load: 0.12, fade: 3.2, toward: 92, reserve: 0, wet: 0.8}
  - {glow: [92, 390, 110, 270], colour: gamboge with amber 0.3, into: rose, load: 0.6, reserve: 0.7}
  # Long clouds, warm underneath.
  - {foliage: [1090, 226, 210, 17], turn: -3, dab: 18, loose: 0.5, colour: white, into: rose with cream 0.55, toward: 90, load: 0.35, reserve: 0.92, wet: 0.5, pencil: 0}
  - {foliage: [940, 272, 150, 9], turn: -2, dab: 14, loose: 0.5, colour: gamboge with cream 0.5, into: rose with shadow 0.4, load: 0.28, reserve: 0.7, wet: 0.5, pencil: 0}
  - {foliage: [1180, 246, 130, 6], turn: -3, dab: 12, brush: drop, colour: shadow with rose 0.3, load: 0.26, wet: 0.5}
