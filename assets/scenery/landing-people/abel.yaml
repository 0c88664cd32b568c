# At the head of the steps, writing up the log.
page: 01-soil
shown: sender
at: [1300, 672]
scale: 0.9
spreads: [120, 140]
draw:
  - {foliage: [26, 0, 56, 6], dab: 9, loose: 0.3, brush: shadow, colour: dusk with cobalt 0.5}
life:
  - {seconds: 3, frames: 8, draw: [{use: abel-log, stretch: [-1, 1]}]}
