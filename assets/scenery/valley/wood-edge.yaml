# One stand of the wood takes its colour. The ground here is already full, so no pool could do it.
shown: later
after: 32
from: 03-canopy
until: 04-storm
depth: 201
spreads: [1, 1]
draw: [{use: wood-edge}]
