page: 07-return
at: [680, 200]
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
