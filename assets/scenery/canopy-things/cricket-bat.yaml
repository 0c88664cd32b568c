# The big boys’ bat, left at the foot of the oak.
page: 03-canopy
at: [792, 800]
scale: 0.62
depth: 180
spreads: [84, 64]
draw:
  - {oval: [14, 0, 24, 6], colour: teal with dusk 0.4, load: 0.5, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - turn: -32
    with:
      - {wash: M -8 0 Q 0 4 8 0 L 8 -50 2 -57 -2 -57 -8 -50 Z, colour: cream with ochre 0.6, into: sienna, load: 0.8, shade: 3, ink: 0.7}
      - {line: M 0 -56 V -82, width: 5, colour: sepia, load: 1.2, reserve: 0.95}
      - {oval: [0, -20, 3, 4], colour: madder, load: 0.5}
  - {oval: [22, -3, 6, 6], colour: scarlet, into: madder, load: 1.1}
