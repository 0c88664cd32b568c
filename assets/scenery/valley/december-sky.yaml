# A grey-rose haze, and a sun that can be looked at.
shown: ground
from: 05-depth
until: 06-loom
depth: 4
draw:
  - {wash: M -30 330 R -44 200 -10 110 40 40 180 -10 420 -30 640 -48 900 -40 1120 -50 1340 -30 1520 -8 1610 70 1640 200 1630 330 Z, colour: shadow with stone 0.45, into: rose with stone 0.25, load: 0.58, fade: 1.05, toward: 90, rough: 30, wet: 0.4, grain: 0.45, ink: 0, pencil: 0}
  - {glow: [330, 110, 520, 130], colour: rose with amber 0.3, load: 0.45, reserve: 0.55}
  - {glow: [1100, 120, 480, 50], colour: rose with cream 0.4, load: 0.6, reserve: 0.5}
  - {stroke: [t(120 700 980), t(34 46 12), t(640 1300 1500), t(24 52 20)], count: 3, width: 24, belly: 1, colour: shadow, load: 0.18, reserve: 0, wet: 0.8, pencil: 0}
  - {glow: [430, 78, 80, 70], colour: amber with rose 0.5, load: 0.6, reserve: 0.4}
  - {oval: [430, 78, 18, 18], colour: scarlet with amber 0.35, into: scarlet with rose 0.3, load: 1, toward: 90, rough: 0.6, edge: 0.3, grain: 0.2, ink: 0}
  - {stroke: [360, 93, 520, 90], width: 7, belly: 1, colour: rose with shadow 0.3, load: 0.7, reserve: 0.6, wet: 0.6, pencil: 0}
