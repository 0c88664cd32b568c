# Osiers by the stop, where the lane leaves the town.
page: 06-loom
shown: ground
depth: 800
at: [0, 0]
draw:
  - {line: M 0 0 Q 2 -40 12 -76, colour: amber with brick 0.5 or madder, into: amber with brick 0.5 or madder, load: 1, width: 1.6, reserve: 0.9, count: 20, at: [1456..1472, 800..806], turn: t(-42 30), scale: 0.7..1.1, tip: 0.3, pencil: 0.4}
  - {wash: M 1440 846 Q 1456 830 1455 812 Q 1442 804 1452 796 Q 1464 790 1476 797 Q 1484 806 1470 813 Q 1464 830 1468 846 Z, colour: umber, into: soot, load: 1.1}
  - {line: M 1448 797 h 30, colour: white, into: white, load: 0.1, width: 5, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {use: lanes-shadow, at: [1470, 846], scale: 0.6}
  - {use: lanes-drift, at: [1454, 847], scale: 1, stretch: [0.48, 1]}
  - {use: lanes-drift, at: [1338, 837], scale: 1, stretch: [0.24, 1]}
  - {line: M 1338 836 L 1340 730, colour: soot, into: soot, load: 1.1, width: 3, reserve: 0.9}
  - {oval: [1340, 728, 13, 13], colour: cream, into: cream, load: 0.6, ink: 0.7}
  - {line: M 1328 728 h 24, colour: madder, into: madder, load: 1.1, width: 6, reserve: 0.9}
  - {line: M 1329 718 Q 1340 709 1351 718, colour: white, into: white, load: 0.1, width: 5, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
