# At the edge of the shade, calling the register.
page: 02-roots
shown: sender
at: [490, 846]
scale: 1.04
spreads: [130, 160]
draw:
  - {use: noon-shadow, at: [18, 0], scale: 0.8}
  - {oval: [18, 0, 32, 5], brush: shadow, colour: dusk, load: 0.4, rough: 3}
life:
  - {seconds: 7, frames: 12, draw: [{use: miss-crake}]}
