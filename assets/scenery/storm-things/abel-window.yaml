# Two mugs, handles outward.
page: 04-storm
at: [1073, 500]
depth: 45
spreads: [89, 100]
draw:
  - {glow: [0, 0, 52, 48], colour: amber with rose 0.5, load: 0.8, reserve: 0.3, pencil: 0}
  - {glow: [0, 0, 32.5, 31.5], colour: amber, load: 0.8, reserve: 0.45, pencil: 0}
  - {wash: M -13 -15 L 13 -14 12 15 -13 16 Z, colour: gamboge, into: amber, load: 0.75, ink: 0, toward: -90, fade: 1.1, rough: 1.2, edge: 0.9}
  - {glow: [0, 3, 11.7, 12], colour: cream, load: 0.5, reserve: 0.8, pencil: 0}
  - {line: M -13 -7.5 H 13 M 0 -15 V -7.5, colour: pitch with plum 0.25, load: 0.8, width: 1.2, reserve: 0.9}
  - at: [0, 15]
    scale: 0.65
    rough: 0.3
    with:
      - {wash: M -13 0 V -17 H -2 V 0 Z M 3 0 V -14 H 13 V 0 Z, colour: pitch with plum 0.25, load: 1, ink: 0}
      - {line: M -13 -14 Q -21 -9 -13 -4 M 13 -12 Q 20 -8 13 -3, colour: pitch with plum 0.25, load: 1, width: 2, reserve: 0.9}
  - {line: M -17 17 H 17, colour: pitch, load: 1, width: 2.17, reserve: 0.9}
  - {line: M 0 46 R -2 54 12 63 -2 70 4 79 -4 87 5 94 -13 104 4 112 -3 119, colour: gamboge, into: amber, load: 0.8, width: 3.6, reserve: 0.72, tip: 0.25, dry: 0.15, edge: 0, pencil: 0, rough: 1.5}
  - {glow: [0, 71.2, 21, 43.4], colour: amber with rose 0.3, load: 0.6, reserve: 0.36, pencil: 0}
  - {stroke: [t(-14 -12.6 -4.9) * 0.4..1.2, 0, t(14 12.6 4.9) * 0.4..1.2, -1..1], colour: gamboge, into: amber, load: 0.6..0.95, width: 2.6..4.4, belly: 1, reserve: t(0.9 0.83 0.54), pencil: 0, count: 10, at: [t(0 1 -2 3 -5 2 -4 2 -7), t(46 74 116) + -2..2], bend: -0.08..0.08, dry: 0.05..0.3, edge: 0.2, rough: 1.5}
