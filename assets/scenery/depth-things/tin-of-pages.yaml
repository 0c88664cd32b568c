page: 05-depth
at: [200, 520]
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
