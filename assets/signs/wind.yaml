lee:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
wind_back:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
wind_right:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
wind_front:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
wind_left:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
veering:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
veered:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
seeded:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
plain:
  lee: []
  wind_back: []
  wind_right: []
  wind_front: []
  wind_left: []
  veering: []
