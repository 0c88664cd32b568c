from: 04-storm
at: [120, 860]
shed: {at: [130, 880]}
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
