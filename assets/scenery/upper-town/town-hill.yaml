# The hill is one wash, firm along the skyline and lost in the valley's haze.
shown: ground
from: 02-roots
depth: 62
draw:
  - {wash: M 800 -20 R 900 -46 990 -40 1080 -22 1200 0 1300 40 1160 70 900 60 Z, colour: cobalt with cerulean 0.5, into: cerulean with rose 0.3, load: 0.3, fade: 0.2, toward: 80, rough: 4, wet: 0.25, reserve: 0.7, ink: 0, pencil: 0}
  - wash: M 250 40 R 310 8 430 -14 580 -34 730 -40 880 -20 1000 -2 1100 6 1170 34 1230 74 1080 104 900 128 760 176 500 190 280 160 Z
    colour: lime with cream 0.3
    into: viridian with cerulean 0.6
    load: 0.46
    fade: 0.35
    toward: 88
    rough: 6
    wet: 0.5
    dry: 0.12
    ink: 0
    pencil: 0
    with:
      - {foliage: [0, 0, 24..60, 3..6], count: 34, inside: true, turn: -4..8, dab: 6, colour: sap or viridian or lime, load: 0.1..0.24, reserve: 0, wet: 0.2..0.6, dry: 0.2}
  - {wash: M 1010 6 R 1060 2 1110 6 1160 28 1200 60 1120 56 1040 44 Z, colour: sap with lime 0.5, into: viridian with cerulean 0.5, load: 0.4, fade: 0.3, toward: 80, reserve: 0, wet: 0.2, dry: 0.15, rough: 2}
  - {line: M 1040 4 R 1100 5 1160 28 1216 66, width: 0.6, colour: viridian, load: 0.3, reserve: 0, dry: 0.4, pencil: 0.5}
  # What stands behind the school and the chapel, to throw them forward.
  - {use: town-trees, count: 4, at: [t(420 470 600 690), t(-6 -22 -26 -30)], scale: t(1 0.8 1 0.7)}
  - {use: town-gable, at: [682, -14], scale: 0.72, colour: sienna with rose 0.6}
  - {use: town-house, at: [640, -10], scale: 0.7, colour: slate with cobalt 0.5}
  - {use: town-trees, count: 3, at: [t(626 698), t(22 26 14)], scale: t(1 1.05 0.8)}
  - {foliage: [t(632 668), t(10 16), 18, 10], count: 2, dab: 5, loose: 0.8, colour: viridian with pine 0.4, into: dusk with viridian 0.5, load: 0.4, reserve: 0, wet: 0.45}
  - {use: town-trees, count: 4, at: [t(800 900 975 1040), t(-26 -10 -14 12)], scale: t(0.9 0.9 0.8 0.6)}
  # The top road, from the hill path past both yards to the mill.
  - {wash: M 312 88 R 380 76 420 44 520 32 620 38 680 64 770 72 860 66 910 46 1000 38 1060 30 1092 14 1098 17 1068 40 1000 58 930 68 870 82 770 88 680 84 610 96 520 108 420 108 318 99 Z, colour: cream, into: ochre with rose 0.2, load: 0.22, mingle: 0.8, reserve: 0.92, rough: 4, wet: 0.34, dry: 0.24, ink: 0, pencil: 0.25}
  - {foliage: [430..610, 50..98, 12..30, 1.5..3], count: 9, dab: 4, colour: ochre or shadow with rose 0.4, load: 0.2, reserve: 0, wet: 0.3, dry: 0.3}
  - {foliage: [t(384 420), t(62 54), 30, 5], count: 2, dab: 4, loose: 1, brush: shadow, colour: cobalt with shadow 0.5, load: 0.26}
  - {line: M 660 74 R 770 81 866 74 930 60 1000 52 1062 36, width: 1.4, belly: 1, brush: scumble, colour: sienna, dry: 0.5, load: 0.3, rough: 1}
  # Hedges run down the mill field and give out.
  - count: 2
    at: [t(0 58), t(0 -8)]
    with:
      - {along: M 1070 50 Q 1100 58 1122 80, with: [{every: 7..12, upright: true, with: [{foliage: [0, 0, 6..10, 3..5], dab: 3.5, colour: viridian, into: cerulean, load: t(0.45 0.15), reserve: 0, wet: 0.4}]}]}
