# The honey jar, under the eyebrow of the thatch.
page: 04-storm
at: [825, 512]
depth: 45
spreads: [89, 102]
draw:
  - {glow: [0, 0, 52, 51.2], colour: amber with rose 0.5, load: 0.8, reserve: 0.3, pencil: 0}
  - {glow: [0, 0, 32.5, 33.6], colour: amber, load: 0.8, reserve: 0.45, pencil: 0}
  - {wash: M -13 16 L -13 -3 Q -13 -16 0 -19 Q 13 -16 13 -3 L 13 16 Z, colour: gamboge, into: amber, load: 0.75, ink: 0, toward: -90, fade: 1.1, rough: 1.2, edge: 0.9}
  - {glow: [0, 3.2, 11.7, 12.8], colour: cream, load: 0.5, reserve: 0.8, pencil: 0}
  - {line: M -13 -8 H 13 M 0 -16 V -8, colour: pitch with plum 0.25, load: 0.8, width: 1.2, reserve: 0.9}
  - at: [0, 16]
    scale: 0.65
    rough: 0.3
    with:
      - {wash: M -9 0 Q -14 -14 -7 -22 H 7 Q 14 -14 9 0 Z, colour: amber with brick 0.5, load: 1.4, ink: 0}
      - {line: M -8 -24 H 8 M 3 -25 L 10 -35, colour: pitch with plum 0.25, load: 1, width: 4, reserve: 0.9}
  - {line: M -17 18 H 17, colour: pitch, load: 1, width: 2.17, reserve: 0.9}
  - {line: M 0 40 R -1 49 15 57 -1 64 8 73 -5 81 5 89 -7 97 -0 104 -7 113 8 121 -2 128, colour: gamboge, into: amber, load: 0.8, width: 3.6, reserve: 0.72, tip: 0.25, dry: 0.15, edge: 0, pencil: 0, rough: 1.5}
  - {glow: [0, 70.24, 21, 52.08], colour: amber with rose 0.3, load: 0.6, reserve: 0.36, pencil: 0}
  - {stroke: [t(-14 -12.6 -4.9) * 0.4..1.2, 0, t(14 12.6 4.9) * 0.4..1.2, -1..1], colour: gamboge, into: amber, load: 0.6..0.95, width: 2.6..4.4, belly: 1, reserve: t(0.9 0.83 0.54), pencil: 0, count: 12, at: [t(0 1 -3 3 -4 1 -4 1 -9), t(40 74 124) + -2..2], bend: -0.08..0.08, dry: 0.05..0.3, edge: 0.2, rough: 1.5}
life:
  - seconds: 5
    at: [swing(-4 4), 78]
    draw:
      - {stroke: [-9.1, 0, 9.1, 0], colour: gamboge, into: amber, load: 0.8, width: 2.6, belly: 1, reserve: 0.8, pencil: 0, count: 3, at: [-6..6, t(-14 16)]}
