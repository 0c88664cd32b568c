dapple:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
gloom:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
ringed:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
plain:
  dapple: []
  gloom: []
