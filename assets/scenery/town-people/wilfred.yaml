# He keeps to the down end.
page: 02-roots
shown: sender
at: [1012, 798]
scale: 0.95
spreads: [110, 110]
draw:
  - {use: noon-shadow, at: [12, 0], scale: 0.55}
life:
  - {seconds: 4, frames: 10, draw: [{use: wilfred, stretch: [-1, 1]}]}
