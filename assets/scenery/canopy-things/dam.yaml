# Sticks and sods across the stream, with the water piling up behind.
page: 03-canopy
at: [1084, 764]
scale: 0.8
depth: 176
spreads: [84, 64]
draw:
  - {oval: [-12, -22, 32, 22], colour: door, into: teal, load: 0.4, reserve: 0, wet: 0.7, ink: 0, pencil: 0}
  - {wash: M -40 6 Q -6 -12 36 -20 L 42 -6 Q 4 12 -36 18 Z, colour: umber, into: sepia, load: 0.9, rough: 2}
  - {stroke: [-14, 4, 14, -10..0], count: 9, at: [t(-28 28), t(9 -11) + -4..4], width: 2.6, colour: ochre or bark, load: 0.9, reserve: 0.9}
  - {oval: [0, 0, 7, 5], colour: stone, into: slate, load: 0.6, count: 3, at: [t(-36 -14 36), t(16 15 -4)]}
  - {line: M 8 2 Q 16 12 16 26 M 14 0 Q 22 10 23 22, width: 2.4, colour: white, load: 0.9, reserve: 0.95, dry: 0.3}
  - {wash: M 22 34 L 30 30 34 38 42 38 42 44 28 46 Z, colour: bark, load: 1}
