# Playtime at the maypole. The smallest is doing the part where everybody falls down.
page: 02-roots
shown: sender
at: [1280, 782]
scale: 0.8
spreads: [150, 110]
draw:
  - {use: noon-shadow, count: 3, at: [t(-46 50 10), t(-16 -22 14)], stretch: [1.1, 1.2]}
life:
  - {seconds: 0.9, frames: 8, at: [36, -26], draw: [{use: child-skipping, stretch: [-0.95, 0.95]}]}
  - {seconds: 0.8, frames: 8, at: [-62, -18], draw: [{use: child-running}]}
  - {seconds: 1.6, frames: 8, at: [0, 14], draw: [{use: child-fallen, stretch: [-1, 1]}]}
