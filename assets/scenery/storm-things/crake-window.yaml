# The school globe, carried upstairs.
page: 04-storm
at: [1232, 472]
depth: 45
spreads: [110, 122]
draw:
  - {glow: [0, 0, 80, 83.2], colour: amber with rose 0.5, load: 0.8, reserve: 0.3, pencil: 0}
  - {glow: [0, 0, 50, 54.6], colour: amber, load: 0.8, reserve: 0.45, pencil: 0}
  - {wash: M -20 -26 L 20 -25 19 26 -20 27 Z, colour: gamboge, into: amber, load: 0.75, ink: 0, toward: -90, fade: 1.1, rough: 1.2, edge: 0.9}
  - {glow: [0, 5.2, 18, 20.8], colour: cream, load: 0.5, reserve: 0.8, pencil: 0}
  - {line: M -20 -13 H 20 M 0 -26 V -13, colour: pitch with plum 0.25, load: 0.8, width: 1.82, reserve: 0.9}
  - at: [0, 26]
    scale: 1
    rough: 0.3
    with:
      - {oval: [0, -22, 11, 11], colour: prussian, into: night, load: 1, ink: 0}
      - {wash: M -6 -29 L 1 -28 0 -22 5 -17 0 -14 -3 -21 Z, colour: sap, load: 1.1, ink: 0}
      - {line: M 6 -36 C 20 -28 16 -8 0 -8 V -1 M -7 -1 H 7, colour: pitch with plum 0.25, load: 1, width: 2.2, reserve: 0.9}
  - {line: M -24 28 H 24, colour: pitch, load: 1, width: 3.33, reserve: 0.9}
  - {line: M 0 232 R -7 241 13 250 -4 258 11 267 -15 275 6 283 -12 292 7 300 -12 310 9 318 1 326, colour: gamboge, into: amber, load: 0.8, width: 4.3, reserve: 0.72, tip: 0.25, dry: 0.15, edge: 0, pencil: 0, rough: 1.5}
  - {glow: [0, 264.4, 31.5, 55.8], colour: amber with rose 0.3, load: 0.6, reserve: 0.36, pencil: 0}
  - {stroke: [t(-21 -18.9 -7.35) * 0.4..1.2, 0, t(21 18.9 7.35) * 0.4..1.2, -1..1], colour: gamboge, into: amber, load: 0.6..0.95, width: 3.0..5.1, belly: 1, reserve: t(0.9 0.83 0.54), pencil: 0, count: 12, at: [t(0 4 -4 4 -4 4 -11 2 -11), t(232 268 322) + -2..2], bend: -0.08..0.08, dry: 0.05..0.3, edge: 0.2, rough: 1.5}
