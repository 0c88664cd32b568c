from: 07-return
at: [120, 860]
shed: {at: [130, 880], scale: 1}
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
