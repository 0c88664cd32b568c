# Slate and indigo, wet into wet, darkest behind whatever the sun has found.
shown: ground
from: 04-storm
until: 05-depth
depth: 4
parts:
  # 400 across, with a ragged hem.
  scud:
    - {foliage: [0, 0, 200, 40], dab: 26, loose: 0.45, colour: indigo with pine 0.2, into: indigo with dusk 0.3, load: 0.42, mingle: 1, reserve: 0, wet: 0.75, edge: 0.4, grain: 0.35, pencil: 0}
draw:
  - {wash: M -20 380 R -40 250 -6 190 -16 120 60 70 70 20 200 -18 420 -26 560 -50 900 -40 1100 -54 1330 -30 1500 -24 1560 40 1626 80 1606 170 1650 250 1620 380 Z, colour: slate with cerulean 0.35, into: dusk with cerulean 0.3, load: 0.85, mingle: 1, reserve: 1, rough: 34, wet: 0.35, dry: 0.04, grain: 0.4, ink: 0, pencil: 0}
  # Clear weather shows under the edge of it, a long way off.
  - {wash: M 720 150 R 800 104 940 84 1100 92 1260 84 1380 110 1300 170 900 180 Z, colour: cerulean with white 0.3, into: cream with gamboge 0.3, load: 0.5, fade: 1.3, toward: 90, reserve: 0.95, wet: 0.75, rough: 22, edge: 0, ink: 0, pencil: 0}
  - {foliage: [t(760 900 1090 1290), t(30 0 -14 -10), t(110 130 130 120), t(34 36 26 22)], count: 4, dab: 22, loose: 0.4, colour: stone with rose 0.25, into: slate with cobalt 0.5, load: 0.6, fade: 1.4, toward: 50, reserve: 0.65, wet: 0.6, edge: 0, pencil: 0}
  - {use: scud, count: 7, at: [t(230 270 640 980 1230 1400 1440), t(180 96 60 42 40 70 170)], turn: t(-4 -8 4 2 -3 6 0), stretch: [t(1.1 1.1 0.9 1.1 1.2 1.1 0.9), t(2.2 1.3 1.1 0.7 0.85 1.8 2)]}
  - {use: scud, count: 3, at: [t(700 1120 1330), t(-14 52 0)], stretch: [t(1.5 0.9 1.2), t(0.9 0.4 1)]}
  # The break that the sun comes through.
  - {glow: [290, 36, 230, 80], colour: cream with rose 0.2, load: 0.7, reserve: 0.85}
  - {foliage: [t(210 290 370), t(22 28 42), t(70 80 56), t(11 18 8)], count: 3, dab: 11, loose: 0.55, colour: cream with white 0.3, into: gamboge, load: 0.6, reserve: 0.95, wet: 0.45, edge: 0, pencil: 0}
  - {foliage: [t(270 360 450), t(-2 2 22), t(80 90 60), t(11 15 12)], count: 3, dab: 11, loose: 0.3, colour: slate with dusk 0.5, into: slate with rose 0.25, load: 0.95, fade: 0.8, toward: 90, reserve: 0.8, wet: 0.6, edge: 0.2, pencil: 0}
