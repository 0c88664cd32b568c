page: 04-storm
at: [520, 680]
draw:
  - {oval: [0, -14, 14, 14], colour: ochre}
