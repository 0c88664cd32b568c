# He keeps to the down end, and looks up the plank through his bit of glass.
page: 02-roots
shown: sender
at: [634, 840]
scale: 1.18
spreads: [170, 80]
draw:
  - {use: noon-shadow, at: [30, 1], scale: 0.55}
life:
  - {seconds: 6, frames: 12, draw: [{use: wilfred-sitting}]}
