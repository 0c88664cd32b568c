# He keeps to the down end, and looks up the plank through his bit of glass.
page: 02-roots
shown: sender
at: [697, 814]
spreads: [110, 110]
draw:
  - {use: noon-shadow, at: [30, 1], scale: 0.55}
life:
  - {seconds: 6, frames: 12, draw: [{use: wilfred-sitting}]}
