# A cold, clear dawn. The sun is low on the left, so the far side of the sky is rose over violet.
page: 01-soil
shown: ground
depth: 10
draw:
  - {wash: M 76 330 R 66 230 104 130 230 76 380 84 520 58 700 60 860 48 1040 66 1200 72 1330 110 1420 150 1470 230 1440 310 1100 340 700 340 Z, colour: cobalt with cerulean 0.5, into: cerulean, load: 0.56, fade: 0.02, toward: 84, reserve: 0, rough: 15, wet: 0.5, dry: 0.06, grain: 0.55}
  - {foliage: [t(820 1120), t(100 104), t(200 170), t(34 22)], count: 2, dab: 30, loose: 0.3, brush: drop, colour: cobalt with violet 0.3, load: 0.08, wet: 0.7, pencil: 0}
  - {wash: M 700 290 R 900 262 1200 270 1480 280 1520 370 1400 420 1000 420 720 420 Z, colour: rose with cream 0.5, into: rose with amber 0.25, load: 0.12, fade: 3.2, toward: 92, reserve: 0, wet: 0.8}
  - {wash: M 130 200 R 62 260 54 380 60 520 130 600 Z, colour: rose with cream 0.5, into: gamboge with amber 0.3, toward: 90, load: 0.2, fade: 2.4, reserve: 0.4, wet: 0.7, rough: 12, ink: 0, pencil: 0}
  # Long clouds, warm underneath.
  - {foliage: [1090, 226, 210, 17], turn: -3, dab: 18, loose: 0.5, colour: white, into: rose with cream 0.55, toward: 90, load: 0.35, reserve: 0.92, wet: 0.5, pencil: 0}
  - {foliage: [940, 272, 150, 9], turn: -2, dab: 14, loose: 0.5, colour: gamboge with cream 0.5, into: rose with shadow 0.4, load: 0.28, reserve: 0.7, wet: 0.5, pencil: 0}
  - {foliage: [1180, 246, 130, 6], turn: -3, dab: 12, brush: drop, colour: shadow with rose 0.3, load: 0.26, wet: 0.5}
