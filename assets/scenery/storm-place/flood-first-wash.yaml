# The first pale washes, which stop at the drawing.
page: 04-storm
at: [0, 0]
shown: always
depth: 0
draw:
  - {wash: M 566 206 R 600 130 760 110 960 84 1120 120 1060 220 1000 330 860 400 780 400 L 706 366 676 350 Z, colour: dusk, into: cerulean, load: 0.34, wet: 0.6, reserve: 0, rough: 14, edge: 0.3, ink: 0, pencil: 0, fade: 0.3, toward: 50}
  - {stroke: [0, 0, t(420 400 300), t(-70 -64 -44)], colour: dusk, into: violet, load: 0.22, width: t(90 30 54), belly: 0.9, reserve: 0, pencil: 0, count: 3, at: [t(590 760 690), t(180 200 310)], dry: 0.3, wet: 0.75, rough: 9}
  - {wash: M 222 368 L 270 356 400 156 540 346 640 354 640 640 222 660 Z M 302 300 H 492 V 472 H 302 Z M 540 372 H 618 V 520 H 540 Z, colour: dusk, into: cobalt, load: 0.38, wet: 0.1, reserve: 0, rough: 4, edge: 0.9, ink: 0, pencil: 0, toward: 90, fade: 0.5, dry: 0.15}
  - {stroke: [0, 0, t(420 520 360), -14], colour: dusk, into: cerulean, load: 0.3, width: t(30 40 20), belly: 0.9, reserve: 0, pencil: 0, count: 3, at: [t(330 420 760), t(676 740 590)], dry: 0.5, rough: 8}
