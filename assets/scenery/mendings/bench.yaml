at: [1390, 600]
scale: 0.96
shed: {at: [1074, 790], scale: 1.3, spot: seat}
parts:
  oak:
    - {trace: 4.6, rough: 0.7, colour: ochre with stone 0.3..0.7, into: umber with shadow 0..0.5, load: 0.4..0.6, fade: 1.4, reserve: 1, grain: 0.8, dry: 0.28, ink: 0.45, pencil: 1}
draw:
  - {oval: [7, -2, 61, 8], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {foliage: [0, 0, 31, 9], at: [14, -4], stretch: [2, 1], dab: 3, loose: 0.3, dry: 0.2, brush: shadow, colour: viridian with shadow 0.7, load: 0.6, wet: 0.4, outdoors: true}
  - {stroke: [0, 0, 7..12, -5..-3], count: 12, at: [t(-17 64), -1 + -1.5..1.5], load: 0, reserve: 0, pencil: 0.7, outdoors: true}
  - {line: M -41 -30 L -40 -11 M 56 -28 L 58 -8, width: 4.2, colour: umber with shadow 0.5, load: 0.95, reserve: 1}
  - {stroke: [t(-30 47), t(-39 -37), t(-29 49) + -0.8..0.8, t(-68 -72 -73 -71 -65)], count: 8, width: 4.4, brush: wood, colour: ochre with stone 0.2..0.7, load: 0.3..0.65, dry: 0.3, reserve: 1, pencil: 0.85}
  - {along: M -41 -41 L 57 -38, with: [{use: oak}]}
  - {wash: M -41 -70 Q -24 -70 -14 -75 Q 9 -83 32 -73 Q 44 -67 59 -67 L 59 -61 Q 42 -61 30 -66 Q 9 -73 -13 -68 Q -24 -64 -41 -64 Z, brush: wood, colour: cream with ochre 0.6, into: ochre with umber 0.5, load: 0.65, toward: 0, shade: 1.6, pencil: 1}
  - {along: M -41 -32 L -40 -73, with: [{use: oak}]}
  - {along: M 56 -29 L 60 -70, with: [{use: oak}]}
  - {wash: M -42 -37 L 57 -34 45 -22 -56 -25 Z, colour: cream, into: ochre with stone 0.5, load: 0.45, mingle: 0.5, dry: 0.35, grain: 0.7, ink: 0.45, pencil: 1}
  - {line: M -45 -33 L 52 -30 M -50 -29 L 47 -26, brush: pen, load: 0.45, belly: 1, dry: 0.3, pencil: 0.65}
  - {foliage: [26, -31, 20, 3], dab: 3, brush: drop, colour: shadow, load: 0.5}
  - {wash: M -56 -25 L 45 -22 57 -34 57 -28 45 -16 -55 -19.6 Z, brush: wood, colour: sienna with ochre 0.5, into: umber with shadow 0.4, toward: 0, load: 0.75}
  - {line: M -52 -13 Q -51 -19 -44 -19 M 41 -9 Q 40 -15 33 -16, width: 2.2, colour: umber, into: sepia, load: 0.9, reserve: 1}
  - {along: M -55 0 L -54 -42, with: [{use: oak}]}
  - {along: M 44 4 L 45 -39, with: [{use: oak}]}
  - {along: M -40 -54 Q -47 -45 -58 -43, with: [{use: oak}]}
  - {along: M 58 -51 Q 52 -42 41 -40, with: [{use: oak}]}
  - {foliage: [0, 0, 3, 6], count: 2, at: [t(-55 44), t(-6 -2)], dab: 3, brush: drop, colour: sap, load: 0.6}
  # A rug at one end, and a mug, leaving room.
  - {wash: M -34 -71 Q -24 -74 -15 -77 Q -11 -66 -13 -54 Q -13 -47 -10 -42 Q -17 -44 -22 -41 Q -28 -46 -35 -45 Q -31 -58 -34 -71 Z, colour: rose with cream 0.4, into: madder with rose 0.5, load: 0.45, fade: 1.3, dry: 0.22, shade: 4, pencil: 1}
  - {line: M -28 -72 Q -26 -58 -29 -45 M -20 -74 Q -17 -60 -19 -44 M -33 -62 Q -22 -61 -13 -66 M -33 -52 Q -22 -49 -13 -53, width: 2, brush: glaze, colour: plum, load: 0.2, dry: 0.3, pencil: 0.55}
  - {stroke: [t(-34 -11), t(-45 -42 -42), t(-35 -10), t(-41 -38 -38)], count: 7, brush: pen, colour: madder, into: madder, pencil: 0.7}
  - {line: M -26 -34 c 5 -1 5 5 0 4.6, width: 1.1, colour: cobalt, load: 1.2}
  - {box: [-33, -36, 7, 8.6], round: 1.4, colour: white, into: cobalt, load: 0.5, toward: 0, ink: 0.6}
  - {oval: [-29.5, -35.6, 3.2, 1.1], brush: dark, colour: sienna}
  # The outline is gone over again, so that it holds in faint pencil.
  - {line: M -57 -40 L -57.4 0 M 47.4 -16 L 46.4 4 M -55 -19.6 L 41 -16 M -14 -75 Q 9 -83 32 -73 Q 44 -67 57 -67, count: 2, at: [-0.4..0.4, -0.4..0.4], brush: pen, width: 0.5, load: 0.12, pencil: 0.9}
  - {use: tuft, count: 2, at: [t(-57 48), t(2 6)], scale: 0.75, pencil: 0.8, outdoors: true}
