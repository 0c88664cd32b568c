# A letter in the oak with three oak leaves on it, and a thread of red cloak.
page: 03-canopy
at: [152, 392]
scale: 1.25
depth: 139
spreads: [84, 64]
draw:
  - {oval: [6, 8, 20, 12], colour: teal with dusk 0.4, load: 0.7, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - turn: -18
    with:
      - {wash: M -20 -14 L 21 -15 22 13 -20 14 Z, colour: white, into: cream, load: 0.4, ink: 0.6}
      - {line: M -15 4 H 2 M -14 9 H 8, brush: pen, width: 0.9, rough: 0.2}
      - {use: oak-leaf, at: [t(-2 15), 0], count: 3, scale: 0.24, colour: green, into: shoot, load: 1.1, turn: -15..15}
      - {line: M -17 -14 L -18 14 Q -24 24 -16 32, width: 1.8, colour: scarlet, load: 1.1, reserve: 0.95}
