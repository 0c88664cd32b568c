from: 06-loom
at: [180, 860]
shed: {at: [220, 880], scale: 1}
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
