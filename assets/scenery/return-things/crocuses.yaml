page: 07-return
at: [1000, 680]
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
