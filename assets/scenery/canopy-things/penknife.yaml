# Her penknife, pinning the proof to the ash.
page: 03-canopy
at: [1312, 404]
scale: 0.95
depth: 140
spreads: [84, 64]
draw:
  - {oval: [6, 10, 18, 20], colour: teal with dusk 0.4, load: 0.5, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {wash: M -16 -8 L 14 -12 18 24 -11 29 Z, colour: white, into: cream, load: 0.4, ink: 0.5}
  - {line: M -9 6 L 10 3 M -8 12 L 11 9 M -7 18 L 5 16, brush: pen, width: 0.8, rough: 0.2}
  - {wash: M 0 -2 L 10 -22 16 -18 Q 10 -6 0 -2 Z, colour: white, into: slate, load: 0.7, ink: 0.7}
  - {line: M 14 -21 L 28 -43, width: 8, colour: madder, load: 1.1, reserve: 0.95, ink: 0.5}
  - {oval: [t(16 26), t(-24 -40), 1.4, 1.4], colour: gamboge, load: 0.8, count: 2}
