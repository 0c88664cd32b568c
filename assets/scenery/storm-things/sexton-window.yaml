# The mended soldier stands guard.
page: 04-storm
at: [1141, 492]
depth: 45
spreads: [98, 112]
draw:
  - {glow: [0, 0, 64, 67.2], colour: amber with rose 0.5, load: 0.8, reserve: 0.3, pencil: 0}
  - {glow: [0, 0, 40, 44.1], colour: amber, load: 0.8, reserve: 0.45, pencil: 0}
  - {wash: M -16 -21 L 16 -20 15 21 -16 22 Z, colour: gamboge, into: amber, load: 0.75, ink: 0, toward: -90, fade: 1.1, rough: 1.2, edge: 0.9}
  - {glow: [0, 4.2, 14.4, 16.8], colour: cream, load: 0.5, reserve: 0.8, pencil: 0}
  - {line: M -16 -10.5 H 16 M 0 -21 V -10.5, colour: pitch with plum 0.25, load: 0.8, width: 1.45, reserve: 0.9}
  - at: [0, 21]
    scale: 0.8
    rough: 0.3
    with:
      - {wash: M -5 0 L -4 -14 -6 -15 -6 -26 -3 -28 -4 -40 4 -40 3 -28 6 -26 6 -15 4 -14 5 0 1 0 0 -11 -1 0 Z, colour: pitch with plum 0.25, load: 1, ink: 0}
      - {wash: M -6 -15 V -26 H 6 V -15 Z, colour: madder, load: 1.3, ink: 0}
      - {line: M 8 -14 L 10 -38, colour: pitch with plum 0.25, load: 1, width: 1.6, reserve: 0.9}
  - {line: M -20 23 H 20, colour: pitch, load: 1, width: 2.67, reserve: 0.9}
  - {line: M 0 86 R -6 94 11 101 1 109 15 118 -11 125 1 132 -11 141 8 148 -10 156 14 164 -4 171 15 179 -6 187 7 194 -17 203 3 209 -12 217 10 226 -7 234 17 241 -4 249 13 256 -13 265, colour: gamboge, into: amber, load: 0.8, width: 3.9, reserve: 0.72, tip: 0.25, dry: 0.15, edge: 0, pencil: 0, rough: 1.5}
  - {glow: [0, 147.2, 25.5, 105.4], colour: amber with rose 0.3, load: 0.6, reserve: 0.36, pencil: 0}
  - {stroke: [t(-17 -15.3 -5.95) * 0.4..1.2, 0, t(17 15.3 5.95) * 0.4..1.2, -1..1], colour: gamboge, into: amber, load: 0.6..0.95, width: 2.8..4.7, belly: 1, reserve: t(0.9 0.83 0.54), pencil: 0, count: 24, at: [t(0 3 -2 3 -6 4 -9 2 -8), t(86 154 256) + -2..2], bend: -0.08..0.08, dry: 0.05..0.3, edge: 0.2, rough: 1.5}
life:
  - seconds: 6.1
    at: [swing(-4 4), 162]
    draw:
      - {stroke: [-11.2, 0, 11.2, 0], colour: gamboge, into: amber, load: 0.8, width: 2.6, belly: 1, reserve: 0.8, pencil: 0, count: 3, at: [-6..6, t(-14 16)]}
