# The one window, in the left wall, with the apple tree in it.
page: shed
shown: always
depth: 30
draw:
  - {glow: [330, 360, 150, 170], colour: cerulean with viridian 0.4, load: 0.8, reserve: 0.4}
  - {wash: M 234 244 L 416 254 V 432 L 234 482 Z, brush: wood, colour: pine with indigo 0.4, into: sepia, load: 1.3, dry: 0, rough: 2}
  - {wash: M 250 260 L 408 266 V 424 L 250 462 Z, colour: ochre with gamboge 0.3, into: cream, load: 0.8, rough: 1.4, ink: 0}
  - {wash: M 250 260 L 394 266 V 420 L 250 454 Z, colour: cerulean with white 0.5, into: cream, load: 0.25, toward: 80, rough: 1.4, ink: 0}
  - {foliage: [t(284 358), t(426 410), 30, 13], count: 2, dab: 7, loose: 0.5, colour: lime, into: sap, load: 0.5, reserve: 0.5, wet: 0.4}
  - {foliage: [t(370 344 376), t(284 280 316), 17, 11], count: 3, dab: 6, loose: 0.8, colour: lime, into: viridian, load: 0.5, reserve: 0.5, wet: 0.3}
  - {line: M 330 262 V 438 M 250 358 L 396 344, width: 7, colour: pine with umber 0.4, into: dusk, load: 0.9, reserve: 1, dry: 0.1, rough: 1}
  - {glow: [296, 316, 50, 56], colour: white, reserve: 0.7}
  - {line: M 250 296 Q 268 284 280 262 M 250 282 Q 262 276 267 261 M 250 260 L 276 290 M 250 260 L 260 298, brush: pen, colour: slate, into: slate, width: 0.7, load: 0.7}
  - {wash: M 232 462 L 402 420 428 424 262 474 Z, colour: cream, into: gamboge with ochre 0.4, load: 0.5, ink: 0.3}
  - {wash: M 232 462 L 262 474 428 424 V 433 L 262 486 232 474 Z, brush: wood, colour: umber, load: 1.3, dry: 0}
