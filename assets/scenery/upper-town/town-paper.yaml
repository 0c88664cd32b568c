# The hill is reserved out of the sky, so that it is bare paper until its colour comes back.
shown: always
from: 02-roots
depth: 39
draw:
  - {wash: M 280 30 R 340 8 430 -8 580 -28 730 -34 880 -14 1000 2 1100 7 1160 29 1216 66 1240 110 1000 150 600 170 290 140 Z, colour: white, rough: 2, wet: 0.15, ink: 0, pencil: 0}
