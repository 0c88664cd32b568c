# A cold, clear morning, still pink along the hills. It is there from the first, over a valley
# full of white.
shown: always
until: 02-roots
depth: 4
draw:
  - {wash: M 130 150 R 250 66 480 40 760 26 1060 40 1340 44 1500 110 1500 220 1200 230 800 210 400 270 150 260 Z, colour: cerulean with cobalt 0.28, into: cerulean with cream 0.4, load: 0.56, fade: 0, toward: 90, reserve: 0, rough: 26, wet: 0.24, dry: 0.1, grain: 0.55, edge: 0.8, ink: 0, pencil: 0}
  - {glow: [t(520 860 1220), t(230 200 196), 330, 92], count: 3, colour: rose with amber 0.15, load: t(0.2 0.3 0.42), reserve: 0.35}
  - {glow: [t(560 1000), t(276 256), 340, 66], count: 2, colour: gamboge with cream 0.4, load: 0.36, reserve: 0.2}
  - {foliage: [t(1110 1190 1290 1380), t(104 88 98 112), t(60 70 84 56), t(9 17 14 8)], count: 4, dab: 13, loose: 0.3, colour: white, into: rose with cream 0.5, load: 0.36, toward: 90, reserve: 0.95, wet: 0.3, dry: 0.14, edge: 0, pencil: 0}
  - {foliage: [t(400 470), t(96 84), t(60 46), t(9 14)], count: 2, dab: 12, loose: 0.3, colour: white, into: rose with cream 0.5, load: 0.3, toward: 90, reserve: 0.9, wet: 0.35, dry: 0.14, edge: 0, pencil: 0}
  # Treetops stand out of the mist.
  - {foliage: [t(440 520 600 1130 1230 1320 1410), t(306 312 326 330 318 304 310), t(60 56 50 56 60 64 56), t(24 18 10 10 20 30 22)], count: 7, dab: 10, loose: 0.4, colour: cobalt with rose 0.3, into: cerulean, load: 0.34, fade: 0.3, toward: 90, reserve: 0.4, wet: 0.42, pencil: 0}
