# The winter wood, plum and brown, with its one pine.
page: 07-return
shown: ground
at: [0, 0]
depth: 14
draw:
  - {wash: M 812 330 R 816 262 850 232 900 240 980 270 1080 306 1180 370 1190 470 1000 470 940 390 Z, reserve: 0.9, ink: 0, wet: 0.5, edge: 0.4, colour: plum with umber 0.5, into: dusk with plum 0.4, load: 0.92, rough: 12, mingle: 0.6, grain: 0.7}
  - {line: M 934 270 Q 938 220 932 180 M 936 212 L 954 198 M 935 204 L 918 194, width: 4, colour: brick, into: sepia, load: 1, tip: 0.5}
  - {foliage: [932, 176, 22, 8], pencil: 0.25, colour: bottle with sap 0.2, into: indigo, load: 1.05, dab: 3, loose: 0.7}
  - {foliage: [914, 192, 17, 6], pencil: 0.25, colour: bottle with sap 0.2, into: indigo, load: 1.05, dab: 3, loose: 0.7}
  - {foliage: [956, 194, 19, 7], pencil: 0.25, colour: bottle with sap 0.2, into: indigo, load: 1.05, dab: 3, loose: 0.7}
  - {foliage: [944, 214, 15, 5], pencil: 0.25, colour: bottle with sap 0.2, into: indigo, load: 1.05, dab: 3, loose: 0.7}
  - {use: bank-tree, at: [842, 232], scale: 1.11, turn: -1, stretch: [-1.2, 1]}
  - {use: bank-tree, at: [870, 252], scale: 1.3, turn: -6, stretch: [-0.9, 1]}
  - {use: bank-tree, at: [850, 262], scale: 0.7, turn: 1, stretch: [1.1, 1]}
  - {use: bank-tree, at: [907, 266], scale: 0.97, turn: -1, stretch: [-1.2, 1]}
  - {use: bank-tree, at: [820, 268], scale: 0.8, turn: -1, stretch: [-1.2, 1]}
  - {use: bank-tree, at: [904, 280], scale: 0.81, turn: -4, stretch: [-1.2, 1]}
  - {use: bank-tree, at: [954, 288], scale: 1.19, turn: -7, stretch: [1.1, 1]}
  - {use: bank-tree, at: [979, 294], scale: 1.29, turn: -5, stretch: [-0.9, 1]}
  - {use: bank-tree, at: [857, 296], turn: -6, stretch: [-0.9, 1]}
  - {use: bank-tree, at: [1025, 310], scale: 1.29, turn: -5, stretch: [-1.2, 1]}
  - {use: bank-tree, at: [896, 312], scale: 1.29, turn: -4, stretch: [-0.9, 1]}
  - {use: bank-tree, at: [926, 320], scale: 1.07, turn: -6, stretch: [-1.2, 1]}
  - {use: bank-tree, at: [834, 326], scale: 0.93, turn: 3, stretch: [1.3, 1]}
  - {use: bank-tree, at: [1062, 330], scale: 1.19, turn: 7, stretch: [1.3, 1]}
  - {use: bank-tree, at: [990, 340], scale: 1.26, turn: 5, stretch: [1.1, 1]}
  - {use: bank-tree, at: [1102, 350], scale: 0.97, turn: -3, stretch: [1.3, 1]}
  - {use: bank-tree, at: [946, 352], scale: 1.26, turn: -3, stretch: [-1.2, 1]}
  - {use: bank-tree, at: [1036, 366], scale: 1.37, turn: -5, stretch: [-0.9, 1]}
  - {use: bank-tree, at: [1007, 372], scale: 1.22, turn: -1, stretch: [-1.2, 1]}
  - {use: bank-tree, at: [1071, 372], scale: 0.88, turn: 1, stretch: [-0.9, 1]}
  - {use: bank-tree, at: [976, 376], scale: 1.02, turn: 2, stretch: [1.3, 1]}
  - {use: bank-tree, at: [1144, 378], scale: 1.4, turn: -6, stretch: [-1.2, 1]}
  - {use: bank-tree, at: [1089, 400], scale: 1.35, turn: 3, stretch: [-1.2, 1]}
  - {use: bank-tree, at: [1111, 404], scale: 1.14, turn: -3, stretch: [1.3, 1]}
  - {use: bank-tree, at: [1165, 410], scale: 1.14, turn: 7, stretch: [-0.9, 1]}
  - {use: bank-tree, at: [1035, 420], scale: 1.35, turn: -2, stretch: [1.1, 1]}
  - {use: bank-tree, at: [1144, 436], scale: 1.17, turn: -7, stretch: [1.1, 1]}
  - {use: bank-tree, at: [1085, 456], scale: 0.99, turn: -4, stretch: [1.3, 1]}
  - {use: bank-tree, at: [1057, 464], scale: 1.1, turn: 0, stretch: [-1.2, 1]}
  - {use: bank-tree, at: [1121, 468], scale: 0.93, turn: 1, stretch: [-0.9, 1]}
  - {use: bank-tree, at: [1165, 468], scale: 1.18, turn: 6, stretch: [-0.9, 1]}
  - {foliage: [0, 0, 26..40, 10], pencil: 0, colour: plum, into: indigo, load: 0.4, count: 8, at: [t(840 1150), t(290 340 400 452) + -14..14], dab: 4, loose: 0.8, reserve: 0, wet: 0.4}
  - {stroke: [0, 0, -2..2, -34..-20], width: 1.3, pencil: 0, colour: cream, load: 0.5, count: 14, at: [t(950 1160), t(350 410 462) + -16..8], tip: 0.3, reserve: 0.8}
  - {line: M 937 262 Q 938 236 936 216, width: 3.4, colour: brick, into: sepia, load: 1, tip: 0.8}
  - {foliage: [0, 0, 15, 11], pencil: 0.25, colour: bottle, into: indigo, load: 0.9, dab: 3, count: 3, at: [t(826 1010 1066), t(322 372 420)]}
