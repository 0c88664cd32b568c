footpath:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
footpath_draft:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
round_start:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
walker:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
round_drawn:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
set_out:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
spread:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
step_1:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
step_2:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
step_3:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
step_4:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
step_5:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
step_6:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
step_7:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
step_8:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
step_9:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
step_10:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
plain:
  footpath: []
  footpath_draft: []
  round_start: []
  walker: []
