# Last, the sun gets as far as the water.
shown: later
after: 26
from: 04-storm
spreads: [1, 1]
until: 05-depth
depth: 169
draw:
  - {stroke: [-50..-20, 0, 20..50, 0], count: 10, at: [t(1010 960 1080) + -40..40, t(176 254)], width: 2..5, belly: 1, colour: cream with gamboge 0.2, into: cream, load: 0.7, reserve: 0.9, dry: 0.2}
