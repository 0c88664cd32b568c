# First again, and plainly Mr Oakes.
at: [1268, 852]
scale: 0.56
parts:
  vine-leaf:
    - {wash: M 0 0 Q -14 8 -24 -2 L -19 -10 Q -31 -18 -28 -30 L -15 -29 Q -13 -44 1 -50 Q 13 -42 14 -30 L 28 -32 Q 30 -18 20 -10 L 25 -2 Q 12 8 0 0 Z, colour: lime with sap 0.5, into: viridian, load: 0.5, fade: 1.5, mingle: 0.5, wet: 0.2, rough: 2, ink: 0.25}
    - {line: M 0 14 L 1 -42 M 0 -2 L -22 -25 M 0 -2 L 22 -26, width: 1.2, colour: pine, load: 0.6, reserve: 0, pencil: 0.5}
draw:
  - {foliage: [22, -2, 104, 12], dab: 12, loose: 0.3, brush: shadow}
  - {use: vine-leaf, count: 3, at: [t(-78 -38 74), t(-58 -78 -72)], turn: t(-42 -6 30), scale: t(1 0.8 0.85)}
  - {line: M -78 -5 Q 10 5 84 -7, width: 8, belly: 1, brush: dark, colour: pine, load: 1.1, wet: 0.3}
  - {line: M -88 -36 Q -104 -38 -108 -50, width: 11, tip: 0.75, colour: olive, into: umber, reserve: 1, ink: 0.5}
  - {line: M -108 -50 C -122 -64 -104 -80 -102 -68 C -102 -58 -122 -72 -112 -86, brush: pen, colour: olive, into: olive, width: 1.4, load: 1.2}
  - {wash: M -94 -34 R -80 -62 -36 -74 16 -84 70 -84 100 -54 88 -14 34 -1 -30 -2 -78 -10 Z, colour: lime with gamboge 0.2, into: sap with viridian 0.5, load: 0.5, fade: 1.9, toward: 75, shade: 12, ink: 0.45}
  - {line: M -90 -46 C -70 -76 -30 -66 16 -79 Q 74 -90 97 -56, width: 9, belly: 0.9, brush: glaze, colour: pine, into: sap, load: 0.65, rough: 4, dry: 0.25, pencil: 0.35}
  - {line: M -91 -38 Q -56 -60 -4 -60, width: 11, belly: 0.9, brush: glaze, colour: pine, into: sap, load: 0.7, rough: 4, dry: 0.25, pencil: 0.35}
  - {line: M -91 -35 Q -50 -36 -6 -38, width: 12, belly: 0.9, brush: glaze, colour: pine, into: sap, load: 0.75, rough: 4, dry: 0.25, pencil: 0.35}
  - {line: M -91 -30 C -60 -8 0 -16 30 -9 Q 84 -6 98 -44, width: 12, belly: 0.9, brush: glaze, colour: pine, load: 0.75, rough: 4, dry: 0.2, pencil: 0.35}
  - {line: M -72 -55 Q -44 -68 -6 -70, width: 4, belly: 1, brush: lift}
  - at: [42, -46]
    turn: -5
    with:
      - {glow: [0, 0, 48, 36], colour: cream, load: 0.5, reserve: 0.55}
      - {line: M -29 -20 Q -20 -25 -8 -16 M 7 -17 Q 18 -28 30 -21, width: 4, belly: 0.8, colour: umber, into: olive, load: 1, reserve: 0.8, rough: 1.5, pencil: 0.8}
      - {line: M -25 -10 H -9 M 9 -11 H 25 M -23 -4 q 6 4 12 0 M 11 -5 q 6 4 12 0 M -3 -13 C -4 -4 -12 4 -3 6 C 12 8 5 -4 3 -13 M -8 24 Q 0 18 9 24 M -34 2 Q -38 20 -24 26 M 35 0 Q 40 18 26 25, brush: pen, colour: umber, width: 1.6, load: 1.1}
      - {oval: [t(-18 15), t(-8 -9), 2.2, 2.4], count: 2, brush: dark}
      - {wash: M 0 8 C -10 4 -16 18 -29 12 C -24 24 -6 20 0 13 C 6 20 25 23 30 10 C 17 17 10 4 0 8 Z, colour: cream, into: ochre, load: 0.7, dry: 0.15, ink: 0.8}
  - at: [-46, -44]
    turn: 8
    with:
      - {wash: M -8 6 L -15 36 -8 31 -3 38 1 10 6 35 10 28 17 32 8 6 Z, colour: scarlet, into: madder, load: 0.85, ink: 0.35}
      - {petal: [0, 0, 0, -16], count: 11, turn: t(0 327), width: 9, colour: scarlet, into: scarlet with rose 0.5, load: 0.7..1, reserve: 1, pencil: 0.5}
      - {oval: [0, 0, 8, 8], colour: white, into: gamboge, load: 0.5, ink: 0.4}
      - {line: M -2 -2.6 L 0.6 -5 V 4.6 M -2 4.6 H 3, brush: pen, width: 1.4, load: 1.3}
  - {use: vine-leaf, at: [-84, 0], turn: -78, stretch: [0.55, 0.7]}
  - {petal: [0, 0, 0, -20], count: 5, at: [99, -42], turn: t(40 150), width: 8, widest: 0.45, colour: gamboge, into: amber, load: 0.9, reserve: 1, pencil: 0.6}
  - {use: tuft, count: 4, at: [t(-56 -8 62 96), 5], scale: 0.7..1.2}
