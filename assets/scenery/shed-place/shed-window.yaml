# The window has the apple tree in it, and the loft has a round one.
page: shed
shown: always
depth: 30
draw:
  - {glow: [570, 466, 120, 120], colour: cerulean with viridian 0.4, load: 0.8, reserve: 0.4}
  - {box: [504, 396, 132, 132], brush: wood, colour: pine with indigo 0.4, into: sepia, load: 1.3, dry: 0, rough: 2}
  - {box: [513, 405, 116, 116], colour: ochre with gamboge 0.3, into: cream, load: 0.8, rough: 1.4, ink: 0}
  - {box: [513, 405, 108, 112], colour: cerulean with white 0.5, into: cream, load: 0.25, toward: 80, rough: 1.4, ink: 0}
  - {foliage: [t(540 594), t(504 500), 22, 10], count: 2, dab: 6, loose: 0.5, colour: lime, into: sap, load: 0.5, reserve: 0.5, wet: 0.4}
  - {foliage: [t(604 584 608), t(420 416 442), 12, 9], count: 3, dab: 5, loose: 0.8, colour: lime, into: viridian, load: 0.5, reserve: 0.5, wet: 0.3}
  - {line: M 568 404 V 520 M 512 462 H 624, width: 5, colour: pine with umber 0.4, into: dusk, load: 0.9, reserve: 1, rough: 1}
  - {line: M 513 432 Q 526 424 535 406 M 513 421 Q 522 417 525 406 M 513 405 L 532 427 M 513 405 L 520 433, brush: pen, colour: slate, into: slate, load: 0.7}
  - {wash: M 508 518 H 632 L 644 528 H 498 Z, colour: cream, into: gamboge with ochre 0.4, load: 0.5, ink: 0.3}
  - {box: [498, 528, 146, 7], brush: wood, colour: umber, load: 1.3, dry: 0}
  - {oval: [800, 128, 37, 37], colour: sienna with ochre 0.4, into: sepia, load: 1.1}
  - {oval: [800, 128, 29, 29], colour: cerulean, into: cream, toward: 90, load: 0.35, ink: 0.3}
  - {line: M 800 98 V 158 M 770 128 H 830, width: 3.4, colour: umber, load: 1, reserve: 1}
