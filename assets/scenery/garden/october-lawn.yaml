# Sodden grass, with one band of sun across it and the cloud's shadow closing in.
shown: ground
from: 04-storm
until: 05-depth
depth: 431
draw:
  - {wash: M -60 460 L 780 450 790 500 H 910 L 920 450 1660 460 R 1664 660 1650 810 1550 886 1200 900 700 902 200 896 10 870 -56 780 -64 620 Z, colour: sap with viridian 0.3, into: viridian with pine 0.4, load: 0.8, mingle: 0.8, reserve: 0.95, rough: 20, wet: 0.15, dry: 0.05, ink: 0, pencil: 0}
  - {wash: M -40 520 R 300 500 800 490 1300 500 1560 590 1600 690 1300 730 800 780 380 700 120 610 Z, colour: gamboge with lime 0.3, into: lime with sap 0.35, load: 0.85, mingle: 0.8, reserve: 0.92, rough: 24, wet: 0.6, ink: 0, pencil: 0}
  - {wash: M -70 640 R 120 672 300 740 330 850 700 866 1170 850 1260 790 1480 760 1680 700 L 1680 920 H -70 Z, colour: indigo with viridian 0.3, into: indigo with plum 0.2, load: 0.3, mingle: 1, reserve: 0, rough: 26, wet: 0.7, edge: 0.1, pencil: 0}
  - {foliage: [0, 0, t(130 130 110 90), t(12 16 13 8)], count: 4, at: [t(380 320 1530 1340), t(516 584 520 552)], turn: 9, dab: 5, loose: 0.7, colour: indigo with viridian 0.5, load: 0.42, reserve: 0.1, wet: 0.3, pencil: 0}
  - {foliage: [odd(170 1430) + -170..170, 560..860, 30..70, 4..9], count: 26, turn: 6, dab: 5, loose: 0.9, colour: olive or viridian or sienna, load: 0.25, reserve: 0, wet: 0.35, dry: 0.2, pencil: 0}
  - {use: tuft, count: 30, at: [odd(170 1430) + -170..170, 560..870], scale: 0.6..1.1, pencil: 0}
  - {glow: [t(-70 -50 1680 1660), t(620 860 600 860), 110, 140], count: 4, colour: white, reserve: 0.9}
