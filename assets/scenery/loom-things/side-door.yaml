page: 06-loom
at: [1320, 360]
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
