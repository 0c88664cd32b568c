# Outside the tower door, having a word with Maud.
page: 02-roots
shown: sender
at: [1046, 682]
scale: 0.58
spreads: [100, 110]
draw:
  - {use: noon-shadow, at: [20, -4], stretch: [1.3, 1.7]}
life:
  - {seconds: 5, frames: 10, draw: [{use: mr-gedge, stretch: [-1, 1]}]}
