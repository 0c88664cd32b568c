from: 07-return
at: [100, 860]
shed: {at: [100, 880], scale: 1}
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
