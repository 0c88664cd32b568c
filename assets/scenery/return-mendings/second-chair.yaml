from: 07-return
at: [200, 860]
shed: {at: [250, 880], scale: 1}
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
