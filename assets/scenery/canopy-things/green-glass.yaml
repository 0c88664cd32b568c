# The bit of river glass, hung where the sun comes through it and throws a green spot.
page: 03-canopy
at: [456, 180]
scale: 1
depth: 90
spreads: [84, 64]
draw:
  - {line: M 4 4 L 5 44, brush: pen, width: 1.2, colour: cream, into: cream, rough: 0.2, reserve: 0.9}
  - {glow: [5, 60, 34, 34], colour: lemon, load: 0.6, reserve: 0.7}
  - {wash: M 3 42 Q 12 42 21 54 Q 20 70 8 79 Q -6 76 -11 66 Q -8 50 3 42 Z, colour: '#3fc48a', into: green, load: 1.1, edge: 1, ink: 0.5}
  - {wash: M 0 48 L 8 52 0 66 -5 61 Z, colour: white, into: lemon, load: 0.3, ink: 0}
  - {wash: M -6 76 L 16 76 -2 236 -34 240 Z, colour: lemon, load: 0.2, reserve: 0.22, pencil: 0, ink: 0, wet: 0.7}
  - {oval: [-20, 232, 19, 10], colour: '#3fc48a', into: shoot, load: 0.85, reserve: 0.7, wet: 0.3, ink: 0, pencil: 0}
