page: 07-return
at: [520, 520]
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
