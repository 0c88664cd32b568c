# The lawn has burnt to straw wherever the sun lies longest.
shown: ground
from: 03-canopy
until: 04-storm
depth: 431
draw:
  - {wash: M -50 470 L 780 450 790 500 H 910 L 920 450 1650 470 R 1660 660 1640 800 1540 880 1200 896 700 898 200 892 20 866 -50 780 -60 620 Z, colour: lime with gamboge 0.25, into: sap with lime 0.4, load: 0.62, mingle: 0.9, reserve: 0.92, rough: 22, wet: 0.2, dry: 0.06, ink: 0, pencil: 0}
  - {foliage: [t(120 330 230 1330 1500 1270 560 960 1380), t(610 690 790 580 690 780 880 880 850), t(150 130 120 90 120 90 200 180 110), t(30 44 30 34 40 50 14 14 22)], count: 9, turn: 6, dab: 12, loose: 0.6, colour: cream with gamboge 0.35, into: ochre with amber 0.3, load: 0.75, mingle: 1, reserve: 0.85, wet: 0.4, dry: 0.18, pencil: 0}
  - {stroke: [0, 0, -3..5, -13..-6], count: 150, at: [odd(190 1420) + -220..220, 560..870], width: 1.2, tip: 0.2, colour: sienna with ochre 0.4 or olive, load: 0.6, reserve: 0, pencil: 0}
