# Pressed stamps on a line at Birch Villas: beech a penny, oak twopence, and one holly.
page: 03-canopy
at: [1168, 190]
scale: 1
depth: 119
spreads: [84, 64]
draw:
  - {line: M -4 0 Q 44 18 92 -40, brush: pen, width: 1.3, colour: cream, into: cream, rough: 0.2, reserve: 0.9}
  - count: 2
    at: [t(14 66), t(6 -12)]
    turn: t(6 -14)
    with:
      - {wash: M -10 0 H 10 V 27 H -10 Z, colour: white, into: cream, load: 0.4, rough: 1}
      - {one_of: [{leaf: [0, 24, 0, 4], width: 12, colour: amber, into: brick, load: 1}]}
      - {line: M 0 -4 V 3, width: 2.4, colour: sienna, load: 0.9, reserve: 0.95}
  - at: [40, 4]
    turn: -4
    with:
      - {wash: M -11 0 H 11 V 29 H -11 Z, colour: white, into: cream, load: 0.4, rough: 1}
      - {use: oak-leaf, at: [0, 27], scale: 0.42, colour: sienna, into: amber, load: 1}
      - {line: M 0 -4 V 3, width: 2.4, colour: sienna, load: 0.9, reserve: 0.95}
  - {use: holly-sprig, at: [88, -34], turn: 150, scale: 0.55, colour: green, load: 1.1}
