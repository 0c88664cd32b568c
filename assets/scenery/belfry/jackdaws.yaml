page: 02-roots
at: [812, -35]
scale: 0.5
depth: 77
spreads: [115, 85]
parts:
  flier:
    - {wash: M 4 0 Q 3 -13 -15 -18 L -11 -13 -13 -12 -8 -8 Q -6 -3 -6 1 Z, colour: dusk, into: indigo with sepia 0.5, load: 0.9, fade: 1.4, dry: 0.1, wet: 0.12, ink: 0, rough: 0.5}
    - {leaf: [2, 0, 7, -17], width: 5.5, bend: 0.2, colour: indigo, into: dusk, load: 1, fade: 0.7, reserve: 0.5}
    - {wash: M -15 -1 L -6 -2 Q 2 -4 8 -3 L 14 -1 8 1 Q 0 5 -6 2 L -14 4 Z, brush: dark, rough: 0.2}
    - {oval: [5, -1.4, 2.4, 2], colour: stone with cerulean 0.3, load: 0.8, ink: 0}
draw:
  # The one who talks.
  - {line: M -2 -8 L -3 1 M 3 -8 V 1, width: 1.3, brush: dark, reserve: 1}
  - {wash: M -10 -27 Q -3 -34 3 -25 Q 11 -18 14 -10 L 24 -2 19 0 8 -6 Q -12 -6 -10 -27 Z, brush: dark, into: dusk, load: 1.4, toward: 30, rough: 0.3}
  - {oval: [-4, -29, 7, 7], colour: stone with cerulean 0.3, into: slate, load: 0.75, ink: 0.2}
  - {wash: M -21 -36 L -11 -35 Q -6 -39 -2 -35 L -6 -27 -10 -24 -20 -26 -12 -30 Z, brush: dark, load: 1.6, rough: 0.1}
  - {oval: [-8, -32, 1.3, 1.3], colour: white, ink: 0, rough: 0}
  - {line: M 0 -19 Q 4 -11 13 -8, width: 1.2, belly: 0.8, brush: lift, reserve: 0.45}
life:
  - {seconds: 13, at: [-84 + swing(-12 12), -118 + wave(-5 5)], turn: swing(-14 14), draw: [{use: flier, stretch: [-1.05, 1.05], turn: 10}]}
  - {seconds: 11, at: [-40 + swing(9 -9), -84 + wave(5 -5)], turn: swing(12 -12), draw: [{use: flier, stretch: [-0.85, -0.75], turn: 16}]}
  - {seconds: 15, at: [-208 + swing(-10 10), -140 + wave(6 -6)], turn: swing(-12 12), draw: [{use: flier, scale: 0.95, turn: -12}]}
  - {seconds: 12, at: [-236 + swing(9 -9), -96 + wave(-5 5)], turn: swing(10 -10), draw: [{use: flier, scale: 0.72, turn: -24}]}
