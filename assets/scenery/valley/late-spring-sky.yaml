# A high, warm noon, with clouds standing over the far hills.
shown: ground
from: 02-roots
until: 03-canopy
depth: 4
parts:
  # Its heads are left as paper, and its grey underside runs away into the sky.
  cumulus:
    - {foliage: [t(-60 60) + -6..6, t(4 -8 -26 -16 -2 6), 22..32, t(7 16 26 20 12 6)], count: 6, dab: 9, loose: 0.55, colour: white, into: white, reserve: 0.95, wet: 0.3..0.55, dry: 0.2, edge: 0, pencil: 0}
    - {foliage: [t(-26 6 40), t(4 -6 4), t(26 18 30), t(7 13 8)], count: 3, dab: 8, loose: 0.6, colour: cobalt with shadow 0.4, into: cerulean, load: 0.2, reserve: 0, wet: 0.6, edge: 0.4, pencil: 0}
    - {oval: [6, 16, 80, 9], colour: cerulean with cobalt 0.3, load: 0.2, reserve: 0.7, wet: 0.9, edge: 0, ink: 0, pencil: 0}
draw:
  - {wash: M 50 190 R 110 70 280 10 520 -28 860 -34 1180 -20 1420 14 1570 90 1600 200 1500 260 800 230 140 290 Z, colour: cerulean with cobalt 0.2, into: cerulean, load: 0.6, fade: 0.1, toward: 90, reserve: 0, rough: 30, wet: 0.58, dry: 0.14, grain: 0.55, edge: 0.6, ink: 0, pencil: 0}
  - {use: cumulus, at: [1010, 100], stretch: [-2, 1.8]}
  - {use: cumulus, at: [1290, 104], stretch: [1.5, 0.9]}
  - {use: cumulus, at: [340, 84], stretch: [1.7, 1.3]}
  - {oval: [0, 0, 70..110, 6..10], count: 3, at: [t(740 820 1230), t(36 56 26)], turn: -4, brush: lift, reserve: 0.5, dry: 0.3, wet: 0.85, rough: 12}
  # Cloud breaks the edge of the wash, or it would be a dome.
  - {foliage: [t(110 200 480 1440 1570), t(110 36 -26 20 130), t(80 90 120 110 70), t(46 32 22 36 50)], count: 5, dab: 16, loose: 0.6, colour: white, into: white, reserve: 0.95, wet: 0.65, dry: 0.16, edge: 0, pencil: 0}
