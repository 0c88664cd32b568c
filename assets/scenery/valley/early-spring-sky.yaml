# As much sky as there is before the upper town stands against it.
shown: ground
until: 02-roots
depth: 99.5
draw:
  - {wash: M 200 150 R 330 84 520 60 700 52 860 62 1040 76 1060 112 860 128 700 170 500 200 200 220 Z, colour: cerulean with cobalt 0.15, into: cerulean with rose 0.4, load: 0.36, fade: 0.35, toward: 88, reserve: 0, rough: 24, wet: 0.26, dry: 0.18, grain: 0.55}
