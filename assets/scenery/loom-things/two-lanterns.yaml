page: 06-loom
at: [520, 680]
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
