# A hurricane lamp on the wall, with a sprig of rosemary at its foot.
at: [716, 386]
scale: 0.4
shed: {at: [1082, 459], scale: 0.54, depth: 640}
depth: 440
effect: lamplight
parts:
  tin: [{line: M -14 -12 Q -27 -14 -26 -28 L -24 -62 Q -23 -74 -9 -76, width: 4, colour: pine, into: indigo, load: 0.95, reserve: 1, pencil: 0.9}]
draw:
  - {glow: [0, -42, 100, 90], colour: white, reserve: 0.8}
  - {glow: [0, -40, 104, 92], colour: gamboge, into: amber, load: 0.62, reserve: 0}
  - {oval: [0, -41, 44, 45], brush: glaze, colour: gamboge, into: amber with rose 0.4, load: 0.2, wet: 0.55, rough: 6}
  - {oval: [10, 1, 30, 4], brush: shadow}
  - {line: M -24 -66 R -23 -86 -13 -102 2 -108 17 -101 25 -85 24 -66, brush: pen, width: 1.7, load: 1.1}
  - {use: tin}
  - {use: tin, stretch: [-1, 1]}
  - {wash: M -9 -64 C -22 -50 -22 -30 -11 -21 H 11 C 22 -30 22 -50 9 -64 Z, colour: gamboge, into: amber, load: 0.55, fade: 1.5, toward: 90, ink: 0.4}
  - {glow: [0, -39, 15, 20], colour: white, reserve: 0.9}
  - {foliage: [0, 7, 44, 7], dab: 9, brush: drop, colour: amber, load: 0.55, wet: 0.5}
  - {wash: M 0 -26 C -9 -30 -4 -40 1 -51 C 3 -41 9 -31 0 -26 Z, colour: amber, into: scarlet with amber 0.5, load: 0.9, toward: 90, ink: 0}
  - {oval: [0, -33, 2, 4], brush: lift, reserve: 1, dry: 0}
  - {line: M -10 -54 Q -16 -44 -13 -33, width: 2.6, belly: 1, brush: lift, reserve: 1}
  - colour: viridian with cerulean 0.3
    into: pine with indigo 0.5
    load: 0.7
    fade: 1.6
    toward: 0
    grain: 0.7
    ink: 0.5
    dry: 0.14
    rough: 1
    mingle: 0.35
    with:
      - {wash: M -22 0 L -20 -12 Q -16 -17 -10 -18 L -11 -23 H 11 L 10 -18 Q 17 -17 20 -12 L 22 0 Q 0 5 -22 0 Z, shade: 6}
      - {wash: M -14 -62 L -8 -70 V -81 L -13 -82 Q 0 -94 13 -83 L 8 -81 V -70 L 14 -63 Q 0 -60 -14 -62 Z, shade: 4}
  - {oval: [t(-4 4), -76, 1, 1.7], count: 3, colour: gamboge, load: 0.9, ink: 0}
  - {line: M -19 -11 Q 0 -7 19 -11, brush: pen, colour: indigo, width: 1.2}
  - {stroke: [-13, -13, -14, 0], width: 4, belly: 0.6, brush: lift}
  - {oval: [10, -16, 3, 2.6], colour: ochre, into: sienna, load: 1.1}
  - {foliage: [t(-4 12), t(-84 -4), 6, 3], count: 2, dab: 3, brush: drop, colour: sienna, load: 0.6, wet: 0.4}
  - along: M 10 7 Q 36 6 60 -8
    with:
      - {trace: 1.6, colour: umber, load: 1.1}
      - {leaf: [0, 0, 0, -13..-9], count: 14, on: t(0.2 1), turn: odd(-1 1) * 25..50, width: 3, colour: pine, into: viridian, load: 0.9..1.2, pencil: 0.5}
      - {oval: [-5..5, 0, 2.4, 2], count: 4, on: t(0.5 0.95), colour: cobalt, load: 1.2, ink: 0}
