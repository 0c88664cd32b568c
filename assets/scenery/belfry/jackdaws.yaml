page: 02-roots
at: [1064, 166]
depth: 620
spreads: [170, 120]
parts:
  wing:
    - {wash: M 6 0 Q 10 -10 4 -16 L -8 -26 -7 -21 -12 -22 -9 -16 -12 -15 -8 -10 -5 0 Z, rough: 0.3, wet: 0.12, ink: 0}
  flier:
    - {use: wing, at: [3, -1], turn: 14, stretch: [0.8, wave(0.85 -0.6)], colour: indigo, into: dusk, load: 1}
    - {wash: M -16 -2 L -6 -2 Q 2 -4 8 -4 Q 11 -4 12 -2 L 16 -1 10 1 Q 0 5 -6 2 L -15 3 Z, brush: dark, load: 1.6, rough: 0.2}
    - {use: wing, stretch: [1, wave(0.95 -0.75)], brush: dark, load: 1.5}
    - {oval: [6.5, -1.6, 2.2, 2], colour: slate, load: 0.8, ink: 0}
  # Further off, and seen from behind.
  glider:
    - {wash: M -24 -4 Q -12 -11 -2 -2 L 1 -5 3 -2 Q 12 -13 25 -9 Q 12 -6 4 3 L 3 9 -4 8 -3 3 Q -12 -4 -24 -4 Z, stretch: [1, wave(1 0.5)], colour: indigo, into: dusk, load: 1.1, rough: 0.3, wet: 0.12, ink: 0}
draw:
  # The one who talks.
  - stretch: [-0.75, 0.75]
    with:
      - {line: M -2 -8 L -3 1 M 3 -8 V 1, width: 1.3, brush: dark, reserve: 1}
      - {wash: M -10 -27 Q -3 -34 3 -25 Q 11 -18 14 -10 L 24 -2 19 0 8 -6 Q -12 -6 -10 -27 Z, brush: dark, load: 1.7, rough: 0.3}
      - {oval: [-4, -29, 7, 7], colour: slate, load: 0.85, ink: 0.2}
      - {wash: M -21 -36 L -11 -35 Q -6 -39 -2 -35 L -6 -27 -10 -24 -20 -26 -12 -30 Z, brush: dark, load: 1.7, rough: 0.1}
      - {oval: [-8, -32, 1.3, 1.3], colour: white, ink: 0, rough: 0}
life:
  - {seconds: 0.9, frames: 8, at: [82, -24 + wave(2 -2)], draw: [{use: flier, stretch: [-1.15, 1.15], turn: 10}]}
  - {seconds: 1.1, frames: 8, at: [134, -52 + wave(2 -2)], draw: [{use: glider, stretch: [-0.8, 0.8], turn: -12}]}
  - {seconds: 1, frames: 8, at: [156, 4 + wave(1 -1)], draw: [{use: glider, stretch: [-0.55, 0.55], turn: 24}]}
  - {seconds: 1.2, frames: 8, at: [-176, -50 + wave(2 -2)], draw: [{use: flier, turn: -14}]}
