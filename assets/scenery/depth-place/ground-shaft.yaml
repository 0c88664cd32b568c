# The shaft and its ladder, with the stones that the finds lie under.
page: 05-depth
shown: ground
at: [0, 0]
depth: 37
draw:
  - {wash: M 1256 203 L 1346 201 R 1334 300 1342 420 1335 560 1341 700 1336 796 L 1262 800 R 1266 690 1259 560 1266 420 1260 300 1256 203 Z, colour: frost, load: 0.5, into: ochre with stone 0.5, toward: 90, fade: 1.3, rough: 8, wet: 0.2, grain: 0.8, reserve: 0.9, ink: 0.15}
  - {line: M 1267 214 R 1269 400 1268 600 1270 790, width: 13, colour: dusk with umber 0.6, load: 0.45, reserve: 0, wet: 0.6, rough: 4, pencil: 0}
  - {line: M 1288 164 R 1287 400 1290 600 1288 796, width: 3.4, colour: umber with sepia 0.3, load: 1}
  - {line: M 1318 160 R 1319 400 1318 600 1321 796, width: 3.4, colour: umber with sepia 0.3, load: 1}
  - {stroke: [0, 0, 31, -1.5..1.5], count: 31, at: [1288, t(180 780) + -1..1], width: 2.6, colour: umber, load: 0.7..1.1}
  - {wash: M 1346 200 Q 1366 176 1390 182 Q 1412 186 1426 201 Z, colour: umber, load: 0.9, into: sepia, toward: 80, dry: 0.15, rough: 4, ink: 0.1}
  - {line: M 1356 188 Q 1380 175 1406 187, brush: lift, width: 4, belly: 0.8}
  - {use: ground-slab, at: [1204, 274], scale: 0.95, turn: -12..12, stretch: [1, 0.8..1.3]}
  - {use: ground-slab, at: [1386, 298], scale: 0.7, turn: -12..12, stretch: [1, 0.8..1.3]}
  - {use: ground-slab, at: [1212, 420], scale: 0.8, turn: -12..12, stretch: [1, 0.8..1.3]}
  - {use: ground-slab, at: [1402, 452], scale: 1.1, turn: -12..12, stretch: [-1, 0.8..1.3]}
  - {use: ground-slab, at: [1190, 562], scale: 1.05, turn: -12..12, stretch: [1, 0.8..1.3]}
  - {use: ground-slab, at: [1376, 590], scale: 0.6, turn: -12..12, stretch: [-1, 0.8..1.3]}
  - {use: ground-slab, at: [1392, 672], scale: 0.95, turn: -12..12, stretch: [-1, 0.8..1.3]}
  - {use: ground-slab, at: [1232, 694], scale: 0.6, turn: -12..12, stretch: [1, 0.8..1.3]}
