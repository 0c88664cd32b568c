# Earth newly turned along the wall, with the line still up and a label at each find.
shown: ground
from: 05-depth
until: 06-loom
depth: 452
parts:
  label:
    - {stroke: [0, 0, 0, -16], width: 1.8, colour: ochre, reserve: 1}
    - {box: [-6, -24, 12, 9], colour: white, ink: 0.55}
    - {stroke: [-3.4, -19.6, 3, -19.6], brush: pen, width: 1}
  dug:
    - {trace: 17, belly: 0.45, colour: umber with sepia 0.5, into: sepia with indigo 0.3, load: 0.95, mingle: 1, reserve: 1, rough: 10, dry: 0.15, grain: 0.9}
    - {every: 16..34, upright: true, with: [{foliage: [0, -8..6, 14..28, 5..11], dab: 4, loose: 0.9, colour: umber, into: sepia, load: 0.95, toward: 80, reserve: 0.9, dry: 0.2, pencil: 0}]}
    - {every: 7..13, upright: true, with: [{oval: [0, -10..10, 4..8, 2.4..4], colour: sepia or umber, load: 1.1, rough: 2, ink: 0}, {stroke: [-4, -2, 3, -3], at: [0, -11..8], width: 1.8, belly: 1, brush: lift}]}
draw:
  - {stroke: [t(-40 928), t(428 420), t(772 1640), t(418 430)], count: 2, width: 44, colour: umber with shadow 0.6, load: 0.3, reserve: 0, wet: 0.3, pencil: 0}
  - {line: M -40 398 R 240 387 520 383 772 384 M 930 384 R 1150 385 1400 391 1640 403, width: 8, brush: lift, reserve: 0.9, dry: 0.35, rough: 3}
  - {along: M 330 466 R 520 462 750 461, with: [{use: dug}]}
  - {along: M 956 461 R 1100 462 1260 465, with: [{use: dug}]}
  - {stroke: [0, 0, -1..1, -28], count: 4, at: [t(338 744 962 1150), 474], width: 3.4, brush: wood, colour: sienna, reserve: 1}
  - {line: M 338 454 Q 540 462 744 454 M 962 454 Q 1056 460 1150 454, width: 1.4, colour: white, reserve: 1}
  - {use: label, scale: 1.25, count: 7, at: [t(440 494 690 724 1000 1062 1118), 466], turn: -10..10}
  - {use: seed-stalk, count: 9, at: [odd(30 1580) + -40..40, 480..500], scale: 0.8..1.1}
