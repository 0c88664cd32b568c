from: 05-depth
at: [160, 860]
shed: {at: [190, 880], scale: 1}
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
