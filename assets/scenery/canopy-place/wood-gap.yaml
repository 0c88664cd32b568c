# Paper that the holly was painted round. He is swinging his legs.
page: 03-canopy
shown: later
after: 12
at: [722, 432]
scale: 1
depth: 212
spreads: [150, 150]
draw:
  - {oval: [4, -30, 40, 58], colour: deep, load: 0.4, reserve: 0, wet: 0.85, ink: 0, pencil: 0}
  - colour: white
    into: white
    reserve: 1
    edge: 0
    ink: 0
    pencil: 0
    rough: 0.6
    with:
      - {wash: M -15 2 Q -17 -22 -11 -42 Q -6 -49 0 -49 L 9 -48 Q 17 -42 15 -26 L 13 -12 29 -7 Q 33 1 26 5 L -6 8 Z}
      - {wash: M -1 -46 L -1 -53 Q -9 -55 -9 -61 L -12 -63 -10 -68 Q -12 -75 -7 -79 L -10 -84 -3 -82 -2 -88 3 -83 Q 15 -84 18 -76 L 21 -74 18 -71 18 -67 21 -63 17 -61 Q 16 -54 9 -53 L 9 -46 Z, rough: 0.3}
      - {line: M -8 -40 L -23 -22 -24 0, width: 8, tip: 0.7}
      - {line: M 11 -41 L 29 -32 46 -22, width: 8, tip: 0.6}
      - {line: M 46 -22 L 55 -14, width: 3.4}
      - {oval: [46, -22, 4.4, 4]}
      - {oval: [-25, 2, 5, 3.4]}
life:
  - {seconds: 2.2, at: [25, 0], turn: swing(-30 6), draw: [{colour: white, into: white, reserve: 1, edge: 0, ink: 0, pencil: 0, rough: 0.6, with: [{line: M 0 0 L 3 30, width: 11, tip: 0.6}, {wash: M -2 27 L 6 27 Q 17 30 16 36 L -2 37 Z}]}]}
  - {seconds: 2.2, at: [9, 3], turn: swing(24 -8), draw: [{colour: white, into: white, reserve: 1, edge: 0, ink: 0, pencil: 0, rough: 0.6, with: [{line: M 0 0 L 3 30, width: 11, tip: 0.6}, {wash: M -2 27 L 6 27 Q 17 30 16 36 L -2 37 Z}]}]}
