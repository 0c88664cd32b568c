# A plate of buns in the gable end.
page: 04-storm
at: [158, 404]
depth: 45
spreads: [122, 142]
draw:
  - {glow: [0, 0, 96, 115.2], colour: amber with rose 0.5, load: 0.8, reserve: 0.3, pencil: 0}
  - {glow: [0, 0, 60, 75.6], colour: amber, load: 0.8, reserve: 0.45, pencil: 0}
  - {wash: M -24 -36 L 24 -35 23 36 -24 37 Z, colour: gamboge, into: amber, load: 0.75, ink: 0, toward: -90, fade: 1.1, rough: 1.2, edge: 0.9}
  - {glow: [0, 7.2, 21.6, 28.8], colour: cream, load: 0.5, reserve: 0.8, pencil: 0}
  - {line: M -24 -18 H 24 M 0 -36 V -18, colour: pitch with plum 0.25, load: 0.8, width: 2.18, reserve: 0.9}
  - at: [0, 36]
    scale: 1.2
    rough: 0.3
    with:
      - {oval: [0, 0, 7, 5.5], colour: sienna, into: umber, load: 1.4, ink: 0, count: 3, at: [t(-12 12), -9]}
      - {oval: [0, 0, 7, 5.5], colour: sienna, into: umber, load: 1.3, ink: 0, count: 2, at: [t(-6 6), -18]}
      - {oval: [0, -27, 7, 5.5], colour: sienna, load: 1.3, ink: 0}
      - {line: M -18 -3 H 18, colour: pitch with plum 0.25, load: 1, width: 3, reserve: 0.9}
  - {line: M -28 38 H 28, colour: pitch, load: 1, width: 4, reserve: 0.9}
  - {line: M 0 278 R -8 287 14 295 0 304 15 312 -10 321 10 331 -15 339 0 348, colour: gamboge, into: amber, load: 0.8, width: 4.8, reserve: 0.72, tip: 0.25, dry: 0.15, edge: 0, pencil: 0, rough: 1.5}
  - {glow: [0, 301.76, 37.5, 40.92], colour: amber with rose 0.3, load: 0.6, reserve: 0.36, pencil: 0}
  - {stroke: [t(-25 -22.5 -8.75) * 0.4..1.2, 0, t(25 22.5 8.75) * 0.4..1.2, -1..1], colour: gamboge, into: amber, load: 0.6..0.95, width: 3.1..5.5, belly: 1, reserve: t(0.9 0.83 0.54), pencil: 0, count: 9, at: [t(0 4 -5 7 -8 5 -7 2 -15), t(278 304 344) + -2..2], bend: -0.08..0.08, dry: 0.05..0.3, edge: 0.2, rough: 1.5}
