# The low sun of early spring lays long blue shadows over the grass.
shown: ground
until: 02-roots
depth: 442
draw:
  - {glow: [t(250 1300 850), t(660 700 470), t(230 150 110), t(70 110 40)], count: 3, colour: cream with amber 0.3, load: 0.3, reserve: 0.3}
  # The marrow is green, and needs sun behind it.
  - {glow: [1340, 720, 110, 56], colour: cream with gamboge 0.3, load: 0.4, reserve: 0.7}
  - {stroke: [0, 0, 300, 72], count: 3, at: [t(70 1270 1200), t(610 640 744)], width: 30, belly: 1, colour: gamboge with lime 0.6, into: cream, load: 0.4, reserve: 0.6, wet: 0.5, dry: 0.2, rough: 8, pencil: 0}
  - {foliage: [t(190 320 1420), t(596 640 640), 56, 9], count: 3, turn: 13, dab: 6, loose: 0.9, colour: cobalt with viridian 0.4, into: cerulean, load: 0.25, reserve: 0, wet: 0.35, pencil: 0}
  - colour: cobalt with cerulean 0.3
    into: cobalt with cerulean 0.4
    reserve: 0
    toward: 10
    fade: 0.7
    wet: 0.42
    edge: 0.7
    ink: 0
    pencil: 0
    with:
      # Each trunk, its fork, and its crown.
      - {wash: M 246 496 L 292 492 372 526 470 528 466 538 396 538 452 566 440 574 350 540 Z, load: 0.5, rough: 7}
      - {wash: M 1418 497 L 1452 494 1510 522 1580 526 V 534 L 1530 533 1580 560 1570 566 1494 532 Z, load: 0.5, rough: 7}
      - {wash: M 912 446 H 1560 V 492 R 1300 486 1100 484 960 482 Z M 380 452 L 790 446 800 480 R 640 482 500 488 400 490 Z, load: 0.3, rough: 9}
      # Trees that stand outside the picture.
      - {stroke: [0, 0, t(370 290), t(88 70)], count: 2, at: [t(50 40), t(562 640)], width: t(54 40), tip: 0.6, belly: 0.5, bend: -0.03..0.03, load: 0.46, rough: 12, dry: 0.2}
      - {stroke: [0, 0, t(300 320), t(70 76)], count: 2, at: [t(1270 1290), t(596 680)], width: t(46 40), tip: 0.7, belly: 0.7, load: 0.42, rough: 12, dry: 0.14}
