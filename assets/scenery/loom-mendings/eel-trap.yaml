from: 06-loom
at: [220, 860]
shed: {at: [280, 880], scale: 1}
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
