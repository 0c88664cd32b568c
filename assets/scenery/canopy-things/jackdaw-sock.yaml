# The young jackdaw in his sock, shouting, beside rowan berries that he may not have.
page: 03-canopy
at: [244, 232]
scale: 1
depth: 123
spreads: [84, 64]
draw:
  - {line: M -12 22 L -2 -8 14 22, brush: pen, width: 1.6, rough: 0.2}
  - {oval: [1, 14, 12, 13], colour: slate, into: indigo, load: 1.1}
  - {oval: [4, 8, 8, 6], colour: sepia, into: indigo, load: 1.6}
  - {wash: M 9 8 L 25 0 15 12 25 16 10 17 Z, colour: gamboge, into: amber, load: 1}
  - {oval: [5, 11, 2.6, 2.6], colour: white, load: 0.8}
  - {oval: [5.5, 11, 1.2, 1.2], brush: dark, load: 1.8, rough: 0}
  - {wash: M -13 20 H 15 Q 17 44 13 58 Q 34 62 31 74 Q 24 82 0 74 Q -14 70 -12 54 Z, colour: cream, into: stone, load: 0.6, shade: 4, ink: 0.5}
  - {line: M -12 26 H 14 M -12 35 H 14, width: 4, colour: scarlet, load: 0.85, reserve: 0.95}
  - {oval: [25, 71, 6, 6], colour: slate, load: 0.7}
  - {oval: [-28..-16, 8..20, 2.6, 2.6], colour: scarlet, load: 1, count: 7, ink: 0}
