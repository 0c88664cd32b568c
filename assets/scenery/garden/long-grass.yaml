# By late spring the grass has run out to the borders, and nobody has cut it.
shown: ground
from: 02-roots
until: 03-canopy
depth: 431
parts:
  buttercups:
    - {foliage: [4, -1, 34..56, 7..11], dab: 6, loose: 0.7, colour: sap, into: viridian, load: 0.26, fade: 1.6, reserve: 0, wet: 0.45}
    - {use: tuft, count: 4, at: [-32..32, -3..6], scale: 0.8..1.6}
    - {oval: [-34..34, -24..-4, 2..3, 1.7..2.4], count: 5..12, colour: gamboge, into: amber, load: 1.15, edge: 0.9, ink: 0, pencil: 0}
draw:
  - {wash: M 70 470 R -30 520 -50 640 -40 780 30 860 200 884 280 868 150 800 100 640 Z M 1560 470 R 1636 530 1650 660 1630 790 1540 868 1300 886 1190 868 1440 800 1530 640 Z, colour: lime with sap 0.4, into: sap with viridian 0.6, load: 0.62, mingle: 0.7, reserve: 0.95, rough: 24, dry: 0.1, wet: 0.3, ink: 0, pencil: 0}
  - {oval: [730, 876, 520, 16], colour: lime with cream 0.35, into: sap, load: 0.28, mingle: 0.7, reserve: 0.6, rough: 18, dry: 0.2, wet: 0.4, ink: 0, pencil: 0}
  # Noon lies on the open grass.
  - {glow: [t(300 1290), t(660 690), t(190 150), t(80 120)], count: 2, colour: lime, load: 0.12, reserve: 0.25}
  - {use: buttercups, at: [60, 590], scale: 0.85}
  - {use: buttercups, count: 2, at: [t(1590 1236), t(690 826)], scale: 0.85}
