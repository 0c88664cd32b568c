at: [300, 672]
parts:
  oak:
    - {trace: 4.6, colour: ochre with stone 0.3..0.6, into: umber with ochre 0.3, load: 0.6, reserve: 1, grain: 0.7, dry: 0.14, ink: 0.45, pencil: 0.95}
draw:
  - {wash: M -52 -4 L -30 -15 66 -11 R 76 -4 52 6 0 4 Z, brush: shadow, rough: 3}
  - {line: M -41 -30 L -40 -11 M 56 -28 L 58 -8, width: 4.2, colour: umber with shadow 0.5, load: 0.95, reserve: 1}
  - {stroke: [t(-30 47), t(-39 -37), t(-29 49) + -0.8..0.8, t(-68 -72 -73 -71 -65)], count: 8, width: 4.4, brush: wood, colour: ochre with stone 0.2..0.7, load: 0.45..0.7, reserve: 1, pencil: 0.65}
  - {along: M -41 -41 L 57 -38, with: [{use: oak}]}
  - {wash: M -41 -70 Q -24 -70 -14 -75 Q 9 -83 32 -73 Q 44 -67 59 -67 L 59 -61 Q 42 -61 30 -66 Q 9 -73 -13 -68 Q -24 -64 -41 -64 Z, brush: wood, colour: cream with ochre 0.6, into: ochre with umber 0.5, load: 0.65, toward: 0, shade: 1.6, pencil: 1}
  - {along: M -41 -32 L -40 -73, with: [{use: oak}]}
  - {along: M 56 -29 L 60 -70, with: [{use: oak}]}
  - {wash: M -42 -37 L 57 -34 45 -22 -56 -25 Z, colour: cream, into: ochre with stone 0.5, load: 0.6, mingle: 0.5, dry: 0.2, grain: 0.7, ink: 0.45, pencil: 1}
  - {line: M -45 -33 L 52 -30 M -50 -29 L 47 -26, brush: pen, load: 0.7, pencil: 0.45}
  - {foliage: [26, -31, 20, 3], dab: 3, brush: drop, colour: shadow, load: 0.5}
  - {wash: M -56 -25 L 45 -22 57 -34 57 -28 45 -16 -55 -19.6 Z, brush: wood, colour: sienna with ochre 0.5, into: umber with shadow 0.4, toward: 0, load: 0.75}
  - {line: M -51 -18.6 L -30 -18 M 24 -16 L 41 -15, width: 2, belly: 1, brush: dark, pencil: 0}
  - {along: M -55 0 L -54 -42, with: [{use: oak}]}
  - {along: M 44 4 L 45 -39, with: [{use: oak}]}
  - {along: M -40 -54 Q -47 -45 -58 -43, with: [{use: oak}]}
  - {along: M 58 -51 Q 52 -42 41 -40, with: [{use: oak}]}
  - {foliage: [0, 0, 3, 6], count: 2, at: [t(-55 44), t(-6 -2)], dab: 3, brush: drop, colour: sap, load: 0.6}
  # A rug at one end, and a mug, leaving room.
  - {wash: M -33 -71 Q -24 -73 -14 -76 Q -12 -60 -14 -46 L -34 -43 Q -32 -58 -33 -71 Z, colour: rose, into: madder with rose 0.4, load: 0.6, wet: 0.12, shade: 3, pencil: 0.9}
  - {line: M -27 -72 L -28 -44 M -19 -74 L -20 -45 M -33 -62 L -13 -66 M -33 -51 L -13 -54, width: 2.2, brush: glaze, colour: plum, load: 0.3, pencil: 0.2}
  - {stroke: [t(-33 -15), t(-43 -46), t(-34 -15), t(-39 -42)], count: 7, brush: pen, colour: madder, into: madder, pencil: 0.5}
  - {line: M -26 -34 c 5 -1 5 5 0 4.6, width: 1.1, colour: cobalt, load: 1.2}
  - {box: [-33, -36, 7, 8.6], round: 1.4, colour: white, into: cobalt, load: 0.5, toward: 0, ink: 0.6}
  - {oval: [-29.5, -35.6, 3.2, 1.1], brush: dark, colour: sienna}
  - {use: tuft, count: 2, at: [t(-57 48), t(2 6)], scale: 0.75}
