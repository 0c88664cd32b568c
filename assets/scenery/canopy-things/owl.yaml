# Something looks out of the ash.
page: 03-canopy
at: [1388, 296]
scale: 1
depth: 129
spreads: [84, 64]
draw:
  - turn: 20
    with:
      - {wash: M -17 24 Q -23 -4 -17 -22 Q 0 -38 17 -22 Q 23 0 12 20 Z, colour: sienna with ochre 0.4, into: bark, load: 0.9, shade: 5, dry: 0.1}
      - {oval: [t(-7 7), -14, 8.5, 10], colour: cream, into: ochre, load: 0.6, count: 2}
      - {oval: [-7, -14, 3.4, 3.4], brush: dark, load: 1.8, rough: 0}
      - {oval: [7, -14, 3.4, 3.4], brush: dark, load: 1.8, rough: 0}
      - {oval: [t(-8 6), -15, 1, 1], colour: white, load: 0.8, count: 2, ink: 0, rough: 0}
      - {wash: M -2 -10 H 2 L 0 -3 Z, colour: gamboge, load: 1}
      - {stroke: [0, 0, 0, 6], count: 12, at: [-13..10, 0..14], width: 1.6, colour: cream or sepia, reserve: 0.8}
