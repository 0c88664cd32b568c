from: 06-loom
at: [140, 860]
shed: {at: [160, 880], scale: 1}
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
