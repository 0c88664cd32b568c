# Outside the tower door, lifting his hat to Maud.
page: 02-roots
shown: sender
at: [1056, 700]
scale: 0.66
spreads: [150, 110]
draw:
  - {use: noon-shadow, at: [30, -2], stretch: [1.3, 1.4]}
  - {use: folk-gedge-body, stretch: [-1, 1]}
life:
  - {seconds: 5, at: [0, -155], turn: wave(12 6), draw: [{use: folk-gedge-head, stretch: [-0.66, 0.66]}]}
