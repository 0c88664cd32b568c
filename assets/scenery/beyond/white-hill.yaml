# The upper town's hill is still in the white, and shows only as a gap in the sky.
shown: later
after: 6
until: 02-roots
depth: 30
spreads: [1, 1]
draw:
  - {wash: M 330 172 R 440 142 540 112 630 106 720 134 800 176 860 204 760 250 520 256 360 230 Z, colour: white, into: white with cobalt 0.4, load: 0.1, fade: 2, toward: 90, reserve: 0.95, rough: 4, wet: 0.3, ink: 0, pencil: 0}
