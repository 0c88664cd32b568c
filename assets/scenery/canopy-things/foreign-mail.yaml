# The basket for Abroad, on its string, with rissoles.
page: 03-canopy
at: [1452, 708]
scale: 0.9
depth: 170
spreads: [84, 64]
draw:
  - {line: M 0 0 L -14 34 M -1 0 Q -30 70 -110 110, brush: pen, width: 1.1, rough: 0.2}
  - {line: M -32 58 Q -14 10 6 60, width: 2.6, colour: sienna, load: 0.9, reserve: 0.95}
  - {oval: [-13, 58, 20, 7], colour: bark, load: 1.1}
  - {oval: [t(-24 -14), 55, 5.5, 4.4], colour: sienna, load: 1, count: 2}
  - {use: wood-letter, at: [-2, 52], turn: -30, scale: 0.65}
  - {wash: M -34 58 Q -14 68 8 59 L 2 82 Q -14 87 -28 81 Z, colour: ochre, into: sienna, load: 0.9, shade: 4, ink: 0.6}
  - {line: M -31 67 Q -14 75 5 68 M -29 75 Q -14 81 3 75 M -22 64 V 82 M -13 66 V 84 M -4 64 L -5 83, brush: pen, width: 0.8, colour: bark, into: bark, rough: 0.2}
