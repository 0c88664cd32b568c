# A parcel for Holly Lodge. He has a stamp on, and knows which way up.
page: 03-canopy
at: [846, 450]
scale: 0.85
depth: 145
spreads: [84, 64]
draw:
  - {oval: [2, 2, 24, 4], colour: teal with dusk 0.4, load: 0.5, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {wash: M -20 -22 L 10 -28 22 -20 21 -2 -8 4 -20 -4 Z, colour: ochre with cream 0.3, into: sienna, load: 0.75, shade: 5, ink: 0.6}
  - {line: M -20 -22 L -8 -15 22 -20 M -8 -15 V 4 M 7 -17 V 1, brush: pen, width: 0.9, rough: 0.2}
  - {wash: M -12 -22 Q -12 -38 2 -38 Q 16 -38 14 -24 Q 0 -18 -12 -22 Z, colour: shoot, into: green, load: 1.1, ink: 0.6}
  - {oval: [t(-4 9), -38, 4, 4], colour: lemon, load: 0.9, count: 2, ink: 0.6}
  - {oval: [-3.5, -38, 1.7, 1.7], brush: dark, load: 1.8, rough: 0}
  - {oval: [9.5, -38, 1.7, 1.7], brush: dark, load: 1.8, rough: 0}
  - {line: M -5 -30 Q 4 -26 12 -31, brush: pen, width: 0.9, rough: 0.2}
  - {line: M -9 -22 L -11 -14 M 12 -23 L 15 -15, width: 3, colour: green, load: 0.9, reserve: 0.95}
  - {leaf: [10, -2, 19, -14], width: 6, colour: scarlet}
