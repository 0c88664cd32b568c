shown: sketch
after: 8
depth: 60
draw:
  - {line: M 880 132 R 930 108 1010 92 M 1010 134 R 1070 110 1150 100 M 900 112 R 1000 114 1130 126, width: 0.8, pencil: 0.4}
  - {use: far-tree, count: 4, at: [t(838 908) + -6..6, t(143 138)], scale: 0.4..0.7}
  - {foliage: [t(1120 1170), t(116 120), 5, 20..28], count: 4, dab: 5, loose: 0.3, load: 0.6, fade: 2, reserve: 1, pencil: 0.65}
  - {use: far-house, at: [1058, 139], scale: 0.6}
  - {line: M 1084 143 V 132 M 1096 144 V 134 M 1080 139 L 1104 141, width: 0.9}
