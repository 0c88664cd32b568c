# The bell that she rang at everyone.
page: 07-return
at: [1270, 526]
depth: 222
draw:
  - {oval: [8, 0, 15, 3], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {line: M 0 -22 V -40, width: 4, colour: sienna, into: umber, load: 1, tip: 1.6, reserve: 1}
  - {wash: M -14 0 Q -9 -6 -8 -16 Q 0 -29 8 -16 Q 9 -6 14 0 Z, ink: 0.35, colour: gamboge, into: sienna, load: 1, rough: 0.7, shade: 3, toward: 0}
  - {stroke: [-4, -18, -7, -4], width: 2.2, pencil: 0, colour: white, load: 0.1, reserve: 0.9}
