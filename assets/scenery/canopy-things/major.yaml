# Major on his back in a bonnet, with a twig for a thermometer.
page: 03-canopy
at: [930, 664]
scale: 0.8
depth: 166
spreads: [84, 64]
draw:
  - {foliage: [2, -6, 48, 20], dab: 5, loose: 0.6, colour: green, into: teal, load: 0.7, reserve: 0, wet: 0.25, pencil: 0, ink: 0}
  - {use: wood-fern, at: [28, -4], colour: green, load: 0.6}
  - {line: M -14 -12 L -22 -26 -17 -32 M -6 -14 L -8 -29 -2 -32 M 10 -14 L 5 -27 10 -30, width: 5, colour: sienna with bark 0.5, load: 0.9, reserve: 0.95, ink: 0.5}
  - {line: M -24 -6 Q -34 -6 -38 -14, width: 4.4, colour: bark, load: 0.9, reserve: 0.95, tip: 0.4}
  - {wash: M -26 -6 R -16 -18 6 -19 20 -10 10 2 -14 2 Z, colour: white, into: cream, load: 0.5, ink: 0.7}
  - {oval: [-12, -4, 10, 6], colour: bark, into: sienna, load: 1}
  - {oval: [28, -9, 13, 13], colour: rose, into: white, load: 0.8, ink: 0.6}
  - {wash: M 18 -8 L 18 -26 Q 22 -30 26 -25 L 32 -12 Q 30 -2 18 -8 Z, colour: sienna, into: bark, load: 1}
  - {oval: [22, 0, 8, 4.4], colour: bark, load: 1.2}
  - {oval: [21, -27, 2, 2], brush: dark, load: 1.8, rough: 0}
  - {line: M 19 -21 L 10 -40, brush: pen, width: 1.4, rough: 0.2}
