# The elms at the end of the town, where the rooks build.
page: 07-return
shown: ground
at: [0, 0]
depth: 18
draw:
  - {use: bank-tree, at: [252, 420], scale: 1.2}
  - {use: bank-tree, at: [296, 416], scale: 1.2}
  - {use: bank-tree, at: [274, 398], scale: 1.15}
  - {use: bank-tree, at: [330, 432], scale: 1.1}
  - {use: bank-tree, at: [216, 468], scale: 1.1}
  - {use: bank-tree, at: [150, 470], scale: 0.6}
  - {use: bank-tree, at: [122, 472], scale: 0.45}
  - {line: M 272 468 Q 276 430 273 390 M 274 446 Q 256 432 252 410 M 274 440 Q 292 430 296 406 M 332 462 L 330 424, width: 3.6, colour: umber, into: sepia with plum 0.4, load: 0.95, tip: 0.4, pencil: 0.7}
  - {foliage: [270, 466, 70, 6], pencil: 0.25, colour: plum with olive 0.5, load: 0.6, dab: 3}
