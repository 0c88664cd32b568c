# A cold, clear morning, still pink along the hills. It is there from the first, over a valley
# full of white.
shown: always
until: 02-roots
depth: 4
draw:
  - {wash: M 110 190 R 200 96 380 56 560 40 760 34 980 46 1200 40 1400 62 1480 120 1530 210 1440 300 800 290 150 300 Z, colour: cerulean with cobalt 0.2, into: cream with white 0.4, load: 0.46, fade: 0.1, toward: 90, reserve: 0, rough: 34, wet: 0.46, dry: 0.14, grain: 0.55, edge: 0.7, ink: 0, pencil: 0}
  - {foliage: [t(400 640 980 1240), t(70 44 52 62), t(130 170 150 130), t(18 16 20 18)], count: 4, turn: t(-9 5), dab: 22, loose: 0.3, colour: cerulean with cobalt 0.4, into: cerulean, load: 0.2, reserve: 0, wet: 0.4, dry: 0.16, edge: 0.9, pencil: 0}
  - {glow: [t(520 860 1220), t(190 150 140), 340, 84], count: 3, colour: rose with amber 0.2 with white 0.2, load: t(0.26 0.32 0.4), reserve: 0.7}
  - {glow: [t(500 1090), t(246 196), t(240 330), 74], count: 2, colour: gamboge with cream 0.5, load: 0.42, reserve: 0.6}
  - {foliage: [t(1130 1200 1290 1370), t(96 82 90 104), t(56 66 80 60), t(8 20 17 8)], count: 4, dab: 13, loose: 0.45, colour: white, into: cream with rose 0.3, load: 0.24, toward: 90, reserve: 0.95, wet: 0.45, dry: 0.16, edge: 0, pencil: 0}
  - {foliage: [t(400 470), t(106 94), t(60 46), t(9 16)], count: 2, dab: 12, loose: 0.45, colour: white, into: cream with rose 0.3, load: 0.22, toward: 90, reserve: 0.9, wet: 0.5, dry: 0.16, edge: 0, pencil: 0}
  # Treetops stand out of the mist.
  - {foliage: [t(440 520 610 700 1040 1130 1230 1320 1410), t(296 304 322 328 330 322 306 290 304), t(60 56 60 50 50 56 60 64 56), t(32 24 14 9 9 14 26 40 28)], count: 9, dab: 10, loose: 0.4, colour: cobalt with rose 0.2, into: cerulean, load: 0.36, fade: 0.4, toward: 90, reserve: 0.6, wet: 0.42, pencil: 0}
  - {foliage: [t(1270 1350 1430), t(346 336 350), 56, t(16 26 18)], count: 3, dab: 9, loose: 0.55, colour: viridian with cerulean 0.5, into: cerulean, load: 0.36, fade: 0.3, toward: 90, reserve: 0.5, wet: 0.45, pencil: 0}
