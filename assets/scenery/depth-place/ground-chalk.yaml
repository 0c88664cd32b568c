# The chalk is bare paper, known by its flints. The fault and the fossils are here too.
page: 05-depth
shown: ground
at: [0, 0]
depth: 31
draw:
  - {line: M 230 836 R 420 826 640 800 860 812 1000 826, width: 36, colour: stone with cerulean 0.3, load: 0.13, belly: 1, reserve: 0, wet: 0.4, dry: 0.4, rough: 8, pencil: 0}
  - {line: M 1020 852 R 1200 850 1400 826, width: 26, colour: stone with cream 0.5, load: 0.25, belly: 1, reserve: 0, wet: 0.3, dry: 0.5, rough: 8, pencil: 0}
  - {use: ground-flint, at: [226, 832], scale: 0.7, turn: -40..40}
  - {use: ground-flint, at: [262, 838], scale: 1, turn: -40..40}
  - {use: ground-flint, at: [300, 834], scale: 0.45, turn: -40..40}
  - {use: ground-flint, at: [440, 846], scale: 0.8, turn: -40..40}
  - {use: ground-flint, at: [476, 838], scale: 0.4, turn: -40..40}
  - {use: ground-flint, at: [896, 806], scale: 0.6, turn: -40..40}
  - {use: ground-flint, at: [932, 816], scale: 1.15, turn: -40..40}
  - {use: ground-flint, at: [976, 818], scale: 0.5, turn: -40..40}
  - {use: ground-flint, at: [1080, 858], scale: 0.8, turn: -40..40}
  - {use: ground-flint, at: [1116, 862], scale: 0.4, turn: -40..40}
  - {use: ground-flint, at: [1330, 846], scale: 0.9, turn: -40..40}
  - {use: ground-flint, at: [1372, 834], scale: 0.5, turn: -40..40}
  - {line: M 0 0 L 22 -1 M 14 0 L 16 9, count: 22, at: [220..1400, 826..866], scale: 0.6..1.3, width: 0.7, colour: slate, load: 0.4, reserve: 0, pencil: 0.5}
  - {line: M 1190 300 L 1120 500 1052 680 988 860, brush: pen, width: 1.8, belly: 0.9, rough: 2}
  - at: [850, 700]
    scale: 1.25
    with:
      - {oval: [0, 0, 15, 14], colour: stone, load: 0.55, reserve: 0.65, ink: 0.3, wet: 0.2}
      - {line: M 0 0 R 3 -1 2 4 -4 2 -3 -5 6 -5 7 6 -5 9 -10 -3 0 -12 13 -5, brush: pen, width: 0.9, load: 0.6}
      - {stroke: [0, -9, 0, -14], count: 16, turn: t(0 338), width: 0.8, colour: indigo, load: 0.5, reserve: 0}
  - at: [892, 722]
    scale: 0.6
    with:
      - {oval: [0, 0, 15, 14], colour: stone, load: 0.55, reserve: 0.65, ink: 0.3, wet: 0.2}
      - {line: M 0 0 R 3 -1 2 4 -4 2 -3 -5 6 -5 7 6 -5 9 -10 -3 0 -12 13 -5, brush: pen, width: 0.9, load: 0.6}
      - {stroke: [0, -9, 0, -14], count: 16, turn: t(0 338), width: 0.8, colour: indigo, load: 0.5, reserve: 0}
  - at: [1090, 752]
    scale: 0.6
    with:
      - {oval: [0, 0, 15, 14], colour: stone, load: 0.55, reserve: 0.65, ink: 0.3, wet: 0.2}
      - {line: M 0 0 R 3 -1 2 4 -4 2 -3 -5 6 -5 7 6 -5 9 -10 -3 0 -12 13 -5, brush: pen, width: 0.9, load: 0.6}
      - {stroke: [0, -9, 0, -14], count: 16, turn: t(0 338), width: 0.8, colour: indigo, load: 0.5, reserve: 0}
