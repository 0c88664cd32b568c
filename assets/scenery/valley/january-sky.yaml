# Apricot where the sun went, through green to the first of the night.
shown: ground
from: 06-loom
until: 07-return
depth: 4
draw:
  - {wash: M -30 330 R -44 200 -10 110 40 40 180 -10 420 -30 640 -48 900 -40 1120 -50 1340 -30 1520 -8 1610 70 1640 200 1630 330 Z, colour: '#9cc4bc', into: '#f0ecb8', load: 0.8, toward: 90, rough: 30, wet: 0.35, grain: 0.35, ink: 0, pencil: 0}
  - {glow: [t(300 800 1300 1560), t(-10 -40 -20 50), t(260 460 360 100), t(44 70 70 90)], count: 4, colour: '#7c8cc8', load: 0.45}
  - {glow: [t(150 480 900 1300), t(170 130 140 150), 460, t(150 120 95 80)], count: 4, colour: '#ffc898', load: 0.9, reserve: 0.9}
  - {glow: [t(220 960), t(200 165), 420, 46], count: 2, colour: rose with amber 0.3, load: 0.6}
  - {stroke: [t(130 330 780 900), t(92 66 100 84), t(440 560 1120 1330), t(84 62 96 78)], count: 4, width: t(12 6 7 10), belly: 1, colour: rose with plum 0.2, into: shadow, load: 0.6, reserve: 0.5, wet: 0.7, edge: 0.1, rough: 4, pencil: 0}
  - {wash: M 770 14 A 15 15 0 1 0 788 38 A 17 17 0 0 1 770 14 Z, colour: white, rough: 0.3, ink: 0}
