# The ferry. Two over.
page: 07-return
at: [808, 552]
depth: 46
spreads: [190, 60]
draw:
  - {glow: [0, -20, 74.4, 62.0], reserve: 0.9, colour: gamboge, load: 0.85}
  - {stroke: [0, 0, 50..76, 0], width: 3, pencil: 0, colour: teal or madder or dusk, load: 0.55, count: 5, at: [-44..-24, t(4 22)], belly: 1, reserve: 0.2}
life:
  - seconds: 14
    at: [swing(-7 7), 0]
    turn: swing(-1 1)
    draw:
      - {line: M 4 -10 V -62, width: 2.2, colour: sepia, load: 1.1}
      - {wash: M 5 -62 L 19 -58 5 -54 Z, ink: 0.15, colour: madder, load: 1, rough: 0.3}
      - {oval: [-1, -47, 2.6, 3.6], ink: 0, colour: amber, load: 1.2}
      - {wash: M -33 -10 Q -32 -32 -25 -32 Q -18 -30 -17 -10 Z, ink: 0.15, colour: scarlet, into: madder, load: 1, rough: 0.4}
      - {wash: M -19 -10 Q -19 -33 -11 -33 Q -2 -31 -1 -10 Z, ink: 0.15, colour: sap, into: bottle, load: 1, rough: 0.4}
      - {wash: M 20 -10 L 21 -36 Q 27 -42 32 -35 L 33 -10 Z, ink: 0.15, colour: cobalt, into: indigo, load: 1.1, rough: 0.4}
      - {oval: [0, 0, 4, 4.4], ink: 0, colour: rose with ochre 0.62, into: rose with sienna 0.3, load: 0.7, count: 3, at: [t(-25 -11 26), t(-35 -36 -43)]}
      - {oval: [0, 0, 5.4, 2.2], ink: 0, colour: indigo, load: 1.1, count: 2, at: [t(-25 26), t(-39 -47)]}
      - {oval: [-11, -40, 7, 2.2], ink: 0, colour: ochre, load: 1.1}
      - {wash: M -50 -20 Q 0 -8 48 -17 L 40 1 Q 0 5 -38 1 Z, ink: 0.4, colour: viridian, into: bottle, load: 1, rough: 0.5}
      - {line: M -50 -20 Q 0 -8 48 -17, width: 3, colour: cream, load: 0.5, reserve: 1}
