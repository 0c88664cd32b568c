# Asleep in a nest of grass, holding its own feet.
page: 03-canopy
at: [1398, 816]
scale: 0.95
depth: 181
spreads: [84, 64]
draw:
  - count: 3
    turn: t(-110 -30 70)
    with:
      - {leaf: [0, 0, 0, -44], width: 32, teeth: 9, colour: green, into: shoot, load: 0.9}
  - {foliage: [0, -6, 29, 23], dab: 4, loose: 0.6, colour: ochre, into: bark, load: 0.9, reserve: 0.95, wet: 0, pencil: 0.6, ink: 0}
  - {oval: [0, -8, 21, 17], colour: bark, load: 1.3}
  - {oval: [0, -9, 17, 14], colour: amber, into: sienna, load: 0.75}
  - {oval: [-7, -10, 9, 8], colour: amber with cream 0.5, load: 0.7}
  - {oval: [-5, -19, 3.6, 3.6], colour: rose, into: sienna, load: 0.8}
  - {line: M 15 -6 Q 8 9 -14 1, width: 7, colour: sienna with amber 0.5, load: 0.9, reserve: 0.95, belly: 0.4, dry: 0.15, ink: 0.3}
  - {line: M -12 -11 Q -9 -8 -6 -11, brush: pen, width: 1.2, rough: 0.2}
  - {oval: [t(-2 3), -3, 2, 1.6], colour: rose, load: 0.8, count: 2}
  - {oval: [-15, -7, 1.1, 1.1], brush: dark, load: 1.8, rough: 0}
