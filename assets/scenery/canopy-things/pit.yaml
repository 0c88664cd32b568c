# A pit as deep as a pie dish, concealed by a rhubarb leaf.
page: 03-canopy
at: [940, 724]
scale: 0.8
depth: 172
spreads: [84, 64]
draw:
  - {oval: [0, 0, 24, 11], colour: ochre, into: sienna, load: 0.7, rough: 2.5, ink: 0}
  - {oval: [-2, 0, 17, 7], colour: bark, into: sepia, load: 1.2}
  - {wash: M 16 2 R 8 7 -2 3 -8 -4 0 -12 14 -13 22 -6 Z, colour: green, into: shoot, load: 1, rough: 1.6}
  - {line: M 2 -5 Q 18 -5 32 4, width: 2.4, colour: madder, load: 0.9, reserve: 0.95}
  - {line: M 14 -4 L 8 -11 M 12 -4 L 5 3, brush: pen, width: 0.8, colour: deep, into: deep, rough: 0.2}
  - {oval: [-26, -6, 8, 5], colour: sienna, into: bark, load: 0.7, rough: 2}
