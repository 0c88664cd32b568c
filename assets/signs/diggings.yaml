trench:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
clod_loam:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
clod_chalk:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
clod_clay:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
stone:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
strata:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
shaft:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
taproot:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
stone_below:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
find_below:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
sounded:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
dug:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
found:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
plain:
  trench: []
  clod_loam: []
  clod_chalk: []
  clod_clay: []
  stone: []
  strata: []
  shaft: []
  taproot: []
  stone_below: []
  find_below: []
