# One stand of the wood takes its colour. The ground here is already full, so no pool could do it.
shown: later
after: 8
from: 03-canopy
until: 04-storm
depth: 196
spreads: [1, 1]
draw: [{use: wood-ridge}]
