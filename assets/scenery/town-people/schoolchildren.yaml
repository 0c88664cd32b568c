# Playtime.
page: 02-roots
shown: sender
at: [1290, 750]
scale: 0.76
spreads: [150, 110]
draw:
  - {use: noon-shadow, count: 2, at: [t(-70 46), t(14 -8)], scale: 0.55}
life:
  - {seconds: 0.9, frames: 8, at: [36, -10], draw: [{use: child-skipping, stretch: [-0.95, 0.95]}]}
  - {seconds: 0.8, frames: 8, at: [-80, 12], draw: [{use: child-running}]}
