# The hazel, in the one year that it cropped. The thread is black.
page: 03-canopy
at: [1156, 756]
scale: 0.85
depth: 175
spreads: [84, 64]
draw:
  - {oval: [16, 1, 26, 6], colour: teal with dusk 0.4, load: 0.5, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {line: M 0 0 Q -2 -24 -14 -50 M 0 0 Q 4 -30 2 -62 M 1 -8 Q 8 -30 20 -46, width: 2.2, colour: bark, load: 0.9, reserve: 0.95, tip: 0.4}
  - {foliage: [2, -54, 28, 18], dab: 6, loose: 0.6, colour: green, into: teal, load: 0.9, reserve: 0.7, wet: 0.25, pencil: 0.5, ink: 0}
  - count: 4
    at: [t(-20 -6 13 25), t(-30 -40 -28 -38)]
    with:
      - {line: M 0 -13 V -3, brush: pen, width: 0.6, rough: 0.2}
      - {oval: [0, 0, 6, 4.8], colour: amber, into: sienna, load: 1, ink: 0.6}
      - {oval: [-1, -2, 2.4, 1.1], colour: white, load: 0.8, ink: 0}
