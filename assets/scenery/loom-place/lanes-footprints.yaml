# One line of footprints, which calls at every door.
page: 06-loom
shown: ground
depth: 670
at: [0, 0]
draw:
  - {along: M 1404 274 R 1370 300 1280 316 1180 334 1134 310 1104 334 1020 366 940 384 908 362 876 392 800 408 756 386 720 416 630 466 566 452, with: [{oval: [odd(-2.1 2.1), 0, 1.4, 2.4], colour: dusk with snowblue 0.4, into: dusk with snowblue 0.4, load: 1.05, every: 6.8, reserve: 0.3, ink: 0, pencil: 0.6}]}
  - {along: M 560 460 R 580 492 680 492 800 512 940 540 1020 590 1084 622 1120 594 1160 618 1236 606 1296 588 1306 540, with: [{oval: [odd(-2.6 2.6), 0, 1.7, 3.0], colour: dusk with snowblue 0.4, into: dusk with snowblue 0.4, load: 1.05, every: 8.5, reserve: 0.3, ink: 0, pencil: 0.6}]}
  - {along: M 1304 530 R 1304 490 1320 468 1336 492 1322 560 1316 640 1380 694 1438 674 1420 718 1300 722 1160 684 1020 660 920 662 858 654, with: [{oval: [odd(-3.0 3.0), 0, 2.0, 3.4], colour: dusk with snowblue 0.4, into: dusk with snowblue 0.4, load: 1.05, every: 9.8, reserve: 0.3, ink: 0, pencil: 0.6}]}
