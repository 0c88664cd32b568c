page: 07-return
at: [1000, 360]
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
