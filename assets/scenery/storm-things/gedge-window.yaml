# The bell, black against Mr Gedge’s lamp.
page: 04-storm
at: [1163, 314]
depth: 45
spreads: [86, 102]
draw:
  - {glow: [0, 0, 48, 51.2], colour: amber with rose 0.5, load: 0.8, reserve: 0.3, pencil: 0}
  - {glow: [0, 0, 30, 33.6], colour: amber, load: 0.8, reserve: 0.45, pencil: 0}
  - {wash: M -12 16 L -12 -4 Q -12 -16 0 -19 Q 12 -16 12 -4 L 12 16 Z, colour: gamboge, into: amber, load: 0.75, ink: 0, toward: -90, fade: 1.1, rough: 1.2, edge: 0.9}
  - {glow: [0, 3.2, 10.8, 12.8], colour: cream, load: 0.5, reserve: 0.8, pencil: 0}
  - {line: M -12 -8 H 12 M 0 -16 V -8, colour: pitch with plum 0.25, load: 0.8, width: 1.2, reserve: 0.9}
  - at: [0, 16]
    scale: 0.6
    rough: 0.3
    with:
      - {wash: M -13 -8 Q -8 -14 -8 -24 Q 0 -36 8 -24 Q 8 -14 13 -8 Z, colour: pitch with plum 0.25, load: 1, ink: 0}
      - {oval: [0, -6, 3, 3], colour: pitch with plum 0.25, load: 1, ink: 0}
  - {line: M -16 18 H 16, colour: pitch, load: 1, width: 2, reserve: 0.9}
  - {line: M 0 326 R -4 336 14 347 -1 357 11 368, colour: gamboge, into: amber, load: 0.8, width: 3.4, reserve: 0.56, tip: 0.25, dry: 0.15, edge: 0, pencil: 0, rough: 1.5}
  - {glow: [0, 340.4, 19.5, 24.8], colour: amber with rose 0.3, load: 0.6, reserve: 0.28, pencil: 0}
  - {stroke: [t(-13 -11.7 -4.55) * 0.4..1.2, 0, t(13 11.7 4.55) * 0.4..1.2, -1..1], colour: gamboge, into: amber, load: 0.6..0.95, width: 2.6..4.3, belly: 1, reserve: t(0.7 0.64 0.42), pencil: 0, count: 5, at: [t(0 2 -2 2 -3 3 -5 2 -8), t(326 342 366) + -2..2], bend: -0.08..0.08, dry: 0.05..0.3, edge: 0.2, rough: 1.5}
