# A jar of green glass, with a night-light behind it.
page: 04-storm
at: [702, 478]
depth: 45
spreads: [110, 122]
draw:
  - {glow: [0, 0, 80, 83.2], colour: sap, load: 0.8, reserve: 0.3, pencil: 0}
  - {glow: [0, 0, 50, 54.6], colour: sap, load: 0.8, reserve: 0.45, pencil: 0}
  - {wash: M -20 -26 L 20 -25 19 26 -20 27 Z, colour: lime with gamboge 0.3, into: sap with viridian 0.4, load: 0.75, ink: 0, toward: -90, fade: 1.1, rough: 1.2, edge: 0.9}
  - {glow: [0, 5.2, 18, 20.8], colour: cream, load: 0.5, reserve: 0.8, pencil: 0}
  - {line: M -20 -13 H 20 M 0 -26 V -13, colour: pitch with plum 0.25, load: 0.8, width: 1.82, reserve: 0.9}
  - at: [0, 26]
    scale: 1
    rough: 0.3
    with:
      - {wash: M -8 0 Q -12 -14 -5 -20 V -26 H 5 V -20 Q 12 -14 8 0 Z, colour: pine with sap 0.3, load: 1.2, ink: 0}
      - {oval: [0, -9, 3, 5], colour: lime, load: 0.4, ink: 0}
  - {line: M -24 28 H 24, colour: pitch, load: 1, width: 3.33, reserve: 0.9}
  - {line: M 0 122 R -5 130 13 139 -6 147 17 154 -10 162 -1 170 -14 179 -1 187 -7 194 18 203 0 211 18 218 -13 226, colour: lime with gamboge 0.3, into: sap with viridian 0.4, load: 0.8, width: 4.3, reserve: 0.72, tip: 0.25, dry: 0.15, edge: 0, pencil: 0, rough: 1.5}
  - {glow: [0, 158, 31.5, 62], colour: amber with rose 0.3, load: 0.6, reserve: 0.36, pencil: 0}
  - {stroke: [t(-21 -18.9 -7.35) * 0.4..1.2, 0, t(21 18.9 7.35) * 0.4..1.2, -1..1], colour: lime with gamboge 0.3, into: sap with viridian 0.4, load: 0.6..0.95, width: 3.0..5.1, belly: 1, reserve: t(0.9 0.83 0.54), pencil: 0, count: 14, at: [t(0 2 -4 3 -4 5 -11 2 -13), t(122 162 222) + -2..2], bend: -0.08..0.08, dry: 0.05..0.3, edge: 0.2, rough: 1.5}
life:
  - seconds: 6.2
    at: [swing(-4 4), 167]
    draw:
      - {stroke: [-14, 0, 14, 0], colour: lime with gamboge 0.3, into: sap with viridian 0.4, load: 0.8, width: 2.6, belly: 1, reserve: 0.8, pencil: 0, count: 3, at: [-6..6, t(-14 16)]}
