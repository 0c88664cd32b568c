at: [160, 816]
scale: 1.38
shed: {at: [556, 806], scale: 1.2, spot: yard}
parts:
  small-pot:
    - {wash: M -5.5 -10 H 5.5 L 4 0 Q 0 1.4 -4 0 Z, brush: clay, load: 0.45..0.65, shade: 2.5}
    - {wash: M -6.6 -13 H 6.6 L 6.2 -9.4 Q 0 -8 -6.2 -9.4 Z, brush: clay, load: 0.42}
  planted:
    - {use: small-pot}
    - {oval: [0, -13, 6, 1.5], brush: dark, colour: sepia, into: umber, load: 1.1}
    - {leaf: [0, 0, 0, -12..-9], at: [0, -13], count: 3, turn: t(-42 42), width: 4.6, widest: 0.65, colour: sap, into: lime or viridian, load: 0.9, pencil: 0.9}
draw:
  - {oval: [5, -2, 61, 8], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {foliage: [0, 0, 31, 9], at: [14, -4], stretch: [2, 1], dab: 3, loose: 0.3, dry: 0.2, brush: shadow, colour: viridian with shadow 0.7, load: 0.6, wet: 0.4, outdoors: true}
  - {stroke: [0, 0, 7..12, -5..-3], count: 12, at: [t(-17 64), -1 + -1.5..1.5], load: 0, reserve: 0, pencil: 0.7, outdoors: true}
  - {line: M -43 -12 L -44 -92 M 56 -11 L 57 -91, width: 4.2, brush: wood, colour: stone with umber 0.5, reserve: 1}
  - {wash: M -47 -86 Q 6 -92 60 -85 L 59 -66 -46 -67 Z, colour: stone with ochre 0.4, into: viridian with stone 0.5, load: 0.42, mingle: 0.5, dry: 0.38, grain: 0.7, ink: 0.45, pencil: 1}
  - {line: M -44 -77 L 40 -77.6, brush: pen, load: 0.5, pencil: 0.55}
  - {line: M 4 -86 V -79, width: 2.6, colour: sienna, load: 0.9, reserve: 1}
  - {wash: M 1 -79 H 7 Q 8 -72 4 -68 Q 0 -72 1 -79 Z, brush: metal, load: 0.8}
  - {line: M -10 -86 V -79, width: 2.6, colour: sienna, load: 0.9, reserve: 1}
  - {line: M -13.4 -70 V -77.6 H -6.6 V -70 M -10 -79 V -69.6, width: 1.2, colour: indigo, load: 1}
  - {wash: M -44 -24 L 56 -23 46 -12 -54 -13 Z, brush: wood, colour: ochre with shadow 0.5, load: 0.6}
  - {wash: M 4 -16 L 2 -26 36 -25.6 35 -15 Z, colour: cream, into: sienna with ochre 0.5, load: 0.55, toward: 0, dry: 0.25, shade: 4, ink: 0.5, pencil: 1}
  - {wash: M 2 -26 L 8 -31 40 -30.6 36 -25.6 Z, brush: dark, into: umber, load: 1}
  - {leaf: [0, 0, 0, -7..-5], count: 10, at: [t(8 35), -28], turn: odd(-35 35), width: 3.4, colour: lime or sap, into: sap, load: 0.9, pencil: 0.7}
  - {use: small-pot, count: 3, at: [-34, t(-16 -25)], turn: t(0 7), scale: 1.15}
  - {use: small-pot, at: [-21, -21], turn: 98, scale: 1.05}
  - {line: M -54 1 L -53 -46 M 46 3 L 45 -46, width: 5.2, tip: 1.15, rough: 0.7, brush: wood, load: 0.5, dry: 0.28, reserve: 1, pencil: 1}
  - {line: M -50 -39 L 42 -38, width: 4, belly: 0.4, brush: shadow, colour: dusk}
  - {wash: M -62 -47 L 51 -46 62 -67 62 -61 51 -40 -61 -41.6 Z, brush: wood, toward: 0}
  - {wash: M -47 -68 L 62 -67 51 -46 -62 -47 Z, colour: cream, into: ochre, load: 0.4, fade: 1.3, mingle: 0.5, dry: 0.34, grain: 0.6, ink: 0.5, pencil: 1}
  # Sixteen squares, and a game of noughts and crosses.
  - {stroke: [t(-20 6), -64, t(-29 -2), -50], count: 5, brush: pen, load: 0.45, width: 0.5, bend: -0.05..0.05, dry: 0.25, pencil: 0.6}
  - {stroke: [t(-20 -29), t(-64 -50), t(6 -2), t(-64 -50)], count: 5, brush: pen, load: 0.45, width: 0.5, bend: -0.05..0.05, dry: 0.25, pencil: 0.6}
  - {line: M -19 -63.4 l 3 2.4 m 1 -2.4 l -5 2.4 M -15 -60 l 3 2.4 m 1 -2.4 l -5 2.4 M -10.4 -56.4 l 3 2.4 m 1 -2.4 l -5 2.4, brush: pen, colour: madder, into: madder, pencil: 0.5}
  - {oval: [t(-3 -23), t(-62 -52), 1.8, 1.1], count: 2, reserve: 0, load: 0, ink: 0.6, pencil: 0.5}
  - {foliage: [20, -52, 11, 2.6], dab: 2.4, loose: 1, colour: umber, into: sepia, load: 0.7, reserve: 0}
  - {use: planted, at: [-40, -55], scale: 1.05}
  - {use: planted, at: [24, -58], scale: 0.85}
  - {use: planted, at: [42, -54], scale: 1.35}
  - {line: M 41 -68 Q 39 -78 34 -85 M 42 -68 Q 44 -80 43 -92 M 43 -68 Q 48 -76 51 -83, width: 0.8, colour: olive, pencil: 0.8}
  - {foliage: [0, 0, 4.6, 3.8], count: 3, at: [t(34 43 51), t(-86 -93 -84)], dab: 2.6, loose: 0.6, colour: rose, into: rose, load: 0.6, reserve: 1, pencil: 0.8}
  # The outline is gone over again, so that it holds in faint pencil.
  - {line: M -56 -40 L -57 1 M 48 -39 L 49 3 M -46 -68 L -47 -86 Q 6 -92 32 -88 M 60 -85 L 59 -68 M -61 -41.6 L -62 -47 -49 -66, count: 2, at: [-0.4..0.4, -0.4..0.4], brush: pen, width: 0.5, load: 0.12, pencil: 0.9}
  - {use: tuft, count: 2, at: [t(-56 50), 4], scale: 0.75, pencil: 0.8, outdoors: true}
