# The walled garden on the very top, with the ladder standing over it.
page: 07-return
shown: ground
at: [0, 0]
depth: 12
draw:
  - {glow: [722, 128, 150, 84], reserve: 0.85, colour: cream, load: 0.5}
  - {use: bank-tree, at: [664, 158], scale: 1.05}
  - {use: bank-tree, at: [784, 158], scale: 0.8}
  - {foliage: [752, 140, 16, 9], pencil: 0.25, colour: bottle, load: 0.8, dab: 3}
  - {wash: M 640 176 L 642 152 708 146 V 170 Z M 736 170 V 146 L 784 149 785 173 Z, ink: 0.35, colour: honey with tile 0.4, into: tile with rose 0.4, load: 0.8, rough: 1, mingle: 0.7}
  - {wash: M 784 149 L 808 157 809 180 785 173 Z, ink: 0.15, colour: violet, into: plum, load: 0.8, rough: 1}
  - {line: M 640 151 L 708 145 M 736 145 L 784 148 809 156, width: 2.6, colour: white, load: 0.1, reserve: 1}
  - {stroke: [0, 0, 6, 0], width: 1.8, pencil: 0, colour: brick, load: 0.6, count: 16, at: [t(648 776), 153..168], reserve: 0}
  - {line: M 686 168 L 694 108 M 695 168 L 702 108, width: 1.8, colour: umber, into: sepia, load: 1.1, pencil: 0.9}
  - {stroke: [0, 0, 9, 0], width: 1.3, pencil: 0, colour: sepia, load: 1, count: 8, at: [t(686.5 693), t(162 113)]}
  - {foliage: [654, 172, 16, 6], pencil: 0.25, colour: bottle, into: indigo, load: 0.8, dab: 3}
  - {oval: [810, 184, 30, 4], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
