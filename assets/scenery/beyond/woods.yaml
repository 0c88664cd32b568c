shown: sketch
after: 12
depth: 65
draw:
  - {use: far-tree, count: 11, at: [t(350 600) + -9..9, t(146 108 104) + -4..6], scale: 0.55..0.85}
  - {use: far-tree, count: 9, at: [t(330 560) + -9..9, t(178 140) + -4..6], scale: 0.7..1.05}
