# In gaiters and a jersey, pulling harder on one oar.
page: 07-return
shown: sender
at: [1030, 556]
depth: 50
spreads: [110, 50]
draw:
  - {line: M -30 -6 Q -80 4 -30 14 M -10 17 Q 80 14 52 -3, width: 3, colour: white, load: 0.1, reserve: 0.9, dry: 0.3, belly: 1, pencil: 0}
  - {oval: [0, 8, 34, 6], ink: 0, colour: bottle, load: 0.45, reserve: 0, wet: 0.5}
life:
  - seconds: 11
    at: [swing(-12 12), wave(-2 3)]
    turn: swing(2 -2)
    draw:
      - {line: M 0 -14 L -15 -20 -24 -11, width: 6, colour: indigo, load: 1.2, reserve: 1}
      - {oval: [6, -22, 13, 14], ink: 0.4, colour: cream, into: stone, load: 0.7}
      - {box: [1, -37, 10, 5], ink: 0, rough: 0.5, colour: plum, load: 1.2}
      - {oval: [6, -42, 6, 6.4], ink: 0.3, colour: rose with ochre 0.4, load: 0.75}
      - {oval: [11, -42, 2.4, 3.6], ink: 0, colour: white, load: 0.1}
      - {wash: M -40 -15 Q 0 -7 36 -13 L 31 2 Q 0 7 -28 2 Z, ink: 0.3, colour: sap with teal 0.4, into: bottle, load: 1.1, rough: 0.3}
      - {line: M -40 -15 Q 0 -7 36 -13, width: 2, colour: cream, load: 0.6, reserve: 1}
      - {line: M 6 -29 L -6 -20, width: 5, colour: cream, into: stone, load: 0.8, reserve: 1, ink: 0.3}
      - {line: M -8 -21 L 26 11 M -6 -24 L -36 -34, width: 2, colour: ochre, into: umber, load: 1.1, tip: 1.8, reserve: 1}
