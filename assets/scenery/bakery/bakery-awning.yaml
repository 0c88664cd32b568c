# Wound out against the rain, with the pole left by the door.
page: 01-soil
at: [641, 271]
depth: 318
scale: 0.5
parts:
  scallop:
    - {wash: M -7.6 0 H 7.6 V 6 C 6 13 -6 13 -7.6 6 Z, turn: -4..4, stretch: [1, 0.9..1.1], toward: 90, rough: 0.7, ink: 0.3}
  red-scallop:
    - {use: scallop, colour: scarlet with rose 0.2, into: madder with rose 0.3, load: 0.55..0.85, dry: 0.12}
  pale-scallop:
    - {use: scallop, colour: shadow with cream 0.5, into: cream, load: 0.4}
draw:
  - {wash: M -80 -10 H 78 L 84 12 R 70 13 50 15 20 12 -10 15 -44 11 -76 12 Z, brush: shadow, toward: 90, load: 0.55, wet: 0.45}
  - {line: M -84 -8 L -72 22 M 77 -8 L 70 22, brush: pen, width: 1.8, load: 1.3}
  - {wash: M -74 -42 Q 0 -40 74 -42 Q 78 -22 80 -11 Q 0 -5 -88 -11 Q -80 -22 -74 -42 Z, colour: cream, into: white, load: 0.4, toward: 90, ink: 0.5}
  - {wash: M -74 -42 L -61 -42 Q -66 -22 -73 -10 L -88 -11 Q -80 -22 -74 -42 Z, brush: glaze, colour: scarlet with rose 0.3, into: scarlet with amber 0.3, load: 0.6..0.85, fade: 0.55, toward: 90, dry: 0.1..0.25, wet: 0.1, pencil: 0.45}
  - {wash: M -47 -41 L -34 -41 Q -37 -22 -42 -9 L -58 -9 Q -52 -22 -47 -41 Z, brush: glaze, colour: scarlet with rose 0.3, into: scarlet with amber 0.3, load: 0.6..0.85, fade: 0.55, toward: 90, dry: 0.1..0.25, wet: 0.1, pencil: 0.45}
  - {wash: M -20 -41 L -7 -41 Q -9 -22 -13 -8 L -28 -8 Q -23 -22 -20 -41 Z, brush: glaze, colour: scarlet with rose 0.3, into: scarlet with amber 0.3, load: 0.6..0.85, fade: 0.55, toward: 90, dry: 0.1..0.25, wet: 0.1, pencil: 0.45}
  - {wash: M 7 -41 L 20 -41 Q 21 -22 20 -8 L 3 -8 Q 6 -22 7 -41 Z, brush: glaze, colour: scarlet with rose 0.3, into: scarlet with amber 0.3, load: 0.6..0.85, fade: 0.55, toward: 90, dry: 0.1..0.25, wet: 0.1, pencil: 0.45}
  - {wash: M 34 -41 L 47 -41 Q 50 -22 50 -9 L 35 -9 Q 35 -22 34 -41 Z, brush: glaze, colour: scarlet with rose 0.3, into: scarlet with amber 0.3, load: 0.6..0.85, fade: 0.55, toward: 90, dry: 0.1..0.25, wet: 0.1, pencil: 0.45}
  - {wash: M 61 -42 L 74 -42 Q 78 -22 80 -11 L 64 -10 Q 63 -22 61 -42 Z, brush: glaze, colour: scarlet with rose 0.3, into: scarlet with amber 0.3, load: 0.6..0.85, fade: 0.55, toward: 90, dry: 0.1..0.25, wet: 0.1, pencil: 0.45}
  - {use: red-scallop, at: [-81, -10.6]}
  - {use: pale-scallop, at: [-66, -9.8]}
  - {use: red-scallop, at: [-50, -9.1]}
  - {use: pale-scallop, at: [-35, -8.5]}
  - {use: red-scallop, at: [-20, -8.2]}
  - {use: pale-scallop, at: [-5, -8.0]}
  - {use: red-scallop, at: [12, -8.2]}
  - {use: pale-scallop, at: [27, -8.5]}
  - {use: red-scallop, at: [43, -9.1]}
  - {use: pale-scallop, at: [57, -9.8]}
  - {use: red-scallop, at: [72, -10.6]}
  - {foliage: [26, -33, 44, 6], dab: 7, brush: drop, colour: shadow, load: 0.4}
  - {line: M -77 -43 Q 0 -41 77 -43, width: 3.4, colour: pine, into: sepia, load: 1, reserve: 1, dry: 0.15, pencil: 0.9}
  - {line: M 72 84 L 83 14, width: 2.6, tip: 0.8, brush: wood, colour: sienna, load: 1.1, reserve: 1, pencil: 0.9}
  - {line: M 83 14 L 84 8 C 91 6 88 -2 83 2, brush: pen, width: 1.6, load: 1.4}
  - {petal: [0, 0, 0, 5], count: 3, at: [t(-82 -80 -83), t(8 24 52)], width: 2.8, widest: 0.75, colour: cerulean, into: cobalt, load: 1, reserve: 1, pencil: 0.5}
  - {oval: [-72, 94, 20, 3], brush: glaze, colour: cerulean, load: 0.6, dry: 0.2, rough: 1.5}
