# At the head of the steps, writing up the log.
page: 01-soil
shown: sender
at: [1229, 664]
scale: 0.89
spreads: [90, 120]
draw:
  - {wash: M -22 0 L 20 -4 56 -2 84 14 Q 170 14 240 26 L 286 36 Q 250 42 224 36 Q 150 42 76 26 L 46 8 Z, brush: shadow, colour: dusk with violet 0.5, into: cobalt with violet 0.4, load: 0.62, fade: 0.45, wet: 0.2, dry: 0.08, rough: 2.5}
life:
  - {seconds: 3, frames: 8, draw: [{use: abel-log, stretch: [-1, 1]}, {wash: M 12 -160 Q 24 -146 21 -100 L 15 -44 7 -44 6 -100 Z, colour: violet, load: 0.45, reserve: 0, wet: 0.45}]}
