# One oak plank, and a handrail that has been lowered.
page: 03-canopy
at: [1082, 650]
scale: 0.85
depth: 165
spreads: [84, 64]
draw:
  - {oval: [4, 13, 34, 6], colour: teal with dusk 0.4, load: 0.8, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {wash: M -42 2 L 40 -12 44 0 -38 15 Z, colour: cream with ochre 0.7, into: sienna, load: 0.75, grain: 0.6, dry: 0.1, ink: 0.45}
  - {line: M -38 16 L 44 1, width: 3, colour: bark, load: 1.1, reserve: 0.95}
  - {line: M -36 2 L -37 -28 M 0 -4 V -33 M 35 -11 L 36 -39, width: 3, colour: bark, load: 0.9, reserve: 0.95}
  - {line: M -42 -12 L 41 -26, width: 3, colour: sienna, load: 0.9, reserve: 0.95}
  - {line: M -30 6 L 30 -5, brush: pen, width: 0.6, rough: 0.2}
