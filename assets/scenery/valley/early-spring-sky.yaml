# A cold, clear morning, still pink along the hills. It is there from the first, over a valley
# full of white.
shown: always
until: 02-roots
depth: 4
draw:
  - {wash: M 130 200 R 220 116 380 84 520 56 740 60 960 54 1180 66 1360 74 1420 130 1480 200 1420 290 800 290 170 300 Z, colour: cerulean with cobalt 0.2, into: cream with white 0.4, load: 0.46, fade: 0.1, toward: 90, reserve: 0, rough: 28, wet: 0.42, dry: 0.14, grain: 0.55, edge: 0.7, ink: 0, pencil: 0}
  - {glow: [t(520 860 1220), t(190 150 140), 340, 84], count: 3, colour: rose with amber 0.2 with white 0.2, load: t(0.26 0.32 0.4), reserve: 0.7}
  - {glow: [t(500 1090), t(246 196), t(240 330), 74], count: 2, colour: gamboge with cream 0.5, load: 0.42, reserve: 0.6}
  - {foliage: [t(1130 1190 1260 1330), t(104 90 98 112), t(50 56 64 50), t(8 20 17 8)], count: 4, dab: 13, loose: 0.45, colour: white, into: cream with rose 0.3, load: 0.24, toward: 90, reserve: 0.95, wet: 0.45, dry: 0.16, edge: 0, pencil: 0}
  - {foliage: [t(400 470), t(106 94), t(60 46), t(9 16)], count: 2, dab: 12, loose: 0.45, colour: white, into: cream with rose 0.3, load: 0.22, toward: 90, reserve: 0.9, wet: 0.5, dry: 0.16, edge: 0, pencil: 0}
  # Its ends are lifted into cloud, or the dried edge would pass for a mountain.
  - {foliage: [t(330 450 1140 1290 1400 1470), t(92 56 40 58 96 190), t(90 90 120 120 90 60), t(26 28 24 30 48 60)], count: 6, dab: 18, loose: 0.5, colour: white, into: white, reserve: 0.95, wet: 0.75, dry: 0.1, edge: 0, pencil: 0}
  # Treetops stand out of the mist.
  - {foliage: [t(440 520 610 700 1040 1130 1230 1320 1410), t(296 304 322 328 330 322 306 290 304), t(60 56 60 50 50 56 60 64 56), t(32 24 14 9 9 14 26 40 28)], count: 9, dab: 10, loose: 0.4, colour: cobalt with rose 0.2, into: cerulean, load: 0.36, fade: 0.4, toward: 90, reserve: 0.6, wet: 0.42, pencil: 0}
  - {foliage: [t(1270 1350 1430), t(346 336 350), 56, t(16 26 18)], count: 3, dab: 9, loose: 0.55, colour: viridian with cerulean 0.5, into: cerulean, load: 0.36, fade: 0.3, toward: 90, reserve: 0.5, wet: 0.45, pencil: 0}
