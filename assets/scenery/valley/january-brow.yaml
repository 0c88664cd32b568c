# The brow of the hill, deep and smooth.
shown: ground
from: 06-loom
until: 07-return
depth: 204
draw:
  - {wash: M -80 316 R 200 306 460 330 660 338 820 334 930 312 1060 332 1250 350 1690 358 L 1690 440 H -80 Z, colour: white with rose 0.3, into: cobalt, load: 0.25, fade: 2.4, toward: 90, wet: 0.15, ink: 0, pencil: 0}
  - {line: M 850 436 R 852 386 874 344 930 314, width: 30, tip: 0.2, colour: cobalt, load: 0.25, reserve: 0, wet: 0.4, pencil: 0}
  - {along: M 852 436 R 854 386 876 344 926 317, with: [{oval: [odd(-3 3), 0, t(2.6 1), t(3 1.4)], count: 20, on: t(0 1), colour: dusk, load: 0.7, ink: 0}]}
  - {glow: [612, 286, 170, 70], colour: cobalt with cerulean 0.5, load: 0.45, reserve: 0.3}
