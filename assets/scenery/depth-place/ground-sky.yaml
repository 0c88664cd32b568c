# A December morning, with the town pale and far.
page: 05-depth
shown: ground
at: [0, 0]
depth: 1
draw:
  - {wash: M 110 196 R 90 120 170 56 420 36 760 44 1100 30 1420 50 1510 120 1500 196 L 110 206 Z, colour: cerulean with shadow 0.55, load: 0.42, into: rose with amber 0.45, fade: 0.9, toward: 90, wet: 0.55, dry: 0.06, rough: 18, grain: 0.7, ink: 0, pencil: 0}
  - {glow: [290, 130, 220, 75], colour: amber with rose 0.5, load: 0.36, reserve: 0.4}
  - {oval: [272, 98, 17, 17], colour: scarlet with amber 0.3, load: 0.8, into: rose, toward: 90, wet: 0.12, ink: 0, rough: 0.6}
  - {line: M 190 112 R 290 109 420 114, width: 7, colour: shadow with rose 0.4, load: 0.35, belly: 1, wet: 0.4, reserve: 0.5, pencil: 0}
  - {line: M 700 76 R 900 66 1200 78, width: 16, colour: white, load: 0.1, belly: 1, wet: 0.9, reserve: 0.5, rough: 9, pencil: 0}
  - {wash: M 700 204 L 700 160 R 850 146 1020 158 1200 146 1380 130 1500 152 L 1510 200 Z, colour: shadow with cerulean 0.4, load: 0.5, into: frost, fade: 0.4, toward: 90, wet: 0.3, ink: 0, pencil: 0.3}
  - {wash: M 100 208 L 108 164 Q 180 136 320 150 L 320 206 Z, colour: shadow with rose 0.2, load: 0.42, into: frost, toward: 90, wet: 0.4, ink: 0, pencil: 0.3}
  - {count: 11, at: [t(1366 1480) + -4..4, odd(166 175) + -2..2], scale: 0.65..1, ink: 0, rough: 0.3, pencil: 0.4, with: [{wash: M -9 0 V -8 L -5 -14 0 -8 H 10 V 0 Z, colour: cream with rose 0.4, load: 0.4}, {wash: M -5 -14 H 3 V -18 H 5 V -14 H 7 L 11 -7 H 0 Z, colour: shadow with dusk 0.2, load: 0.65}, {box: [-6, -6, 2, 3], colour: dusk, load: 0.6}]}
  - {wash: M 1408 166 V 128 L 1414 110 1420 128 V 150 L 1440 152 1442 166 Z, colour: shadow with dusk 0.25, load: 0.6, ink: 0, rough: 0.4, wet: 0.15}
life:
  - {seconds: 9, count: 3, at: [phase(1372 1376 1388), phase(158 122)], scale: phase(0.5 1.5), opacity: wave(0 0.7), draw: [{glow: [0, 0, 6, 8], colour: white, reserve: 0.9}]}
