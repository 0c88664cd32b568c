# The river is frozen, and holds a little of the sky.
shown: ground
from: 06-loom
until: 07-return
depth: 155
draw:
  - {wash: M 1090 181 R 990 186 900 196 868 212 910 240 1020 272 1120 330 L 1200 380 H 1690 V 270 R 1420 254 1220 236 1060 220 974 205 1010 193 Z, colour: '#ffdcc0', into: '#9cb8d0', load: 0.75, toward: 50, ink: 0, pencil: 0}
  - {stroke: [-70..-30, 0, 30..80, 2], count: 16, at: [t(1000 1400) + -70..70, t(232 340)], width: 2..7, belly: 1, brush: lift, reserve: 0.95}
  - {line: M 1170 258 l 40 8 26 -3 38 14 44 2 M 1236 263 l 10 22 44 16, brush: pen, colour: dusk, into: dusk, load: 0.5}
  - {foliage: [t(1000 1130 1300 1280 1480), t(222 244 268 326 300), t(40 70 90 80 110), t(3 5 6 8 9)], count: 5, dab: 7, loose: 0.4, colour: white, into: cobalt, load: 0.2, reserve: 1, dry: 0.15, pencil: 0}
