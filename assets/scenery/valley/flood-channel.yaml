# The old channel shows through the flood, in pewter.
shown: later
after: 4
from: 04-storm
spreads: [1, 1]
until: 05-depth
depth: 167
draw:
  - {line: M 1060 180 R 960 192 926 210 980 234 1100 258 1260 300, width: 8, tip: 5, colour: slate with cerulean 0.4, into: slate, load: 0.25, reserve: 0, wet: 0.75, dry: 0.2, rough: 5}
