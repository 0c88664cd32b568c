# It has been moved to where the sun is, and breaks the patch with its shadow.
page: shed
shown: always
at: [760, 786]
scale: 0.62
depth: 786
draw:
  - {wash: M -12 3 L 16 -7 62 -2 R 74 -10 92 -5 108 -7 112 3 L 138 0 R 150 -3 156 4 140 6 L 114 9 142 17 R 156 17 152 25 138 21 L 108 17 R 100 26 84 21 68 23 58 14 Z, colour: dusk with plum 0.4, into: shadow with sienna 0.4, load: 0.65, toward: 0, reserve: 0, wet: 0.3, edge: 0.2}
  - {wash: M -25 -48 H 25 L 18 0 Q 0 6 -18 0 Z, brush: clay, colour: amber with rose 0.4, into: brick with sepia 0.3, load: 0.8, fade: 1.6, shade: 12}
  - {box: [-28, -56, 56, 11], round: 3, brush: clay, colour: amber with cream 0.4, load: 0.8, fade: 1.6, shade: 6}
  - {line: M 0 -56 Q -6 -90 -24 -116 M 2 -56 Q 6 -100 8 -134 M 4 -56 Q 18 -84 32 -106, width: 2.2, colour: olive, load: 1.3, reserve: 1}
  - {oval: [t(-32 34) + -4..4, fan(-60 -90), 10..14, 7..9], count: 11, colour: lime or sap, into: olive or pine, load: 1, fade: 1, toward: 20, turn: -6..6, rough: 6, wet: 0.2, ink: 0}
  - {foliage: [t(-26 8 34), t(-120 -138 -108), t(14 16 11), t(12 13 10)], count: 3, dab: 5, loose: 0.5, colour: scarlet with amber 0.2, into: madder, load: 1.1, reserve: 1}
  - {oval: [t(-46 44), 4..22, 3.4, 2], count: 4, colour: scarlet, load: 0.9, ink: 0}
