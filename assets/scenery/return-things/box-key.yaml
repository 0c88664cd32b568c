# The key of the pillar box, on its loop.
page: 07-return
at: [1378, 778]
depth: 307
draw:
  - {oval: [3, 2, 20, 3], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {line: M -8 -4 L 20 4 M 18 4 L 16 11 M 12 2 L 10 8, width: 3.6, colour: gamboge, into: amber with sienna 0.4, load: 1.2, reserve: 1}
  - {line: M -8 -4 R -12 -12 -20 -10 -20 -2 -13 0 Z, width: 3, colour: gamboge, into: amber, load: 1.2, reserve: 1}
  - {line: M -18 0 Q -24 30 -12 34 Q -6 20 -14 1, width: 1.5, colour: cream, load: 0.6, reserve: 1}
