# Playtime at the maypole. The smallest is doing the part where everybody falls down.
page: 02-roots
shown: sender
at: [1280, 782]
scale: 0.8
spreads: [150, 110]
draw:
  - {use: noon-shadow, count: 3, at: [t(-56 34 -6), t(-8 -14 26)], scale: t(0.8 0.8 1)}
life:
  - {seconds: 0.9, frames: 8, at: [22, -16], draw: [{use: child-skipping, stretch: [-0.95, 0.95]}]}
  - {seconds: 0.8, frames: 8, at: [-70, -10], draw: [{use: child-running}]}
  - {seconds: 1.6, frames: 8, at: [-14, 26], draw: [{use: child-fallen, scale: 0.9}]}
