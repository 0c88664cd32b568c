# A sack of something, and pots that were going to be washed.
page: shed
shown: always
at: [1496, 790]
scale: 0.66
depth: 780
draw:
  - {oval: [30, -2, 84, 9], colour: dusk with umber 0.4, load: 0.55, reserve: 0, wet: 0.5}
  - {wash: M 10 -86 R 44 -66 58 -30 52 -6 0 -10 Z, colour: shadow, load: 0.5, reserve: 0, wet: 0.5}
  - {wash: M -10 -78 L -20 -96 -4 -92 6 -100 16 -91 8 -77 Q 38 -60 36 -22 L 41 1 Q 0 7 -40 1 L -35 -20 Q -38 -60 -10 -78 Z, colour: ochre with stone 0.4, into: umber with shadow 0.4, load: 1.1, fade: 1.3, toward: 15, shade: 12, grain: 0.8, rough: 2.4}
  - {line: M -8 -72 Q -20 -52 -20 -34 M 4 -72 Q 10 -54 8 -42 M -28 -12 Q -6 -4 18 -14, width: 3, belly: 1, brush: glaze, colour: umber, load: 0.5, wet: 0.3}
  - {line: M -11 -78 L 9 -77 q 6 6 3 16, width: 2, colour: cream, load: 0.7, reserve: 1}
  - {use: pot, count: 3, at: [50, t(10 -6)], turn: t(0 5), scale: 0.75}
