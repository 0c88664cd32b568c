# She has stopped in the middle of the register to look at the see-saw. The porch's shadow sets off her face.
page: 02-roots
shown: sender
at: [464, 782]
scale: 0.86
spreads: [190, 70]
draw:
  - {use: noon-shadow, at: [34, 0], scale: 1.1}
  - {oval: [14, 0, 30, 5], brush: shadow, colour: dusk, load: 0.4, rough: 3}
  - {use: folk-crake-body}
life:
  - {seconds: 9, at: [1, -173], turn: phase(2 2 2 16 2), draw: [{use: folk-crake-head, scale: 0.6}]}
