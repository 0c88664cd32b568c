page: 06-loom
at: [200, 360]
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
