# Tops of trees that stand below the brow, to show the drop.
page: 06-loom
shown: ground
depth: 685
at: [0, 0]
draw:
  - {use: lanes-tree, at: [1090, 830], scale: 1.25, colour: soot with dusk 0.4, into: soot with dusk 0.4, load: 1}
  - {use: lanes-fir, at: [1150, 846], scale: 1.55, colour: holly with indigo 0.4, into: indigo, load: 1.15}
  - {use: lanes-fir, at: [1196, 862], scale: 1.15, colour: holly with indigo 0.4, into: indigo, load: 1.15}
  - {use: lanes-fir, at: [482, 690], scale: 1.7, colour: holly with indigo 0.4, into: indigo, load: 1.15}
  - {use: lanes-fir, at: [520, 690], scale: 1.1, colour: holly with indigo 0.4, into: indigo, load: 1.15}
