from: 05-depth
at: [240, 860]
shed: {at: [310, 880], scale: 1}
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
