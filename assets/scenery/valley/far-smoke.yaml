# Her fire is lit, and the path is clear to the water.
shown: later
after: 26
spreads: [1, 1]
from: 07-return
depth: 205
draw:
  - {line: M 1273 211 R 1276 198 1288 188 1294 172, width: 3, tip: 3, colour: white, reserve: 0.9, wet: 0.5, pencil: 0}
  - {line: M 1283 259 R 1276 266 1262 270, width: 4, tip: 1.6, colour: cream, reserve: 1}
  - {use: pollard, count: 2, at: [t(1346 1384), t(266 270)], scale: t(0.8 0.6)}
  - {oval: [1296..1336, 262..272, 1.8, 1.3], count: 22, colour: white or gamboge, load: 1.1, ink: 0, pencil: 0}
