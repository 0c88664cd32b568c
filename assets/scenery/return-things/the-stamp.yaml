# The stamp, on crooked: the reddest thing on the page.
page: 07-return
at: [1206, 786]
depth: 308
draw:
  - {glow: [6, -22, 50, 36], reserve: 0.3, colour: gamboge, load: 0.4}
  - {oval: [8, 1, 36, 4], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {wash: M -32 -3 L -28 -41 36 -36 33 2 Z, ink: 0.5, colour: white, into: cream, load: 0.25, rough: 0.5}
  - {line: M -21 -13 L -20 -23 -16 -17 -12 -23 -12 -13 M -8 -22 Q -9 -12 -5 -12 Q -1 -12 -1 -22 M 3 -12 L 4 -21 7 -16 11 -21 11 -11 M -20 -7 L 12 -5, width: 1.2, colour: indigo, load: 1, rough: 0.2}
  - {box: [-8, -9.5, 16, 19], ink: 0, rough: 0.7, colour: scarlet, into: scarlet, load: 1.6, at: [23, -26], turn: 15}
  - {oval: [23, -26, 3, 4.2], ink: 0, colour: rose, load: 0.7}
