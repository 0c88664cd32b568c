withy:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
withy_slack:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
withy_trial:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
withy_over:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
knot:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
withy_held:
  - {draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
tied:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
untied:
  - {seconds: 1, draw: [{oval: [0, 0, 3, 3], colour: ochre}]}
plain:
  withy: []
  withy_slack: []
  withy_trial: []
  withy_over: []
  knot: []
  withy_held: []
