# Two pairs of stockings, hung well apart.
page: 04-storm
at: [1384, 530]
depth: 45
spreads: [134, 144]
draw:
  - {glow: [0, 0, 112, 118.4], colour: amber with rose 0.5, load: 0.8, reserve: 0.3, pencil: 0}
  - {glow: [0, 0, 70, 77.7], colour: amber, load: 0.8, reserve: 0.45, pencil: 0}
  - {wash: M -28 -37 L 28 -36 27 37 -28 38 Z, colour: gamboge, into: amber, load: 0.75, ink: 0, toward: -90, fade: 1.1, rough: 1.2, edge: 0.9}
  - {glow: [0, 7.4, 25.2, 29.6], colour: cream, load: 0.5, reserve: 0.8, pencil: 0}
  - {line: M -28 -18.5 H 28 M 0 -37 V -18.5, colour: pitch with plum 0.25, load: 0.8, width: 2.55, reserve: 0.9}
  - at: [0, 37]
    scale: 1.4
    rough: 0.3
    with:
      - {line: M -20 -39 Q 0 -35 20 -39, colour: pitch with plum 0.25, load: 1, width: 0.8, reserve: 0.9}
      - {wash: M -3 -37 H 3 Q 3 -26 1.5 -15 L 6 -10 Q 5 -7 2 -9 L -2 -13 Q -1 -22 -3 -37 Z, colour: plum with umber 0.5, load: 1.3, ink: 0, count: 4, at: [t(-15 -8 7 14), -1..2], turn: -3..3}
  - {line: M -32 39 H 32, colour: pitch, load: 1, width: 4.67, reserve: 0.9}
  - {line: M 0 138 R -2 147 14 154 -0 162 10 171 -14 177 6 185 -24 194 8 203 -18 210 25 219 -1 226 23 234 -18 243 11 250 -29 257 -4 267 -21 274, colour: gamboge, into: amber, load: 0.8, width: 5.2, reserve: 0.72, tip: 0.25, dry: 0.15, edge: 0, pencil: 0, rough: 1.5}
  - {glow: [0, 184.8, 43.5, 80.6], colour: amber with rose 0.3, load: 0.6, reserve: 0.36, pencil: 0}
  - {stroke: [t(-29 -26.1 -10.15) * 0.4..1.2, 0, t(29 26.1 10.15) * 0.4..1.2, -1..1], colour: gamboge, into: amber, load: 0.6..0.95, width: 3.3..5.9, belly: 1, reserve: t(0.9 0.83 0.54), pencil: 0, count: 18, at: [t(0 3 -4 4 -5 5 -11 3 -14), t(138 190 268) + -2..2], bend: -0.08..0.08, dry: 0.05..0.3, edge: 0.2, rough: 1.5}
life:
  - seconds: 5.9
    at: [swing(-4 4), 196]
    draw:
      - {stroke: [-19.6, 0, 19.6, 0], colour: gamboge, into: amber, load: 0.8, width: 2.6, belly: 1, reserve: 0.8, pencil: 0, count: 3, at: [-6..6, t(-14 16)]}
