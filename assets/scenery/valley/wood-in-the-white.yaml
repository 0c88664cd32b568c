# The wood begins as a gap of paper in the corn.
shown: ground
from: 03-canopy
until: 04-storm
depth: 193
draw:
  - {foliage: [t(520 566 612 660 710 540 680 610), t(284 258 248 256 290 314 314 304), t(46 44 46 46 38 66 50 70), t(32 26 28 28 32 20 20 32)], count: 8, dab: 8, loose: 0.25, colour: white, into: lime with sap 0.5, load: 0.1, fade: 2.2, toward: 60, reserve: 0.95, wet: 0.15, pencil: 0}
