# The valley floor on this side of the river, a long way down and blue with it.
shown: ground
depth: 160
draw:
  - {wash: M -80 240 R 200 224 500 226 720 206 860 204 L 872 216 R 916 240 1020 264 1110 288 1170 318 1260 352 L 1260 400 H -80 Z, colour: lime with cerulean 0.35, into: viridian with cerulean 0.55, load: 0.32, fade: 1.7, toward: 90, reserve: 0.85, rough: 4, wet: 0.3, dry: 0.12, ink: 0, pencil: 0}
  - {foliage: [t(520 700 820 890), t(246 236 228 256), t(70 60 36 40), 5], count: 4, turn: -4..6, dab: 8, colour: cream with lime 0.3, into: lime, load: 0.45, reserve: 0.8, wet: 0.2, dry: 0.2, pencil: 0}
  # Woods run down from the upper town to the water.
  - {foliage: [t(420 470 520 560 690 730 770 810 850 900), t(270 262 276 290 284 268 256 264 280 286), t(50 44 46 40 36 40 34 36 40 36), t(20 24 18 10 9 16 20 20 14 10)], count: 10, dab: 8, loose: 0.4, colour: viridian with cerulean 0.6, into: cobalt with viridian 0.4, load: 0.4, mingle: 1, reserve: 0.85, wet: 0.4, edge: 0.5, pencil: 0.1}
  - {foliage: [t(440 520 740 800 870), 286..298, 30..50, 7..12], count: 5, dab: 7, loose: 0.6, colour: dusk with viridian 0.5, into: viridian, load: 0.3, reserve: 0, wet: 0.45, pencil: 0}
