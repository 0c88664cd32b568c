# The blue bakery, the jetty, the hut and the willow, yellow before its leaves.
page: 07-return
shown: ground
at: [0, 0]
depth: 28
draw:
  - {wash: M 366 466 H 1010 L 1016 475 H 360 Z, ink: 0.15, colour: cream, into: stone, load: 0.6, rough: 1.5}
  - {line: M 380 476 H 1010, width: 2.6, colour: sepia, into: indigo, load: 1, dry: 0.2, rough: 1}
  - {wash: M 674 468 V 426 L 682 404 694 426 V 466 Z, ink: 0.15, colour: dusk, into: indigo, load: 0.95, rough: 0.5}
  - {box: [664, 390, 8, 18], ink: 0, rough: 0.5, colour: honey, into: brick, load: 0.9}
  - {wash: M 604 428 L 612 402 683 403 676 428 Z, ink: 0.15, colour: ochre with sienna 0.5, into: plum, load: 0.85, rough: 0.7}
  - {wash: M 608 469 V 427 H 624 L 641 402 658 427 H 675 V 469 Z, ink: 0.4, colour: cobalt with rinse 0.4, into: dusk, load: 1, rough: 0.5}
  - {line: M 621 428 L 641 401 661 428, width: 2.4, colour: white, load: 0.1, reserve: 1}
  - {box: [636, 416, 10, 10], ink: 0, rough: 0.5, colour: indigo, load: 1.2}
  - {box: [613, 446, 38, 17], ink: 0, rough: 0.5, colour: gamboge, into: amber, load: 1.1}
  - {box: [657, 444, 11, 24], ink: 0, rough: 0.5, colour: amber, into: sienna, load: 1}
  - {line: M 626 447 V 463 M 639 447 V 463, width: 1, colour: umber, load: 1}
  - {stroke: [0, 438, -1.5, 447], width: 3.6, pencil: 0, colour: white, load: 0.1, count: 6, at: [t(614 651), 0], reserve: 1}
  - {line: M 616 433 H 668, width: 2, colour: honey, load: 0.9, dry: 0.5, reserve: 1}
  - {box: [698, 455, 6, 14], ink: 0, rough: 0.5, colour: madder, load: 1, round: 2}
  - {wash: M 742 470 H 764 L 752 496 H 716 Z, ink: 0.4, colour: ochre with umber 0.4, into: umber, load: 0.9, rough: 0.7}
  - {line: M 717 488 V 512 M 752 488 V 512 M 730 474 V 486 M 760 474 V 496, width: 2.6, colour: sepia, into: indigo, load: 1.2}
  - {line: M 906 470 Q 898 440 906 410, width: 8, colour: umber, into: sepia, load: 1.1, tip: 0.5}
  - {foliage: [902, 416, 42, 26], pencil: 0.25, colour: lime with honey 0.5, into: olive, load: 0.85, dab: 4, loose: 0.4, wet: 0.15, reserve: 1}
  - {stroke: [0, 0, t(-10 10), 26..50], width: 1.8, pencil: 0, colour: honey or amber with olive 0.4 or lime or olive, load: 0.9, count: 46, at: [t(864 942), t(420 396 396 420) + 0..16], bend: t(0.14 -0.14), tip: 0.3, reserve: 0.7}
  - {wash: M 822 470 V 450 L 836 438 850 450 V 470 Z, ink: 0.15, colour: viridian, into: teal, load: 0.9, rough: 0.5}
  - {wash: M 835 436 L 852 438 863 452 850 452 Z, ink: 0.15, colour: tile, into: plum, load: 1, rough: 0.4}
  - {box: [850, 452, 10, 17], ink: 0, rough: 0.5, colour: dusk, load: 0.9}
  - {box: [829, 453, 13, 17], ink: 0, rough: 0.5, colour: sepia with indigo 0.5, into: indigo, load: 1.1}
