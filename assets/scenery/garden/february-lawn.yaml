# New grass, with the sky lying in its hollows.
shown: ground
from: 07-return
depth: 431
parts:
  melt:
    - {wash: M -62 2 R -34 -9 6 -7 40 -11 66 -1 30 7 -4 12 -30 7 Z, colour: cerulean with cobalt 0.2, into: white, load: 0.5, toward: 90, rough: 8, wet: 0.3, dry: 0.15, edge: 0.2, ink: 0, pencil: 0}
    - {line: M -60 0 R -34 -10 6 -8 40 -12, width: 2.4, belly: 1, colour: olive with pine 0.5, load: 0.7, dry: 0.3, pencil: 0}
    - {stroke: [-26, 1, 30, 0], width: 3, belly: 1, brush: lift, reserve: 1}
draw:
  - {wash: M -70 436 H 1670 V 600 R 1656 780 1560 880 1200 898 700 902 200 896 10 868 -56 760 -70 600 Z, colour: lime with cream 0.35, into: sap with viridian 0.25, load: 0.6, toward: 90, mingle: 0.6, rough: 22, wet: 0.2, dry: 0.14, ink: 0, pencil: 0}
  - {foliage: [odd(130 1440) + -170..170, 540..870, 40..90, 5..11], count: 30, dab: 5, loose: 0.8, colour: sap or viridian or ochre, load: 0.3, reserve: 0, dry: 0.2, wet: 0.45, pencil: 0}
  - {stroke: [-50..-20, 0, 20..50, 0], count: 22, at: [odd(130 1440) + -170..170, 560..870], width: 3, belly: 1, brush: lift, dry: 0.5}
  - {use: melt, count: 4, at: [t(90 200 1330 1290), t(660 770 700 800)], scale: t(1.2 0.8 1.1 0.7)}
  - {use: tuft, count: 30, at: [odd(130 1440) + -170..170, 560..880], scale: 0.5..0.9}
