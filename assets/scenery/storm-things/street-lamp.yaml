# Still burning, an inch clear.
page: 04-storm
at: [766, 748]
draw:
  - {glow: [0, -26, 70, 62], colour: amber, load: 0.7, reserve: 0.5, pencil: 0}
  - {line: M 0 8 R -0 16 13 24 -0 32 11 40 -16 49 8 57 -17 65 9 73 -10 81, colour: gamboge, into: amber, load: 0.8, width: 4.1, reserve: 0.72, tip: 0.25, dry: 0.15, edge: 0, pencil: 0, rough: 1.5}
  - {glow: [0, 33.2, 28.5, 43.4], colour: amber with rose 0.3, load: 0.6, reserve: 0.36, pencil: 0}
  - {stroke: [t(-19 -17.1 -6.65) * 0.4..1.2, 0, t(19 17.1 6.65) * 0.4..1.2, -1..1], colour: gamboge, into: amber, load: 0.6..0.95, width: 2.9..4.9, belly: 1, reserve: t(0.9 0.83 0.54), pencil: 0, count: 10, at: [t(0 2 -3 3 -4 2 -7 2 -11), t(8 36 78) + -2..2], bend: -0.08..0.08, dry: 0.05..0.3, edge: 0.2, rough: 1.5}
  - {wash: M -10 -3 L -17 -42 H 17 L 10 -3 Z, colour: gamboge, into: lamp, load: 0.7, ink: 0}
  - {glow: [0, -21, 11, 16], colour: white, load: 0.1, reserve: 1, pencil: 0}
  - {line: M -10 -3 L -17 -42 M 10 -3 L 17 -42 M 4 -3 L 6 -42 M -12 -2 H 12 M 0 -56 V -66, colour: pitch, load: 1, width: 2.2, reserve: 0.9}
  - {wash: M -22 -41 L -6 -55 H 6 L 22 -41 Z, colour: pitch, load: 1, ink: 0, rough: 0.4}
  - {oval: [0, -62, 3, 3], colour: pitch, load: 1, ink: 0}
  - {stroke: [-30, 3, 30, 3], colour: moonlit, load: 0.5, width: 2, belly: 0.9, reserve: 0.8, pencil: 0, dry: 0.3}
