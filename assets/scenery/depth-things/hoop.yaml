page: 05-depth
at: [840, 200]
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
