# The cloud lies in the drowned meadows.
shown: later
after: 14
from: 04-storm
spreads: [1, 1]
until: 05-depth
depth: 168
draw:
  - {foliage: [t(1130 1240 1290 1180), t(198 190 222 246), t(80 70 70 110), t(5 6 9 7)], count: 4, dab: 7, loose: 0.5, colour: slate with cobalt 0.4, into: slate, load: 0.4, reserve: 0, wet: 0.35, dry: 0.2}
