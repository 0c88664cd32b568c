# Gold towards the sun and deep blue away from it, with one cloud that has been building all day.
shown: ground
from: 03-canopy
until: 04-storm
depth: 4
parts:
  billow:
    - {foliage: [0, 0, 46, 32], dab: 11, loose: 0.35, colour: cream with white 0.6, into: cream with rose 0.3, load: 0.35, fade: 1.2, toward: 30, reserve: 1, wet: 0.3, edge: 0, pencil: 0}
draw:
  - {wash: M -50 330 R -30 150 90 30 400 -36 900 -56 1400 -40 1610 50 1650 300 800 280 Z, colour: gamboge with cream 0.7, into: cream with rose 0.3, load: 0.55, fade: 0.7, toward: 0, reserve: 0, rough: 26, wet: 0.4, dry: 0.1, ink: 0, pencil: 0}
  - {glow: [t(700 1000 1280 1500), t(-30 -10 10 40), t(400 420 400 260), t(120 170 170 150)], count: 4, colour: cerulean with cobalt 0.2, load: t(0.45 0.7 0.8 0.6), reserve: 1}
  - {glow: [130, 170, 330, 130], colour: gamboge with amber 0.2, load: 0.35}
  - {stroke: [0, 0, t(260 200 240), -12], count: 3, at: [t(200 330 640), t(60 96 70)], width: t(16 10 12), belly: 1, colour: white, into: cream with rose 0.3, load: 0.3, reserve: 0.55, wet: 0.85, dry: 0.25, rough: 8, pencil: 0}
  # Its head stays below the buttons.
  - at: [-20, 36]
    stretch: [1, 0.8]
    with:
      - {wash: M 860 152 Q 870 118 930 120 Q 940 92 984 92 Q 960 56 996 36 Q 980 0 1024 -10 Q 1040 -40 1086 -28 Q 1134 -34 1138 6 Q 1166 24 1146 58 Q 1170 70 1166 92 Q 1200 60 1240 78 Q 1270 82 1272 116 Q 1340 112 1380 152 Z, colour: cream with white 0.5, into: cream with rose 0.25, load: 0.32, fade: 1.2, toward: 30, rough: 9, wet: 0.15, edge: 0.1, ink: 0, pencil: 0}
      - {use: billow, count: 6, at: [t(1030 1070 1112 1006 1130 1226), t(2 -16 -4 52 40 90)], scale: t(0.75 0.7 0.65 0.7 0.6 0.7)}
      # The shade down its far side, with the next billow cut out of each.
      - {foliage: [t(1112 1122 1136 1250), t(8 46 92 116), t(28 36 50 56), t(26 30 34 22)], count: 4, dab: 10, loose: 0.3, colour: rose with cobalt 0.4, into: cobalt, load: 0.2, fade: 2.2, toward: 10, reserve: 0.2, wet: 0.5, edge: 0.3, pencil: 0}
      - {foliage: [1046, 62, 44, 18], dab: 10, loose: 0.3, colour: cream with rose 0.4, into: cobalt with rose 0.2, load: 0.16, fade: 2, toward: 80, reserve: 0, wet: 0.6, edge: 0.2, pencil: 0}
      - {use: billow, count: 5, at: [t(1076 1070 1010 946 1190), t(44 92 104 128 118)], scale: t(0.6 0.95 0.85 0.7 0.6)}
      - {glow: [t(1000 1140 1280), 146, 170, 34], count: 3, colour: rose with cobalt 0.5, load: 0.45, reserve: 0.4}
