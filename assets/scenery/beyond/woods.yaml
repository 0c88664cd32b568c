shown: sketch
after: 12
depth: 65
draw:
  - {use: far-tree, count: 10, at: [t(1240 1480) + -9..9, t(124 112 128) + -4..6], scale: 0.55..0.85}
  - {use: far-tree, count: 9, at: [t(1226 1500) + -9..9, t(144 150 168) + -4..4], scale: 0.65..0.95}
