page: 06-loom
at: [1160, 200]
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
