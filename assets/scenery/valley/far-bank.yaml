# The far bank comes forward out of the haze.
shown: later
after: 4
spreads: [1, 1]
from: 07-return
depth: 203
draw:
  - {wash: M 1190 234 L 1260 222 1420 222 1560 250 1560 272 R 1440 282 1330 278 1256 268 1236 250 Z, colour: lime with cream 0.5, into: sap with lime 0.4, load: 0.4, fade: 1.5, toward: 90, wet: 0.45, edge: 0.2, ink: 0, pencil: 0}
  - {line: M 1236 252 R 1258 270 1330 279 1440 283, width: 2.6, belly: 1, colour: umber with dusk 0.4, load: 0.6, dry: 0.2, pencil: 0}
  - {foliage: [1296, 226, 46, 20], dab: 5, loose: 0.5, colour: viridian with dusk 0.4, into: plum with cobalt 0.6, load: 0.7, wet: 0.3, pencil: 0}
