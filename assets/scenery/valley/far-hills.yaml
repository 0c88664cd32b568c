# Three washes, each a little greener than the one behind, with mist between them.
shown: ground
depth: 44
parts:
  copse:
    - {foliage: [-14..14, -4..0, 12..26, 4..8], count: 3, dab: 5, loose: 0.4, colour: viridian with cobalt 0.4, into: cerulean, load: 0.36, mingle: 1, reserve: 0.5, wet: 0.35, pencil: 0.2}
draw:
  - {wash: M 756 153 R 820 150 900 156 1010 138 1120 146 1260 126 1400 136 1560 160 1690 170 L 1690 230 H 880 L 800 178 Z, colour: cobalt with cerulean 0.35, into: cerulean with rose 0.3, load: 0.38, fade: 0.3, toward: 90, reserve: 0.7, rough: 7, wet: 0.26, grain: 0.5, ink: 0, pencil: 0}
  - {wash: M 796 174 R 850 173 940 180 1060 174 1180 162 1320 170 1480 150 1690 180 L 1690 300 H 860 V 204 Z, colour: cerulean with cobalt 0.35, into: lime with cream 0.5, load: 0.52, fade: 0.5, toward: 90, reserve: 0.85, rough: 4, wet: 0.14, dry: 0.1, ink: 0, pencil: 0}
  - {wash: M 990 200 R 1100 192 1240 198 1400 186 1690 204 L 1690 280 1200 240 1040 218 Z, colour: viridian with cerulean 0.45, into: lime, load: 0.36, fade: 0.9, toward: 100, reserve: 0.7, rough: 3, wet: 0.2, dry: 0.16, ink: 0, pencil: 0}
  - {use: copse, count: 7, at: [t(820 870 1090 1150 1270 1310 1350), t(186 190 196 198 196 222 228)], scale: t(0.6 1.2)}
  # The far bank's poplars, and its one house.
  - {foliage: [t(1196 1214 1228 1248), t(208 204 212 216), 5, t(22 27 20 16)], count: 4, dab: 4, loose: 0.3, colour: viridian with cobalt 0.35, into: dusk with cerulean 0.5, load: 0.55, reserve: 0.7, wet: 0.2, pencil: 0.4}
  - {use: town-house, at: [1164, 226], scale: 0.36, colour: slate with cobalt 0.5}
