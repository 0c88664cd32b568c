page: 06-loom
at: [680, 520]
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
