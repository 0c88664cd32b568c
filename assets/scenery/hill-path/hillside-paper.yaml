# Keeps the sky off the hillside while that is still unpainted.
shown: always
from: 02-roots
depth: 39
draw:
  - {wash: M -170 60 R -90 22 -10 -2 90 -18 180 -14 250 4 320 20 L 320 240 H -170 Z, colour: white, into: white, rough: 3, ink: 0, pencil: 0}
