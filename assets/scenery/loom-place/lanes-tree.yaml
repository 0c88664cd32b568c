# A bare ash behind the cottage, the one dark that reaches the sky.
page: 06-loom
shown: ground
depth: 680
at: [0, 0]
draw:
  - {with: [{line: M 284 416 R 276 360 286 240 270 130 280 30, colour: soot with umber 0.3, into: soot, load: 1.25, width: 27, reserve: 1, tip: 0.16, dry: 0.08, rough: 1.5}, {line: M 280 380 R 226 300 170 240 140 150 96 90, colour: soot with umber 0.3, into: soot, load: 1.25, width: 17, reserve: 1, tip: 0.15, dry: 0.08, rough: 1.5}, {line: M 282 300 R 336 226 400 180 450 110 530 70, colour: soot with umber 0.3, into: soot, load: 1.25, width: 15, reserve: 1, tip: 0.12, dry: 0.08, rough: 1.5}, {line: M 282 210 R 226 140 204 50, colour: soot with umber 0.3, into: soot, load: 1.25, width: 9, reserve: 1, tip: 0.2, dry: 0.08, rough: 1.5}, {line: M 274 160 R 326 100 356 36, colour: soot with umber 0.3, into: soot, load: 1.25, width: 8, reserve: 1, tip: 0.2, dry: 0.08, rough: 1.5}, {line: M 176 248 R 110 226 50 180, colour: soot with umber 0.3, into: soot, load: 1.25, width: 7, reserve: 1, tip: 0.2, dry: 0.08, rough: 1.5}, {line: M 390 188 R 450 176 510 146, colour: soot with umber 0.3, into: soot, load: 1.25, width: 5, reserve: 1, tip: 0.25, dry: 0.08, rough: 1.5}]}
  - {use: lanes-twig, at: [250, 328], scale: 1.6, turn: -84, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [160, 210], scale: 1.5, turn: -60, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [284, 200], scale: 1.5, turn: 40, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [310, 256], scale: 1.5, turn: 8, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [420, 156], scale: 1.6, turn: 60, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [366, 202], scale: 1.3, turn: -14, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [250, 172], scale: 1.3, turn: -4, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [140, 150], scale: 1.7, turn: 14, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [104, 100], scale: 1.2, turn: -50, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [110, 226], scale: 1.5, turn: -20, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [70, 196], scale: 1, turn: -90, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [226, 140], scale: 1.5, turn: -46, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [208, 76], scale: 1.1, turn: 20, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [274, 90], scale: 1.3, turn: -20, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [326, 100], scale: 1.5, turn: 56, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [350, 54], scale: 1, turn: 40, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [400, 180], scale: 1.7, turn: -8, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [450, 110], scale: 1.4, turn: 0, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [490, 86], scale: 1.5, turn: 86, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [500, 152], scale: 1.1, turn: 70, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [336, 226], scale: 1.4, turn: 86, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [200, 272], scale: 1.6, turn: 2, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {use: lanes-twig, at: [284, 250], scale: 1.4, turn: 24, colour: soot, into: soot, load: 1.1, pencil: 0.4}
  - {line: M 232 296 R 200 264 176 238, colour: white, into: white, load: 0.1, width: 5, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {line: M 296 268 R 336 218 396 176 424 142, colour: white, into: white, load: 0.1, width: 5, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {line: M 164 238 R 112 221 76 198, colour: white, into: white, load: 0.1, width: 3, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {line: M 270 390 R 268 350 274 290, colour: apricot, into: apricot, load: 0.7, width: 4, reserve: 0.9, dry: 0.5, belly: 0.8, pencil: 0}
  - {at: [452, 174], with: [{wash: M -14 4 L -5 -6 Q -2 -15 4 -14 L 11 -11 5 -9 Q 6 0 -3 1 Z, colour: soot, into: soot, load: 1.5}]}
  - {at: [476, 164], with: [{wash: M -14 4 L -5 -6 Q -2 -15 4 -14 L 11 -11 5 -9 Q 6 0 -3 1 Z, colour: soot, into: soot, load: 1.5}]}
