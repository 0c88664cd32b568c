page: 05-depth
at: [1160, 680]
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
