# The oilskin, soft at the corners, with its string undone.
page: 07-return
at: [1188, 762]
depth: 304
draw:
  - {oval: [8, 0, 32, 4], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {wash: M -26 0 L -22 -44 Q 4 -50 28 -46 L 27 -1 Z, ink: 0.35, colour: gamboge with olive 0.35, into: olive with sienna 0.4, load: 0.95, rough: 1.3, shade: 3}
  - {line: M -22 -43 L 2 -26 27 -45, width: 1.3, colour: umber, load: 0.8}
  - {line: M 3 -47 V -2 M -24 -22 H 27 M 3 -22 Q -14 -40 -12 -24 Q -16 -10 -24 -6, width: 1.6, colour: cream, load: 0.4, reserve: 1}
